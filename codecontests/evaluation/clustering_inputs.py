"""Sources of the extra inputs for clustering."""

from collections import defaultdict
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from random import Random

from codecontests.errors import InputError
from codecontests.evaluation.clustering import InputSource
from codecontests.formats.samples import ID_KEYS
from codecontests.formats.table_reader import get_first_present, locate_errors, read_rows
from codecontests.formats.task_ids import ProblemIndex
from codecontests.problem import Problem
from codecontests.scoring.public_problem import PublicProblem

INPUT_COUNT = 50
"""As in AlphaCode, where more inputs did not improve the score."""

_MAX_BYTES = 2_000


def inputs_from_statement(problem: PublicProblem, seed: int = 0) -> list[str]:
    """Small inputs from a model inferred from the statement, padded with mutated examples."""
    from codecontests.testgen.inputs import Kind, infer_model
    from codecontests.testgen.invariants import infer_invariants
    from codecontests.testgen.mutation import generate_mutants

    examples = [test.input for test in problem.examples]
    invariants = infer_invariants(examples)
    # The examples cover few values, so extend each range to the maximum on its line.
    ranges = {
        position: range(
            min(observed.start, 1),
            max(r.stop for other, r in invariants.ranges.items() if other[0] == position[0]),
        )
        for position, observed in invariants.ranges.items()
    }
    model = infer_model(Problem(problem.name, problem.statement, problem.examples))
    counts_by_kind = {
        Kind.RANDOM: 3 * INPUT_COUNT // 5,
        Kind.EXHAUSTIVE: INPUT_COUNT // 10,
        Kind.BOUNDARY: INPUT_COUNT // 10,
    }
    model_inputs = (
        candidate.text
        for kind, count in counts_by_kind.items()
        if model
        for candidate in model.candidates(kind, seed=seed, count=count, max_bytes=_MAX_BYTES)
    )

    def is_valid(text: str) -> bool:
        return model is None or model.violation(text) is None

    mutated_inputs = generate_mutants(
        examples, replace(invariants, ranges=ranges), is_valid, Random(seed), INPUT_COUNT
    )
    return list(islice(chain(model_inputs, mutated_inputs), INPUT_COUNT))


def read_input_source(path: Path, index: ProblemIndex) -> InputSource:
    """Rows of `task_id` with `input` or a list of `inputs`, as a trained generator might write."""
    inputs: dict[str, list[str]] = defaultdict(list)
    for location, row in read_rows(path, ID_KEYS):
        with locate_errors(path, location):
            value = get_first_present(row, ("inputs", "input")) if isinstance(row, dict) else None
            texts = value if isinstance(value, list) else [value]
            if value is None or not all(isinstance(text, str) for text in texts):
                raise InputError("expected 'task_id', and 'input' or a list of 'inputs', as text")
            problem = index.problems[index.find_index(str(get_first_present(row, ID_KEYS)))]
            inputs[problem.name] += map(str, texts)
    if not inputs:
        raise InputError(f"{path} contains no inputs")
    return lambda problem: inputs[problem.name]
