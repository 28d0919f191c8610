from pathlib import Path
from typing import Annotated

from typer import Option

from codecontests.cli import chat_options, options
from codecontests.formats.suite_options import SuiteName


def command(
    model: chat_options.Model,
    out: Annotated[Path, Option(help="The samples file to write.")],
    problems: options.Problems = options.DEFAULT_DATASET,
    split: options.Split = None,
    problem: Annotated[
        list[str] | None, Option(metavar="NAME", help="Solve only this one. May be repeated.")
    ] = None,
    method: Annotated[str, Option(metavar="flow|direct")] = "flow",
    language: Annotated[str, Option(metavar="python3|cpp")] = "python3",
    samples: Annotated[int, Option("-k", "--samples", min=1, help="For each problem.")] = 1,
    prompts: Annotated[
        Path | None, Option(help="A directory of templates that replace the bundled ones.")
    ] = None,
    transcript: Annotated[
        Path | None, Option(help="The directory of recorded calls. Default: beside the samples.")
    ] = None,
    base_url: chat_options.BaseUrl = None,
    key_variable: chat_options.KeyVariable = "OPENAI_API_KEY",
    temperature: chat_options.Temperature = 0.3,
    reply_tokens: chat_options.ReplyTokens = 8192,
    extra: chat_options.Extra = "{}",
    concurrency: chat_options.Concurrency = 8,
    retries: chat_options.Retries = 8,
    timeout: chat_options.Timeout = 600,
    max_calls: chat_options.MaxCalls = None,
    max_tokens: chat_options.MaxTokens = None,
    workers: Annotated[int | None, Option(min=1, help="The judge's. Default: every core.")] = None,
    checkers: options.Checkers = None,
    suite: options.Suite = SuiteName.VERIFIED,
    time_factor: options.TimeFactor = 1.0,
) -> None:
    """Have a chat model write samples for evaluate. Run it again to resume."""
    from codecontests.flow.runner import SolveSettings, solve
    from codecontests.formats.chat_settings import ChatSettings
    from codecontests.report.formatting import sanitize_text
    from codecontests.report.progress import open_progress_bars
    from codecontests.report.terminal import print_table

    chat = ChatSettings(
        model=model,
        base_url=base_url,
        key_variable=key_variable,
        temperature=temperature,
        reply_tokens=reply_tokens,
        extra=chat_options.parse_request_fields(extra),
        concurrency=concurrency,
        retries=retries,
        timeout_seconds=timeout,
        max_calls=max_calls,
        max_tokens=max_tokens,
    )
    settings = SolveSettings(
        method,
        language,
        samples,
        split,
        problem or (),
        prompts,
        transcript,
        workers,
        suite=suite,
        checkers=checkers,
        time_factor=time_factor,
    )
    with open_progress_bars() as progress:
        result = solve(problems, out, chat, settings, progress)
    usage_rows = (
        ("Per sample", result.usage, result.samples, 1),
        ("All samples", result.usage, 1, 0),
        ("Paid in this run", result.spent, 1, 0),
    )
    print_table(
        ("", "Calls", "Prompt tokens", "Reply tokens"),
        [
            (
                name,
                *(
                    f"{n / divisor:,.{decimal_places}f}"
                    for n in (usage.calls, usage.prompt_tokens, usage.completion_tokens)
                ),
            )
            for name, usage, divisor, decimal_places in usage_rows
        ],
    )
    print(f"Samples: {result.samples:,} ({result.failures.total():,} with no program), in {out}")
    for cause, count in result.failures.most_common(3):
        print(sanitize_text(f"  {count:,} × {' '.join(cause.split())[:200]}"))
    if names := result.refused_problems:
        print(f"Problems whose prompt was too long or was refused: {len(names):,}")
        for name in names:
            print(sanitize_text(f"  {name}"))
