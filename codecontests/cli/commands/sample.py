from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from codecontests.cli import options
from codecontests.errors import require_extra
from codecontests.model.settings import Sampling


def command(
    model: Annotated[Path, Argument(help="A directory that `train` wrote, or its checkpoint.")],
    out: Annotated[Path, Option(help="The JSON Lines file to write.")],
    problems: options.Problems = options.DEFAULT_DATASET,
    split: options.Split = None,
    problem: Annotated[list[str] | None, Option(help="Only this one. May be repeated.")] = None,
    samples: Annotated[
        int, Option("--samples", "-k", help="For each problem.")
    ] = Sampling().samples,
    per_prompt: Annotated[int, Option(help="Samples for each draw of metadata.")] = 1,
    languages: Annotated[list[str] | None, Option(help="Default: python3,cpp.")] = None,
    temperature: Annotated[float | None, Option(help="Default: the paper's. 0 is greedy.")] = None,
    max_tokens: Annotated[int | None, Option(help="Default: the model's maximum.")] = None,
    seed: Annotated[int, Option(help="Seeds metadata and tokens.")] = 0,
    batch: Annotated[int | None, Option(help="Batch size. Default: by free memory.")] = None,
    device: Annotated[str | None, Option(help="As for `train`.")] = None,
    precision: Annotated[str | None, Option(help="As for `train`.")] = None,
) -> None:
    """Sample programs, or test inputs, from a trained model. Run it again to resume."""
    require_extra("train")
    from codecontests.model.sampling import sample

    settings = Sampling(
        split=split,
        problem=problem or (),
        samples=samples,
        per_prompt=per_prompt,
        languages=languages or (),
        temperature=temperature,
        max_tokens=max_tokens,
        seed=seed,
        batch=batch,
        device=device,
        precision=precision,
    )
    sample(model, problems, out, settings)
