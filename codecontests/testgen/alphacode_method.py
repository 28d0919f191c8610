"""AlphaCode's method: mutate inputs at random, and keep those on which all solutions agree."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from codecontests.execution.batch_runs import create_program
from codecontests.problem import GeneratedTest, Problem
from codecontests.testgen.context import GenerationContext
from codecontests.testgen.invariants import is_integer
from codecontests.testgen.records import GenerationStatistics, StopReason
from codecontests.testgen.reference_solutions import (
    ReferenceSolution,
    get_reduced_limits,
    interleave_languages,
    select_references,
    shuffle_solutions,
)

_BATCH_SIZE = 50
_ATTEMPTS_PER_TEST = 10
_ALPHABETS = ("abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789")


def add_mutated_tests(context: GenerationContext) -> tuple[Problem, GenerationStatistics]:
    problem, settings = context.problem, context.settings
    solutions = interleave_languages(shuffle_solutions(problem.solutions, settings.seed))
    references = select_references(context, solutions, settings.solutions)
    if len(references) < min(2, settings.solutions):
        return problem, GenerationStatistics(
            StopReason.TOO_FEW_SOLUTIONS, solutions=len(references)
        )
    random = Random(f"{settings.seed}:{problem.name}")
    parents = [test.input for test in context.official_tests]
    seen = {test.input for test in problem.tests + problem.invalid_tests}
    tests: list[GeneratedTest] = []
    dropped: Counter[str] = Counter()
    remaining_attempts, candidate_count, stop_reason = settings.tests * _ATTEMPTS_PER_TEST, 0, None
    while remaining_attempts > 0 and not stop_reason:
        size = min(_BATCH_SIZE, 2 * (settings.tests - len(tests)))
        remaining_attempts -= size
        mutants = dict.fromkeys(_mutate_input(random.choice(parents), random) for _ in range(size))
        new_inputs = [text for text in mutants if text not in seen]
        seen.update(new_inputs)
        candidate_count += len(new_inputs)
        outputs, drop_reasons = _find_unanimous_outputs(context, references, new_inputs)
        dropped.update(drop_reasons)
        tests += [GeneratedTest(t, outputs[t].decode(), "paper", len(references)) for t in outputs]
        parents += outputs
        if len(tests) >= settings.tests:
            dropped["not_needed"] = len(tests) - settings.tests
            tests, stop_reason = tests[: settings.tests], StopReason.ENOUGH_TESTS
        elif context.is_over_budget:
            stop_reason = StopReason.CPU_BUDGET
    statistics = GenerationStatistics(
        stopped=stop_reason or StopReason.NO_MORE_CANDIDATES,
        added=len(tests),
        candidates=candidate_count,
        dropped=dict(+dropped),
        solutions=len(references),
    )
    return replace(problem, generated_tests=problem.generated_tests + tuple(tests)), statistics


def _mutate_input(text: str, random: Random) -> str:
    """Change one to three tokens, preserving whitespace."""
    parts = re.split(r"(\S+)", text)
    token_indices = range(1, len(parts), 2)
    for index in random.sample(token_indices, min(len(token_indices), random.randint(1, 3))):
        parts[index] = _mutate_token(parts[index], random)
    return "".join(parts)


def _mutate_token(token: str, random: Random) -> str:
    index = random.randrange(len(token))
    characters = list(token)
    is_binary = set(token) <= set("01")
    if is_integer(token) and not (is_binary and len(token) > 2):
        max_delta = random.choice((1, 3, max(1, abs(int(token)))))
        return str(int(token) + random.choice((-1, 1)) * random.randint(1, max_delta))
    if is_binary:
        characters[index] = "10"[int(token[index])]
    elif random.random() < 0.5:
        other_index = random.randrange(len(token))
        characters[index], characters[other_index] = token[other_index], token[index]
    else:
        alphabet = next((letters for letters in _ALPHABETS if token[index] in letters), token)
        characters[index] = random.choice(alphabet)
    return "".join(characters)


def _find_unanimous_outputs(
    context: GenerationContext, references: Sequence[ReferenceSolution], inputs: Sequence[str]
) -> tuple[dict[str, bytes], list[str]]:
    """The common output of each input that has one, and a drop reason for each other input.

    The batches of `references` double in size, so that few run on an input that is dropped.
    """
    outputs: dict[str, bytes] = {}
    drop_reasons = []
    start = 0
    while inputs and start < len(references):
        batch = references[start : 2 * start + 1]
        batch_inputs = context.create_inputs(inputs, get_reduced_limits(context, batch))
        results = context.run_jobs((create_program(r.solution), batch_inputs) for r in batch)
        for text, runs in zip(inputs, zip(*results, strict=True), strict=True):
            answer = outputs.setdefault(text, runs[0].stdout)
            if not all(map(context.has_answer, runs)):
                drop_reasons.append("solution_failed")
            elif not all(context.is_match(run.stdout, answer) for run in runs):
                drop_reasons.append("disagreement")
            else:
                continue
            del outputs[text]
        inputs, start = list(outputs), 2 * start + 1
    return outputs, drop_reasons
