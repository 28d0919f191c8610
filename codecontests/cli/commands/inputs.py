from typing import Annotated

from typer import Argument

from codecontests.cli import options


def command(
    name: Annotated[str, Argument(help="The problem's name or id.")],
    problems: options.Problems = options.DEFAULT_DATASET,
    split: options.Split = None,
) -> None:
    """Print a problem's input model. Edit a copy, and give it to strengthen --input-models."""
    from codecontests.report.formatting import sanitize_text
    from codecontests.testgen.input_model_files import get_input_model_text

    print(sanitize_text(get_input_model_text(problems, name, split).rstrip()))
