"""The entry point of test generation."""

from dataclasses import replace

from codecontests.formats.generation_settings import GenerationMethod, Settings
from codecontests.problem import Problem
from codecontests.scoring.rules import is_interactive, suite_for
from codecontests.testgen.alphacode_method import add_mutated_tests
from codecontests.testgen.context import GenerationContext
from codecontests.testgen.grammar_method import add_model_based_tests
from codecontests.testgen.records import Generation, GenerationStatistics, StopReason
from codecontests.testgen.reference_solutions import mark_used_solutions
from judge import Judge


def generate_tests(problem: Problem, judge: Judge, settings: Settings) -> Generation:
    """Add generated tests to `problem`. If there are none, `account.stopped` gives the reason."""
    if is_interactive(problem):
        return Generation(problem, GenerationStatistics(StopReason.INTERACTIVE))
    if not (problem.public_tests or problem.private_tests):
        return Generation(problem, GenerationStatistics(StopReason.NO_OFFICIAL_TESTS))
    context = GenerationContext(judge, problem, settings, suite_for(problem))
    is_paper = settings.method == GenerationMethod.PAPER
    new_problem, statistics = (add_mutated_tests if is_paper else add_model_based_tests)(context)
    if suite_for(new_problem) != suite_for(problem):
        new_problem = mark_used_solutions(new_problem, context.usage.seconds_by_source)
    return Generation(new_problem, replace(statistics, cpu_seconds=context.usage.total_seconds))
