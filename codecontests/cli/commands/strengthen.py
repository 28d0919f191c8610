from pathlib import Path
from typing import Annotated

from typer import Option

from codecontests.cli import chat_options, options
from codecontests.errors import InputError, require_extra


def command(
    dataset: options.Dataset,
    out: Annotated[Path, Option(metavar="DIR", help="The directory to write.")],
    split: Annotated[str | None, Option(help="Write this split alone. Default: all.")] = None,
    method: Annotated[str, Option(help="'model', or 'paper' for AlphaCode's.")] = "model",
    seed: int = 0,
    tests: Annotated[int, Option(min=1, help="The maximum of new tests a problem.")] = 200,
    solutions: Annotated[int, Option(min=1, help="Correct solutions that verify an input.")] = 30,
    held_out: Annotated[float, Option(help="The fraction of submissions kept for audit.")] = 0.25,
    cpu_seconds: Annotated[float, Option(help="The CPU time limit for each problem.")] = 300,
    input_models: Annotated[
        Path | None, Option(metavar="DIR", help="<task_id>.txt files that replace inferred models.")
    ] = None,
    model: Annotated[
        str | None, Option(help="A chat model to ask for validators, generators and checkers.")
    ] = None,
    base_url: chat_options.BaseUrl = None,
    key_variable: chat_options.KeyVariable = "OPENAI_API_KEY",
    workers: options.Workers = None,
    beam: options.Beam = None,
    work: options.Work = None,
) -> None:
    """Add tests to a data set, and exclude invalid ones. Run it again to resume."""
    require_extra("build")
    from beam_jobs.pipeline_run import RunnerOptions
    from beam_jobs.strengthen import strengthen
    from codecontests.formats.chat_settings import ChatSettings
    from codecontests.report.generation import print_generation_statistics
    from codecontests.testgen import GenerationMethod, Settings

    if method not in list(GenerationMethod):
        raise InputError(f"--method is one of {', '.join(GenerationMethod)}, not {method!r}")
    if base_url and not model:
        raise InputError("--base-url needs --model")
    settings = Settings(
        GenerationMethod(method),
        seed,
        tests,
        solutions,
        held_out=held_out,
        cpu_seconds=cpu_seconds,
        chat=ChatSettings(model, base_url, key_variable) if model else None,
        transcript=str(out.resolve() / "transcript") if model else "",
    )
    runner_options = RunnerOptions(workers, beam or (), work)
    manifest = strengthen(
        dataset, out, settings, split=split, input_models=input_models, options=runner_options
    )
    print_generation_statistics(manifest)
    print(f"Wrote {out}. Each problem's statistics are in {out / 'manifest.json'}.")
