"""`python -m codecontests.model train|sample`: the two commands, where typer is not installed."""

from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import fields
from typing import Any, get_args, get_origin

from codecontests.errors import require_extra
from codecontests.exit_codes import exit_on_error
from codecontests.model.settings import Sampling, Training


def main() -> None:
    parser = ArgumentParser("python -m codecontests.model", epilog="See docs/model.md.")
    commands = parser.add_subparsers(dest="command", required=True)
    training, sampling = commands.add_parser("train"), commands.add_parser("sample")
    training.add_argument("data")
    sampling.add_argument("model")
    sampling.add_argument("--problems", required=True)
    _add_options(training, Training)
    _add_options(sampling, Sampling)
    with exit_on_error():
        _run_command(**vars(parser.parse_args()))


def _add_options(parser: ArgumentParser, settings_class: type[Training | Sampling]) -> None:
    parser.add_argument("--out", required=True)
    for field in fields(settings_class):
        option = "--" + field.name.replace("_", "-")
        if field.type is bool:
            parser.add_argument(option, action="store_true")
        elif get_origin(field.type) is Sequence:
            parser.add_argument(option, action="append", default=[])
        else:
            option_type: Any = (get_args(field.type) or [field.type])[0]
            parser.add_argument(option, type=option_type, default=field.default)


def _run_command(command: str, out: str, **options: Any) -> None:
    require_extra("train")
    if command == "train":
        from codecontests.model.training import train

        train(options.pop("data"), out, Training(**options))
    else:
        from codecontests.model.sampling import sample

        sample(options.pop("model"), options.pop("problems"), out, Sampling(**options))


if __name__ == "__main__":
    main()
