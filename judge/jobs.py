"""The two job types of a worker: judge a program on a suite, or run it on inputs."""

import signal
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from judge import checkers
from judge.compare import hash_output, mismatch
from judge.languages.toolchain import MAX_SOURCE_CHARACTERS, CompileError, Toolchain
from judge.records import (
    FileTest,
    Inputs,
    Judgement,
    Limits,
    Outcome,
    Program,
    Run,
    Stop,
    Suite,
    Test,
)
from judge.runner import ProgramRunner, RunInput
from judge.sandbox.instance_pool import SandboxPool
from judge.verdicts import Verdict

_MAX_DETAIL_CHARACTERS = 2000


@dataclass(frozen=True, slots=True)
class JudgeJob:
    program: Program
    stop: Stop
    toolchains: Mapping[Program, Toolchain]
    """For the program, and for the problem's checker and interactor."""
    fresh: bool


def judge_suite(job: JudgeJob, suite: Suite, sandboxes: SandboxPool) -> Judgement:
    outcomes: list[Outcome] = []
    failure: tuple[int, Run] | None = None
    undecided: tuple[int, Run] | None = None
    try:
        with ExitStack() as stack:
            run_test = _create_test_function(job, suite, sandboxes, stack)
            for index, test in enumerate(suite.tests):
                run = run_test(test)
                if run.verdict is Verdict.COMPILE_ERROR:
                    raise CompileError(run.stderr.decode(errors="replace"))
                outcomes.append(Outcome(run.verdict, run.cpu_seconds, run.memory_bytes))
                if run.verdict is Verdict.UNDECIDED:
                    undecided = undecided or (index, run)
                elif run.verdict is not Verdict.ACCEPTED:
                    failure = failure or (index, run)
                    if job.stop is Stop.AT_FIRST_FAILURE:
                        break
    except CompileError as error:
        return Judgement(Verdict.COMPILE_ERROR, detail=str(error)[:_MAX_DETAIL_CHARACTERS])
    except checkers.CheckerError as error:
        return Judgement(Verdict.JUDGE_ERROR, detail=str(error)[:_MAX_DETAIL_CHARACTERS])
    if (failure := failure or undecided) is None:
        return Judgement(Verdict.ACCEPTED, tuple(outcomes))
    index, run = failure
    return Judgement(run.verdict, tuple(outcomes), index, _describe_failure(run, suite.limits))


def run_inputs(job: JudgeJob, inputs: Inputs, sandboxes: SandboxPool) -> tuple[Run, ...]:
    runs: list[Run] = []
    try:
        with _create_submission_runner(job, inputs.limits, len(inputs.texts), sandboxes) as runner:
            for text in inputs.texts:
                input_bytes = _encode_text(text) if inputs.verbatim else _encode_lines(text)
                run_input = _create_run_input(input_bytes, inputs, inputs.files, inputs.fetch)
                run = _read_output_file(runner.run(run_input), inputs)
                runs.append(run)
                failed = run.verdict is not Verdict.ACCEPTED and job.stop is Stop.AT_FIRST_FAILURE
                if failed or run.verdict is Verdict.COMPILE_ERROR:
                    break
    except CompileError as error:
        return (Run(Verdict.COMPILE_ERROR, stderr=str(error).encode(), exit_code=1),)
    return tuple(runs)


