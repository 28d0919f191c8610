"""The part of a problem that a solver may see."""

from dataclasses import dataclass

from codecontests.problem import Problem, Test
from codecontests.scoring.rules import get_limits
from judge import Limits, Suite


@dataclass(frozen=True, slots=True)
class PublicProblem:
    """What a contestant sees during the contest."""

    name: str
    statement: str
    examples: tuple[Test, ...]
    limits: Limits
    input_file: str = ""
    output_file: str = ""
    example_rules: Suite | None = None
    """The checker and limits for the examples, unless the statement implies them. Has no tests."""


def get_public_view(problem: Problem) -> PublicProblem:
    return PublicProblem(
        problem.name,
        problem.description,
        problem.public_tests,
        get_limits(problem),
        problem.input_file,
        problem.output_file,
    )
