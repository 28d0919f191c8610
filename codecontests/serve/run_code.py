"""SandboxFusion's `/run_code`: run a program on one input, and return its output."""

import base64
import time
from pathlib import PurePosixPath
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Base64Bytes, BaseModel, Field, model_validator

from codecontests.serve import settings
from codecontests.serve.scheduler import COMPILED_LANGUAGES, Scheduler
from judge import Inputs, JudgeError, Language, Limits, Program, Run, Verdict
from judge.guest.protocol import SYNTAX_BANNER

_LANGUAGES = {"python": Language.PYTHON3, **{str(language): language for language in Language}}
_HEADER_SUFFIXES = (".h", ".hpp")
_SIGKILL_EXIT_CODE = -9
_WAIT_MARGIN_SECONDS = 5
"""verl disconnects without a retry 10 s after both timeouts, so a 504 must precede that."""
_LIMIT_MESSAGES = {
    Verdict.MEMORY_LIMIT: "memory limit exceeded",
    Verdict.OUTPUT_LIMIT: "output limit exceeded",
}


def _check_file_name(name: str) -> str:
    path = PurePosixPath(name)
    if path.is_absolute() or ".." in path.parts or not path.parts or "\0" in name:
        raise ValueError("a file's name must be a relative path inside the scratch directory")
    if len(name.encode()) > settings.MAX_NAME_BYTES:
        raise ValueError(f"a file's name may have {settings.MAX_NAME_BYTES} bytes at most")
    return name


FileName = Annotated[str, AfterValidator(_check_file_name)]


class RunRequest(BaseModel):
    code: str = Field(max_length=settings.MAX_CODE_CHARACTERS, examples=["print(input()[::-1])"])
    language: Literal["python", "python3", "python2", "cpp", "java"]
    stdin: str | None = None
    run_timeout: float = Field(
        10, gt=0, le=settings.MAX_SECONDS, description="Seconds running or asleep."
    )
    compile_timeout: float = Field(
        10, ge=0, description="Bounds the wait for a worker. A compiler gets 30 s of CPU time."
    )
    memory_limit_MB: int = Field(
        -1,
        le=settings.MAX_MEMORY_MB,
        description=f"Zero or less means {settings.DEFAULT_MEMORY_MB}.",
    )
    files: dict[FileName, Base64Bytes | None] = Field(
        default_factory=dict, max_length=settings.MAX_FILES, description="Path to base64."
    )
    fetch_files: list[FileName] = Field(default_factory=list, max_length=settings.MAX_FILES)

    @model_validator(mode="after")
    def _check_paths(self) -> Self:
        paths = set(map(PurePosixPath, self.files))
        if any(paths.intersection(path.parents) for path in paths):
            raise ValueError("files: one name is both a file and a directory")
        if len(set(map(PurePosixPath, self.fetch_files))) < len(set(self.fetch_files)):
            raise ValueError("fetch_files: two paths name the same file")
        return self


class CommandResult(BaseModel):
    status: Literal["Finished", "TimeLimitExceeded"] = "Finished"
    execution_time: float
    return_code: int | None = 0
    stdout: str = ""
    stderr: str = ""


class RunReply(BaseModel):
    status: Literal["Success", "Failed", "SandboxError"]
    message: str = ""
    compile_result: CommandResult | None = None
    run_result: CommandResult | None = None
    executor_pod_name: None = None
    files: dict[str, str] = Field(default_factory=dict)


async def run_code(request: RunRequest, scheduler: Scheduler) -> tuple[Verdict, RunReply]:
    program, inputs = _convert_request(request)
    start = time.monotonic()
    deadline = scheduler.compute_deadline(request.compile_timeout + _WAIT_MARGIN_SECONDS)
    try:
        failure = await scheduler.build_program(program, deadline)
        build_end = time.monotonic()
        run = failure or await scheduler.run_program(program, inputs, deadline)
    except JudgeError as error:
        return Verdict.JUDGE_ERROR, RunReply(status="SandboxError", message=str(error))
    compile_seconds = build_end - start if program.language in COMPILED_LANGUAGES else None
    return run.verdict, _create_reply(run, compile_seconds)


def _convert_request(request: RunRequest) -> tuple[Program, Inputs]:
    language = _LANGUAGES[request.language]
    files = {name: content for name, content in request.files.items() if content is not None}
    headers = tuple(
        (name, content.decode(errors="replace"))
        for name, content in files.items()
        if language is Language.CPP and name.endswith(_HEADER_SUFFIXES)
    )
    seconds = request.run_timeout
    megabytes = max(request.memory_limit_MB, 0) or settings.DEFAULT_MEMORY_MB
    limits = Limits(seconds, megabytes * 2**20, settings.MAX_OUTPUT_BYTES, wall_seconds=seconds)
    fetch = tuple(request.fetch_files)
    inputs = Inputs((request.stdin or "",), limits, files=files, fetch=fetch, verbatim=True)
    return Program(request.code, language, headers=headers), inputs


def _create_reply(run: Run, compile_seconds: float | None) -> RunReply:
    stderr = run.stderr.decode(errors="replace")
    if run.verdict is Verdict.JUDGE_ERROR:
        return RunReply(status="SandboxError", message=stderr)
    if run.verdict is Verdict.COMPILE_ERROR and compile_seconds is not None:
        compile_result = CommandResult(execution_time=compile_seconds, return_code=1, stderr=stderr)
        return RunReply(status="Failed", compile_result=compile_result)
    compiled = None if compile_seconds is None else CommandResult(execution_time=compile_seconds)
    return RunReply(
        status="Success" if run.verdict is Verdict.ACCEPTED else "Failed",
        message=_LIMIT_MESSAGES.get(run.verdict, ""),
        compile_result=compiled,
        run_result=CommandResult(
            status="TimeLimitExceeded" if run.verdict is Verdict.TIME_LIMIT else "Finished",
            execution_time=run.cpu_seconds,
            return_code=_get_return_code(run),
            stdout=run.stdout.decode(errors="replace"),
            stderr=stderr.removeprefix(SYNTAX_BANNER),
        ),
        files={name: base64.b64encode(content).decode() for name, content in run.files.items()},
    )


def _get_return_code(run: Run) -> int | None:
    match run.verdict:
        case Verdict.ACCEPTED:
            return 0
        case Verdict.TIME_LIMIT:
            return None
        case Verdict.COMPILE_ERROR:
            return 1  # as Python exits on a syntax error
    return run.exit_code or _SIGKILL_EXIT_CODE
