import os
from typing import Annotated

from typer import Option

from codecontests.cli import options
from codecontests.errors import InputError, require_extra
from codecontests.formats.suite_options import SuiteName


def command(
    problems: Annotated[
        str | None, Option(metavar="DATASET", help="The problems that requests may name.")
    ] = None,
    split: options.Split = None,
    checkers: options.Checkers = None,
    suite: options.Suite = SuiteName.VERIFIED,
    time_factor: options.TimeFactor = 1.0,
    host: Annotated[
        str, Option(help="Any but loopback needs a token in CODECONTESTS_TOKEN.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 selects a free port.")] = 8080,
    workers: options.Workers = None,
    queue: Annotated[int, Option(min=1, help="Requests that may be waiting or running.")] = 1024,
    wait: Annotated[float, Option(min=0, help="Seconds a request may wait for a worker.")] = 15,
    request_seconds: Annotated[
        float, Option(min=0.1, help="The timeout of /judge for all of a request's tests.")
    ] = 600,
    pypy: options.PyPy = False,
) -> None:
    """Judge programs over HTTP, with SandboxFusion's /run_code."""
    require_extra("serve")
    from codecontests.serve.server import serve
    from codecontests.serve.settings import TOKEN_VARIABLE, Settings

    if problems is None and (split or checkers):
        raise InputError("--split and --checkers need --problems")
    serve(
        Settings(
            problems=problems,
            split=split,
            checkers=checkers,
            suite=suite,
            time_factor=time_factor,
            host=host,
            port=port,
            token=os.environ.get(TOKEN_VARIABLE, "").strip() or None,
            workers=workers,
            pypy=pypy,
            queue=queue,
            wait_seconds=wait,
            request_seconds=request_seconds,
        )
    )
