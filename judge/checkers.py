"""Run checkers and interactors in the sandbox, with testlib's calling convention."""

import os
import select
import time
from contextlib import ExitStack
from dataclasses import replace
from io import FileIO

from judge.records import CheckerConvention, Limits, Run
from judge.runner import ProgramRunner, RunInput
from judge.verdicts import Verdict

LIMITS = Limits(cpu_seconds=30, memory_bytes=2 * 2**30)
ARGUMENTS = ("input", "output", "answer")
CHECKER_CRASHED = "the checker could not read the output"
INTERACTOR_CRASHED = "the interactor could not follow the program"
_QUERY_PIPE, _RESPONSE_PIPE = "../pipes/queries", "../pipes/responses"
_FILE_NAMES = {  # of the input, the output and the answer
    CheckerConvention.TESTLIB: ARGUMENTS,
    CheckerConvention.OPEN_R1: ("input", "answer", "output"),
    CheckerConvention.SCALEBOX: ("stdin.txt", "answer.txt", "stdout.txt"),
}
_FULL_SCORES = ([b"1"], [b"100"], [b"1.0"], [b"100.0"])
_REJECTION_EXIT_CODES = (1, 2, 4, 8)  # wrong answer, malformed, extra output, early EOF
_CRASH_MARKERS = (b"Traceback (most recent call last)", b'Exception in thread "main"')


class CheckerError(Exception):
    """The problem's checker or interactor returned no verdict."""


def run_checker(
    checker: ProgramRunner,
    convention: CheckerConvention,
    input_bytes: bytes,
    output: bytes,
    answer: bytes,
) -> str | None:
    """Return the checker's reason for rejecting `output`, or None if it accepts."""

    def check_output(candidate: bytes) -> Run:
        files = dict(zip(_FILE_NAMES[convention], (input_bytes, candidate, answer), strict=True))
        run = checker.run(RunInput(b"", files))
        has_score = convention is CheckerConvention.OPEN_R1 and run.verdict is Verdict.ACCEPTED
        if has_score and run.stdout.split()[-1:] not in _FULL_SCORES:
            return replace(run, verdict=Verdict.RUNTIME_ERROR, exit_code=_REJECTION_EXIT_CODES[0])
        return run

    run = check_output(output)
    # If the checker crashes on `output` but accepts `answer`, then `output` is malformed.
    if _has_crashed(run) and check_output(answer).verdict is Verdict.ACCEPTED:
        return CHECKER_CRASHED
    return _get_rejection_reason("checker", run)


def run_interactor(
    program: ProgramRunner, interactor: ProgramRunner, input_bytes: bytes, answer: bytes
) -> Run:
    """Return the run of `program`, with the interactor's verdict and its output file as stdout."""
    empty_input = RunInput(b"")
    interactor_input = RunInput(b"", {"input": input_bytes, "answer": answer}, fetch=("output",))
    # The worker's pipe ends hide the program's exit from the interactor until it is recorded.
    # An interactor that has exited by then did so independently, and caused the program's failure.
    with ExitStack() as open_stack:
        queries = _create_pipe(_QUERY_PIPE, "wb", program, interactor, open_stack)
        responses = _create_pipe(_RESPONSE_PIPE, "rb", program, interactor, open_stack)
        interactor_process = interactor.start_process(
            interactor_input, ((0, _QUERY_PIPE, os.O_RDONLY), (1, _RESPONSE_PIPE, os.O_WRONLY))
        )
        process = program.start_process(
            empty_input, ((1, _QUERY_PIPE, os.O_WRONLY), (0, _RESPONSE_PIPE, os.O_RDONLY))
        )
    with queries:
        run = program.finish_process(process, empty_input, peer=interactor_process)
        poller = select.poll()
        poller.register(queries, select.POLLERR)
        interactor_exited_first = bool(poller.poll(0))
    with responses:  # drain unread output, so that the interactor neither blocks nor gets SIGPIPE
        deadline = time.monotonic() + LIMITS.cpu_seconds
        while not interactor_process.wait(0.002) and time.monotonic() < deadline:
            responses.read(2**20)
        interactor_run = interactor.finish_process(interactor_process, interactor_input)
    interactor_rejected = interactor_exited_first and interactor_run.verdict is not Verdict.ACCEPTED
    if run.verdict is not Verdict.ACCEPTED and not interactor_rejected:
        return run
    if _has_crashed(interactor_run) and interactor_run.verdict is Verdict.RUNTIME_ERROR:
        return reject_run(run, INTERACTOR_CRASHED)
    if reason := _get_rejection_reason("interactor", interactor_run):
        return reject_run(run, reason)
    return replace(run, stdout=interactor_run.files.get("output", b""))


def reject_run(run: Run, reason: str) -> Run:
    return replace(run, verdict=Verdict.WRONG_ANSWER, stderr=reason.encode())


def _create_pipe(
    name: str, mode: str, program: ProgramRunner, interactor: ProgramRunner, open_stack: ExitStack
) -> FileIO:
    """Create a FIFO in both sandboxes and return the worker's end.

    Opening the FIFO does not block until `open_stack` exits.
    """
    program_path = program.sandbox.scratch / name
    interactor_path = interactor.sandbox.scratch / name
    program_path.unlink(missing_ok=True)
    interactor_path.unlink(missing_ok=True)
    os.mkfifo(program_path)
    os.link(program_path, interactor_path)
    open_stack.callback(os.close, os.open(program_path, os.O_RDWR))
    pipe = FileIO(program_path, mode)
    os.set_blocking(pipe.fileno(), False)
    return pipe


def _has_crashed(run: Run) -> bool:
    has_traceback = any(marker in run.stderr for marker in _CRASH_MARKERS)
    return run.exit_code < 0 or (run.exit_code == 1 and has_traceback)


def _get_rejection_reason(role: str, run: Run) -> str | None:
    if run.verdict is Verdict.ACCEPTED:
        return None
    message = (run.stderr or run.stdout).decode(errors="replace").strip()
    is_rejection = run.verdict is Verdict.RUNTIME_ERROR and run.exit_code in _REJECTION_EXIT_CODES
    if is_rejection and not _has_crashed(run):
        return message or f"rejected by the {role}"
    raise CheckerError(f"the {role} failed ({run.verdict}, exit code {run.exit_code}): {message}")
