"""Checkers that verify an output and reduce it to the values that all right outputs share."""

import sys
from collections.abc import Callable, Iterable
from itertools import zip_longest

from .tokens import Rejection, TokenReader, require

Evaluator = Callable[[TokenReader, TokenReader], Iterable[object] | None]

_DIGEST_PREFIX = b"sha256:"
_WRONG_ANSWER, _CHECKER_FAILURE = 1, 3


def run_checker(evaluate: Evaluator, tolerance: float | None = None) -> None:
    """Run as `checker input output answer`, with testlib's exit codes.

    `evaluate(test, output)` raises `Rejection` if the output is infeasible, and yields the values
    that it must share with the answer, such as "NO" or its cost. With `tolerance`, floats match
    within that absolute or relative error. The answer is a right output, or its values' digest.

    With no arguments, print the digest for the files `input` and `output`.
    """
    input_path, output_path, *answer_path = sys.argv[1:] or ("input", "output")
    try:
        values = _evaluate_file(evaluate, input_path, output_path)
        if not answer_path:
            print(_hash_values(values) if tolerance is None else "")
        elif (answer := _read_file(answer_path[0])).startswith(_DIGEST_PREFIX):
            matches = _hash_values(values).encode() == answer.strip()
            require(matches, "the output is feasible, but its values differ from the answer's")
        elif answer != _read_file(output_path):
            _compare_values(values, _evaluate_answer(evaluate, input_path, *answer_path), tolerance)
    except Rejection as rejection:
        print(rejection, file=sys.stderr)
        sys.exit(_WRONG_ANSWER)


def _evaluate_file(evaluate: Evaluator, input_path: str, output_path: str) -> list[object]:
    output = TokenReader(_read_file(output_path))
    values = list(evaluate(TokenReader(_read_file(input_path)), output) or ())
    output.require_end()
    return values


def _evaluate_answer(evaluate: Evaluator, input_path: str, answer_path: str) -> list[object]:
    try:
        return _evaluate_file(evaluate, input_path, answer_path)
    except Rejection as rejection:
        print(f"the stored answer is wrong: {rejection}", file=sys.stderr)
        sys.exit(_CHECKER_FAILURE)


def _compare_values(
    values: list[object], expected_values: list[object], tolerance: float | None
) -> None:
    for number, (value, expected) in enumerate(zip_longest(values, expected_values), 1):
        if tolerance is not None and isinstance(value, float) and isinstance(expected, float):
            matches = abs(value - expected) <= (tolerance + 1e-15) * max(1.0, abs(expected))
        else:
            matches = value == expected
        if not matches:
            raise Rejection(f"value {number}: expected {expected!r:.60}, found {value!r:.60}")


def _hash_values(values: list[object]) -> str:
    import hashlib  # Loading OpenSSL takes longer than checking a small test.

    return f"sha256:{hashlib.sha256(repr(values).encode()).hexdigest()[:32]}"


def _read_file(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()
