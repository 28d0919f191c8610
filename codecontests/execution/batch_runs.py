"""Run batches of programs on the judge, and raise `JudgeError` if the judge itself fails.

Results are yielded in submission order. `max_pending` bounds the number of submitted programs
whose results have not been yielded; by default the whole batch is submitted at once.
"""

import math
from collections import deque
from collections.abc import Iterable, Iterator

from codecontests.problem import Solution
from judge import Inputs, Judge, JudgeError, Judgement, Program, Run, Stop, Suite, Verdict


def create_program(solution: Solution) -> Program:
    assert solution.language is not None
    return Program(solution.source, solution.language)


def run_programs(
    judge: Judge,
    jobs: Iterable[tuple[Program, Inputs]],
    problem_name: str,
    stop: Stop = Stop.NEVER,
    max_pending: float = math.inf,
) -> Iterator[tuple[Run, ...]]:
    """The runs of each job, one for each input reached. A compile error fills every input's run."""
    submissions = (
        (len(inputs.texts), judge.submit_run(program, inputs, stop) if inputs.texts else None)
        for program, inputs in jobs
    )
    for input_count, future in _prefetch(submissions, max_pending):
        runs = future.result() if future else ()
        for run in runs:
            if run.verdict is Verdict.JUDGE_ERROR:
                raise _create_error(problem_name, run.stderr.decode(errors="replace"))
        yield runs * input_count if runs and runs[0].verdict is Verdict.COMPILE_ERROR else runs


def judge_programs(
    judge: Judge,
    programs: Iterable[Program],
    suite: Suite,
    stop: Stop = Stop.AT_FIRST_FAILURE,
    max_pending: float = math.inf,
) -> Iterator[Judgement]:
    """Each program's judgement. A checker failure is a judge error: see `check_judgement`."""
    futures = (judge.submit(program, suite, stop) for program in programs)
    return (future.result() for future in _prefetch(futures, max_pending))


def check_judgement(judgement: Judgement, problem_name: str) -> None:
    """Raise `JudgeError` if the judge or the problem's checker failed."""
    if judgement.verdict is Verdict.JUDGE_ERROR:
        raise _create_error(problem_name, judgement.detail)


def _create_error(problem_name: str, detail: str) -> JudgeError:
    return JudgeError(f"the judge failed on {problem_name}: {detail}")


def _prefetch[T](items: Iterable[T], count: float) -> Iterator[T]:
    """Yield `items`, consuming them up to `count` ahead."""
    buffer: deque[T] = deque()
    for item in items:
        buffer.append(item)
        if len(buffer) > count:
            yield buffer.popleft()
    yield from buffer
