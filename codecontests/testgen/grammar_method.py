"""The default method: prepare the search for one problem, and store its results in the problem."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from codecontests.chat.client import Chat
from codecontests.chat.conversation import Conversation
from codecontests.execution.batch_runs import create_program
from codecontests.problem import Problem, Solution
from codecontests.scoring.rules import has_several_answers, resolve_comparison
from codecontests.testgen.candidates import CandidateSource, can_refute, load_input_model
from codecontests.testgen.comparison_inference import analyze_official_outputs
from codecontests.testgen.context import GenerationContext
from codecontests.testgen.helper_programs import HelperPrograms
from codecontests.testgen.instrumentation import Probes
from codecontests.testgen.llm_synthesis import ProgramSynthesizer
from codecontests.testgen.records import GenerationStatistics, StopReason
from codecontests.testgen.reference_solutions import (
    ReferenceSolution,
    exclude_held_out,
    select_references,
    shuffle_solutions,
)
from codecontests.testgen.search import TestSearch
from codecontests.testgen.verification import References, Verifier
from judge import Language, Verdict

_SLOW_REFERENCE_COUNTS = {Language.PYTHON3: 6, Language.JAVA: 3, Language.PYTHON2: 2}
"""For large tests, which solutions in the slowest languages must pass."""
_MAX_TIMED_OUT_SUBMISSIONS = 5
"""Slow submissions are similar to one another, and each costs a whole time limit."""


def add_model_based_tests(context: GenerationContext) -> tuple[Problem, GenerationStatistics]:
    problem, settings = context.problem, context.settings
    model = load_input_model(problem)
    official_inputs = tuple(test.input for test in context.official_tests)
    source = CandidateSource(official_inputs, model, HelperPrograms(context), settings.seed)
    correct = exclude_held_out(problem.solutions, settings)
    context, references, several_answers = _infer_rules(context, correct)
    verifier = Verifier(context, source.inputs_are_valid, several_answers)
    statistics = GenerationStatistics()
    if model:
        problem = replace(problem, input_model=problem.input_model or model.text)
        statistics = replace(
            statistics, inputs_from="full_model" if model.full else "partial_model"
        )

    if settings.chat and correct:
        with Chat(settings.chat, settings.transcript) as chat:
            synthesizer = ProgramSynthesizer(problem.description, Conversation(chat, problem.name))
            count = settings.solutions
            if not verifier.can_outvote and (
                checker := synthesizer.request_checker(
                    context, source, correct[:count], _select_incorrect(context)[:count]
                )
            ):
                context = context.replace_rules(checker=checker)
                verifier = Verifier(context, source.inputs_are_valid, several_answers)
                references = select_references(context, correct, count)
            if references and not source.inputs_are_valid:
                source = synthesizer.add_helpers(source, verifier, references)
        statistics = replace(statistics, asked_for=synthesizer.outcomes)

    probes = Probes(context, references, 2 if source.inputs_are_valid else 3)
    problem, set_aside = _move_invalid_tests(problem, source, probes)
    statistics = replace(statistics, solutions=len(references), set_aside=set_aside)
    if len(references) < (1 if source.inputs_are_valid else min(2, settings.solutions)):
        statistics = replace(statistics, stopped=StopReason.TOO_FEW_SOLUTIONS)
        return _store_voting_results(problem, statistics, verifier)

    untried = [s for s in correct if s.source not in context.usage.seconds_by_source]
    large_references = references
    if model or source.helpers.generator:
        large_references = _select_large_test_references(context, correct, references)
    reviewers = shuffle_solutions(untried, settings.seed)
    false_positives = _find_false_positives(context)
    search = TestSearch(
        verifier, source, probes, references, large_references, reviewers, false_positives
    )
    tests = search.find_tests()
    problem = replace(problem, generated_tests=problem.generated_tests + tuple(tests))
    return _store_voting_results(problem, search.update_statistics(statistics), verifier)


def _infer_rules(
    context: GenerationContext, correct: Sequence[Solution]
) -> tuple[GenerationContext, list[ReferenceSolution], bool]:
    """Loosen the comparison if correct solutions fail the official tests under the stated one.

    Returns the new context, its reference solutions, and whether there are several answers.
    """
    references = select_references(context, correct, context.settings.solutions)
    tried = [solution for solution in correct if solution.source in context.usage.seconds_by_source]
    several_answers = has_several_answers(context.problem)
    if len(references) < len(tried) and not context.rules.checker:
        comparison, is_divided = analyze_official_outputs(context, tried)
        several_answers |= is_divided
        if comparison != context.rules.comparison:
            context = context.replace_rules(comparison=comparison)
            references = select_references(context, correct, context.settings.solutions)
    return context, references, several_answers


def _select_large_test_references(
    context: GenerationContext, correct: Sequence[Solution], references: References
) -> list[ReferenceSolution]:
    """The slow languages come first, so that an input too large for them is dropped early."""
    slow_references: list[ReferenceSolution] = []
    for language, count in _SLOW_REFERENCE_COUNTS.items():
        solutions = [solution for solution in correct if solution.language is language]
        slow_references += select_references(context, solutions, count)
    selected = {reference.solution for reference in slow_references}
    others = [reference for reference in references if reference.solution not in selected]
    return (slow_references + others)[: context.settings.solutions]


def _select_incorrect(context: GenerationContext) -> list[Solution]:
    incorrect = exclude_held_out(context.problem.incorrect_solutions, context.settings)
    timed_out = [solution for solution in incorrect if solution.verdict == Verdict.TIME_LIMIT]
    excess = set(timed_out[_MAX_TIMED_OUT_SUBMISSIONS:])
    usable = [s for s in incorrect if s.verdict != Verdict.COMPILE_ERROR and s not in excess]
    return usable[: context.settings.incorrect]


def _find_false_positives(context: GenerationContext) -> list[Solution]:
    """Incorrect submissions that pass the official tests."""
    incorrect = _select_incorrect(context)
    judgements = context.judge_programs([*map(create_program, incorrect)], context.official_tests)
    return [s for s, judgement in zip(incorrect, judgements, strict=True) if judgement.passed]


def _move_invalid_tests(
    problem: Problem, source: CandidateSource, probes: Probes
) -> tuple[Problem, dict[str, int]]:
    """Move invalid generated tests to `invalid_tests`, and count them by reason."""
    inputs = [test.input for test in problem.generated_tests]
    validator = source if can_refute(source.model, problem) else source.helpers
    reasons = dict.fromkeys(validator.find_invalid(inputs), "breaks_constraints")
    if not source.inputs_are_valid:
        reasons |= probes.find_invalid([text for text in inputs if text not in reasons])
    valid = tuple(test for test in problem.generated_tests if test.input not in reasons)
    invalid = tuple(test for test in problem.generated_tests if test.input in reasons)
    problem = replace(problem, generated_tests=valid, invalid_tests=problem.invalid_tests + invalid)
    return problem, dict(Counter(reasons[test.input] for test in invalid))


def _store_voting_results(
    problem: Problem, statistics: GenerationStatistics, verifier: Verifier
) -> tuple[Problem, GenerationStatistics]:
    """The comparison is stored only if it differs from the one that `problem` implies."""
    rules, outvoted = verifier.context.rules, verifier.voters.outvoted
    problem = replace(problem, several_answers=verifier.several_answers, checker=rules.checker)
    if resolve_comparison(problem) != rules.comparison:
        problem = replace(problem, comparison=rules.comparison)
    return problem, replace(
        statistics,
        dropped=dict(Counter(statistics.dropped) + verifier.count_dropped_inputs()),
        several_answers=verifier.several_answers,
        outvoted=[index for index, s in enumerate(problem.solutions) if s in outvoted],
    )