def _create_test_function(
    job: JudgeJob, suite: Suite, sandboxes: SandboxPool, stack: ExitStack
) -> Callable[[Test | FileTest], Run]:
    """Build the program, checker and interactor. Return a function that runs one test."""

    def create_helper_runner(role: str, program: Program | None) -> ProgramRunner | None:
        if program is None:
            return None
        try:
            runner = _create_runner(role, program, job, checkers.LIMITS, 1, sandboxes)
        except CompileError as error:
            raise checkers.CheckerError(f"the {role} does not compile: {error}") from None
        return stack.enter_context(runner)

    submission = stack.enter_context(
        _create_submission_runner(job, suite.limits, len(suite.tests), sandboxes)
    )
    checker = create_helper_runner("checker", suite.checker)
    interactor = create_helper_runner("interactor", suite.interactor)

    def grade_run(input_bytes: bytes, answer: bytes, is_digest: bool, run: Run) -> Run:
        if run.verdict is not Verdict.ACCEPTED or (interactor and not checker):
            return run
        output = _read_output_file(run, suite).stdout
        if checker:
            reason = checkers.run_checker(
                checker, suite.checker_convention, input_bytes, output, answer
            )
        elif is_digest:
            matches = hash_output(output, suite.comparison).encode() == answer
            reason = None if matches else "the output does not match the expected output's digest"
        else:
            reason = mismatch(output, answer, suite.comparison)
        if reason and suite.several_answers and not checker:
            return replace(run, verdict=Verdict.UNDECIDED, stderr=reason.encode())
        return checkers.reject_run(run, reason) if reason else run

    def run_test(test: Test | FileTest) -> Run:
        if isinstance(test, FileTest):
            input_bytes, is_digest = Path(test.input_path).read_bytes(), test.is_digest
        else:
            input_bytes, is_digest = _encode_lines(test.input), False
        answer = _encode_text(_strip_file_marks(test.output))
        grade = partial(grade_run, input_bytes, answer, is_digest)
        if interactor:
            run_interaction = partial(
                checkers.run_interactor, submission, interactor, input_bytes, answer
            )
            return grade(submission.run_with_retries(run_interaction))
        return submission.run(_create_run_input(input_bytes, suite, {}, ()), grade)

    return run_test


def _create_submission_runner(
    job: JudgeJob, limits: Limits, input_count: int, sandboxes: SandboxPool
) -> ProgramRunner:
    if len(job.program.source) > MAX_SOURCE_CHARACTERS:
        raise CompileError(f"the source is longer than {MAX_SOURCE_CHARACTERS:,} characters")
    input_count = 1 if job.fresh else input_count
    return _create_runner("submission", job.program, job, limits, input_count, sandboxes)


def _create_runner(
    role: str,
    program: Program,
    job: JudgeJob,
    limits: Limits,
    input_count: int,
    sandboxes: SandboxPool,
) -> ProgramRunner:
    source = program.source.removeprefix("\ufeff").replace("\r\n", "\n")
    executable = job.toolchains[program].build(replace(program, source=source), sandboxes)
    arguments = () if role == "submission" else checkers.ARGUMENTS
    sandbox = sandboxes.get_instance(role, executable.runtime)
    return ProgramRunner(sandbox, executable, limits, input_count, arguments)


def _create_run_input(
    input_bytes: bytes, problem: Suite | Inputs, files: Mapping[str, bytes], fetch: tuple[str, ...]
) -> RunInput:
    """If `problem` names I/O files, provide the input on stdin too, and fetch the output file."""
    if problem.input_file:
        files = {**files, problem.input_file: input_bytes}
    return RunInput(
        input_bytes, files, (*fetch, problem.output_file) if problem.output_file else fetch
    )


def _read_output_file(run: Run, problem: Suite | Inputs) -> Run:
    output = run.files.get(problem.output_file)
    return replace(run, stdout=output) if output else run


def _encode_text(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _strip_file_marks(text: str) -> str:
    """Remove what an editor added to a stored test: a byte order mark, and a final Ctrl-Z."""
    return text.removeprefix("\ufeff").rstrip("\x1a")


def _encode_lines(text: str) -> bytes:
    """Encode `text` as contest sites did: no carriage returns, and a final line feed."""
    data = _encode_text(_strip_file_marks(text)).replace(b"\r\n", b"\n")
    return data if not data or data.endswith(b"\n") else data + b"\n"


def _describe_failure(run: Run, limits: Limits) -> str:
    stderr = run.stderr[-_MAX_DETAIL_CHARACTERS:].decode(errors="replace").strip()
    match run.verdict:
        case Verdict.TIME_LIMIT if run.cpu_seconds > limits.cpu_seconds:
            return f"used more than {limits.cpu_seconds:g} s of CPU time"
        case Verdict.TIME_LIMIT:
            return "slept or waited past the wall limit"
        case Verdict.MEMORY_LIMIT:
            return f"needed more than {limits.memory_bytes / 2**20:.0f} MiB"
        case Verdict.OUTPUT_LIMIT:
            return "wrote more than the limit to its output or its scratch directory"
        case Verdict.RUNTIME_ERROR if run.exit_code < 0:
            return f"{signal.strsignal(-run.exit_code)}\n{stderr}".strip()
        case Verdict.RUNTIME_ERROR:
            return f"exit code {run.exit_code}\n{stderr}".strip()
    return stderr
