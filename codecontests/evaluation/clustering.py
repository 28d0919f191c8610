"""Group programs by what they print on extra inputs.

This module receives only a PublicProblem, which has no field for hidden tests,
solutions, tags or rating, so the grouping cannot depend on them.
"""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial

from codecontests.execution.keys import compute_key
from codecontests.execution.verdict_cache import CachedCall, Record
from codecontests.problem import Problem
from codecontests.scoring.public_problem import PublicProblem
from codecontests.scoring.rules import resolve_comparison
from judge import Case, Comparison, Inputs, Judge, Program, Run, Stop, Verdict

_CPU_SECONDS = 1.0
"""The CPU time limit for each input."""
_CRASH_VERDICTS = (Verdict.RUNTIME_ERROR, Verdict.OUTPUT_LIMIT)
"""Failures that are cheap to repeat, unlike exceeding the time or memory limit."""
_OUTPUT_BYTES = 2**20
_YES_NO = (b"yes", b"no")


type InputSource = Callable[[PublicProblem], Sequence[str]]
"""Returns extra inputs for a problem: the input model, a file's contents or a trained generator."""


@dataclass(frozen=True, slots=True)
class ClusteringInputs:
    """Extra inputs, and the comparison that decides whether two outputs are equal."""

    inputs: Inputs
    comparison: Comparison
    key: bytes

    def create_job(self, judge: Judge, program: Program, environment: object) -> CachedCall:
        key = compute_key("observe", self.key, program, environment)
        return CachedCall(
            key, partial(_run_past_crashes, judge, program, self.inputs), self._encode_runs
        )

    def _encode_runs(self, runs: Sequence[Run]) -> Record:
        outputs = [
            self._normalize_tokens(run.stdout) if run.verdict is Verdict.ACCEPTED else None
            for run in runs
        ]
        retry = any(run.verdict is Verdict.JUDGE_ERROR for run in runs)
        return {"behaviour": compute_key(outputs).hex()[:12], "retry": retry}

    def _normalize_tokens(self, output: bytes) -> list[object]:
        case, tolerance = self.comparison.case, self.comparison.tolerance
        tokens = (output.lower() if case is Case.IGNORED else output).split()
        if case is Case.YES_NO:
            tokens = [token.lower() if token.lower() in _YES_NO else token for token in tokens]
        return [_round_token(token, tolerance) if tolerance else token for token in tokens]


def create_clustering_inputs(problem: PublicProblem, source: InputSource) -> ClusteringInputs:
    """Use the examples if `source` returns no inputs for `problem`.

    Short inputs come first, so that a slow program produces some output before it times out.
    """
    source_inputs = source(problem) or [test.input for test in problem.examples]
    texts = tuple(sorted(source_inputs, key=len))
    seconds = min(problem.limits.cpu_seconds, _CPU_SECONDS)
    limits = replace(problem.limits, cpu_seconds=seconds, output_bytes=_OUTPUT_BYTES)
    inputs = Inputs(texts, limits, problem.input_file, problem.output_file)
    comparison = resolve_comparison(Problem(problem.name, problem.statement, problem.examples))
    return ClusteringInputs(inputs, comparison, compute_key(inputs, comparison))


def _run_past_crashes(judge: Judge, program: Program, inputs: Inputs) -> Future[list[Run]]:
    """Run on each input, until `program` exceeds the time or memory limit."""
    runs: list[Run] = []
    combined_future: Future[list[Run]] = Future()

    def submit_remaining() -> None:
        remaining_inputs = replace(inputs, texts=inputs.texts[len(runs) :])
        judge.submit_run(program, remaining_inputs, Stop.AT_FIRST_FAILURE).add_done_callback(
            handle_completion
        )

    def handle_completion(future: Future[tuple[Run, ...]]) -> None:
        try:
            runs.extend(future.result())
            if len(runs) < len(inputs.texts) and runs[-1].verdict in _CRASH_VERDICTS:
                submit_remaining()
            else:
                combined_future.set_result(runs)
        except Exception as error:
            combined_future.set_exception(error)

    submit_remaining()
    return combined_future


def _round_token(token: bytes, tolerance: float) -> object:
    """Round a number to 100 times `tolerance`, so that close values rarely round apart."""
    try:
        number = float(token)
    except ValueError:
        return token
    digits = max(1, round(-math.log10(tolerance)) - 2)
    return round(number, digits) + 0.0 if abs(number) < 1 else float(f"{number:.{digits}e}")
