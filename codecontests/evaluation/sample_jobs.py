"""The cached jobs that judge a sample, and that show what it printed."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial

from codecontests.execution.keys import compute_key
from codecontests.execution.verdict_cache import CachedCall, Record
from codecontests.grading.prepared_problem import PreparedProblem, submit_sample
from judge import FileTest, Inputs, Judge, Judgement, Program, Run, Test, Verdict

_MAX_DETAIL_LENGTH = 400
_MAX_EXCERPT_LENGTH = 300
_MAX_EXCERPT_LINES = 12


def create_judging_job(
    judge: Judge, prepared: PreparedProblem, program: Program | None, environment: object
) -> CachedCall | Record:
    """`environment` is whatever else a verdict depends on, such as toolchain versions."""
    submit = partial(submit_sample, judge, prepared, program)
    if program is None or prepared.not_judgeable:
        return encode_judgement(prepared, submit().result())
    key = compute_key("judge", prepared.key, prepared.machine_factor, program, environment)
    return CachedCall(key, submit, partial(encode_judgement, prepared))


def create_output_job(
    judge: Judge, prepared: PreparedProblem, program: Program, index: int, environment: object
) -> CachedCall:
    """Run `program` again on the test at `index`, for excerpts of its output and the answer."""
    suite = prepared.get_suite(program.language)
    test = suite.tests[index]

    def submit() -> Future[tuple[Run, ...]]:
        inputs = Inputs((test.input,), suite.limits, suite.input_file, suite.output_file)
        return judge.submit_run(program, inputs)

    key = compute_key("rerun", prepared.key, program, index, environment)
    return CachedCall(key, submit, partial(_encode_output, get_answer_text(test)))


def get_answer_text(test: Test | FileTest) -> str:
    """Empty for an answer that is stored as a digest."""
    return "" if isinstance(test, FileTest) and test.is_digest else test.output


def format_excerpt(text: str, first_line: int = 0) -> str:
    tail = "".join(text.split("\n", first_line)[first_line:]).rstrip()
    excerpt = "\n".join(tail[:_MAX_EXCERPT_LENGTH].split("\n")[:_MAX_EXCERPT_LINES])
    prefix = f"… from line {first_line + 1}:\n" if first_line else ""
    return prefix + excerpt + (" …" if len(excerpt) < len(tail) else "")


def encode_judgement(prepared: PreparedProblem, judgement: Judgement) -> Record:
    return {
        "verdict": judgement.verdict,
        "passed_examples": prepared.passes_examples(judgement),
        "failed_test": judgement.failed_test,
        "cpu_seconds": round(judgement.cpu_seconds, 4),
        "memory_bytes": judgement.memory_bytes,
        "detail": judgement.detail[:_MAX_DETAIL_LENGTH],
        "retry": judgement.verdict is Verdict.JUDGE_ERROR,
    }


def _encode_output(expected: str, runs: Sequence[Run]) -> Record:
    actual = runs[0].stdout.decode(errors="replace")
    pairs = enumerate(zip(actual.split("\n"), expected.split("\n"), strict=False))
    first_difference = next((line for line, (a, b) in pairs if a.split() != b.split()), 0)
    start = 0 if first_difference < _MAX_EXCERPT_LINES else first_difference - 1
    return {"actual": format_excerpt(actual, start), "expected": format_excerpt(expected, start)}
