"""The command line. Each module of `commands` defines `command`, and imports its work lazily."""

import atexit
import gc
import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

from codecontests.cli import commands
from codecontests.exit_codes import exit_on_error

_GC_THRESHOLD = 50_000


def main() -> None:
    # Reduce garbage collection during imports, and skip the final collection at exit.
    gc.set_threshold(_GC_THRESHOLD)
    atexit.register(gc.freeze)
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(_define_global_options)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [name for name in names if [name] == sys.argv[1:2]] or names:
        command = import_module(f"{commands.__name__}.{name}").command
        app.command(name)(exit_on_error()(command))
    app(prog_name="codecontests")


def _print_version(requested: bool) -> None:
    if requested:
        from importlib.metadata import version

        print(version("codecontests"))
        raise typer.Exit


def _define_global_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Rebuild the CodeContests data set and score programs on it."""
