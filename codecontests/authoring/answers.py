"""Compute a reference solution's answers in the form that a package stores."""

from collections.abc import Sequence

from codecontests.authoring.inputs import GeneratedInput
from codecontests.execution.result_cache import open_cached_mapping
from codecontests.formats.problem_package import PackageTest
from codecontests.grading.input_validation import PACKAGE_PROGRAM_LIMITS
from judge import Inputs, Judge, Program, Run, Suite, Verdict, hash_output

MAX_INLINE_ANSWER_LENGTH = 400


def compute_answers(
    reference: Program, inputs: Sequence[GeneratedInput], rules: Suite, judge: Judge
) -> list[PackageTest] | str:
    """The tests with the answers of `reference`, or the reason that it cannot give them all."""
    if rules.interactor:
        return [generated.create_test("") for generated in inputs]
    with open_cached_mapping("answers", reference, rules.checker, rules.comparison) as stored:
        for generated in inputs:
            if generated.input_hash not in stored:
                text = generated.read_text()
                run = run_reference(reference, text, rules, judge)
                if run.verdict is not Verdict.ACCEPTED:
                    return f"{run.verdict} on {generated.name}"
                stored[generated.input_hash] = _compact_answer(text, run.stdout, rules, judge)
        return [generated.create_test(*stored[generated.input_hash]) for generated in inputs]


def run_reference(reference: Program, text: str, rules: Suite, judge: Judge) -> Run:
    (run,) = judge.run(reference, Inputs((text,), rules.limits))
    return run


def _compact_answer(
    text: str, output: bytes, rules: Suite, judge: Judge
) -> tuple[str | None, str | None]:
    """(answer, None) for an output that is short or has no digest, and else (None, digest)."""
    lines = output.decode(errors="replace").rstrip().splitlines()
    answer = "".join(f"{line.rstrip()}\n" for line in lines)
    if len(answer) <= MAX_INLINE_ANSWER_LENGTH:
        return answer, None
    if rules.checker is None:
        is_exact = rules.comparison.tolerance is None
        return (None, hash_output(output, rules.comparison)) if is_exact else (answer, None)
    files = {"input": text.encode(), "output": output}
    (run,) = judge.run(rules.checker, Inputs(("",), PACKAGE_PROGRAM_LIMITS, files=files))
    digest = run.stdout.decode(errors="replace").strip()
    return (None, digest) if digest.startswith("sha256:") else (answer, None)
