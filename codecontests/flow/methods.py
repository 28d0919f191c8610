"""Solve a problem by a direct prompt, or by the flow of AlphaCodium (arXiv 2401.08500).

Both take a `PublicProblem`, which has no field for hidden tests, solutions or tags.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, cycle, islice

from pydantic import BaseModel

from codecontests.chat.conversation import Conversation, NoUsableReply
from codecontests.flow.response_schemas import (
    Approach,
    Approaches,
    Diagnosis,
    Explanations,
    OwnTests,
    Ranking,
    Reflection,
)
from codecontests.flow.test_runs import CandidateProgram, TestRunner
from codecontests.problem import Test
from codecontests.scoring.public_problem import PublicProblem
from codecontests.scoring.statement_rules import (
    allows_several_answers,
    declares_interactive,
    strip_examples,
)
from judge import Judge, Language, Program


@dataclass(frozen=True, slots=True)
class Effort:
    """The defaults are AlphaCodium's."""

    approaches: int = 3
    own_tests: int = 6
    first_programs: int = 9
    example_repairs: int = 4
    repairs_per_example: int = 3
    """Ignored if there is only one example, which may use all of `example_repairs`."""
    own_test_repairs: int = 4


def solve_directly(
    problem: PublicProblem, language: Language, conversation: Conversation
) -> Program:
    prompt = conversation.prompts.render("direct", **_get_prompt_values(problem, language))
    return conversation.request_program("direct", prompt, language)


class Flow:
    """A stage without a usable reply is skipped. `NoUsableReply` is raised only if no program
    results.
    """

    def __init__(
        self,
        problem: PublicProblem,
        language: Language,
        conversation: Conversation,
        judge: Judge,
        effort: Effort,
    ) -> None:
        self._language, self._conversation, self._effort = language, conversation, effort
        self._test_runner = TestRunner(problem, judge, conversation)
        self._values = _get_prompt_values(problem, language)
        has_interactor = problem.example_rules and problem.example_rules.interactor
        self._is_runnable = not (has_interactor or declares_interactive(problem.statement))
        self._examples = list(dict.fromkeys(problem.examples)) if self._is_runnable else []

    def solve(self) -> Program:
        self._analyze_statement()
        approaches = self._rank_approaches()
        own_tests = self._generate_own_tests()
        best = self._generate_first_program(approaches)
        best = self._repair_on_examples(best)
        return self._repair_on_own_tests(best, own_tests).program

    def _analyze_statement(self) -> None:
        if reflection := self._request_yaml("reflect", Reflection):
            self._values["points"] = reflection.points
        if self._examples and (explained := self._request_yaml("explain", Explanations)):
            self._values["explanations"] = explained.explanations

    def _rank_approaches(self) -> list[Approach]:
        proposed = self._request_yaml("approaches", Approaches, count=self._effort.approaches)
        approaches = proposed.approaches[: self._effort.approaches] if proposed else []
        brute_force = next(
            (approach for approach in approaches if "brute" in approach.name.lower()), None
        )
        approaches = [
            approach for approach in approaches if approach is not brute_force
        ] or approaches
        if len(approaches) < 2 or not (
            ranked := self._request_yaml("rank", Ranking, approaches=approaches)
        ):
            return approaches
        ranks = range(1, len(approaches) + 1)
        return [
            approaches[rank - 1]
            for rank in dict.fromkeys([*ranked.ranking, *ranks])
            if rank in ranks
        ]

    def _generate_own_tests(self) -> list[Test]:
        """The model checks its tests by writing them again, which works better than yes or no."""
        count = self._effort.own_tests
        if not (
            self._is_runnable
            and count
            and (draft := self._request_yaml("tests", OwnTests, count=count))
        ):
            return []
        checked = self._request_yaml("check_tests", OwnTests, tests=draft.tests[:count]) or draft
        example_tokens = {tuple(test.input.split()) for test in self._examples}
        tests = {tuple(t.input.split()): Test(t.input, t.output) for t in checked.tests}
        return [test for tokens, test in tests.items() if tokens and tokens not in example_tokens][
            :count
        ]

    def _generate_first_program(self, approaches: Sequence[Approach]) -> CandidateProgram:
        """The best approach twice, then each in turn, until a program passes the examples."""
        schedule: Sequence[Approach | None] = approaches or [None]
        candidates: list[CandidateProgram] = []
        for approach in islice(
            chain(schedule[:1], cycle(schedule)), max(1, self._effort.first_programs)
        ):
            try:
                candidates.append(self._request_program("code", self._examples, approach=approach))
            except NoUsableReply:
                if candidates:
                    break
                raise
            if candidates[-1].passed_tests.issuperset(self._examples):
                break
        return max(candidates, key=lambda candidate: candidate.score)

    def _repair_on_examples(self, best: CandidateProgram) -> CandidateProgram:
        remaining_repairs = self._effort.example_repairs
        max_repairs = (
            remaining_repairs if len(self._examples) == 1 else self._effort.repairs_per_example
        )
        for test in self._examples:
            for _ in range(min(max_repairs, remaining_repairs)):
                if test in best.passed_tests:
                    break
                remaining_repairs -= 1
                repaired = self._repair_program(best, test)
                if repaired.passed_tests >= best.passed_tests and repaired.score >= best.score:
                    best = repaired
        return best

    def _repair_on_own_tests(
        self, best: CandidateProgram, own_tests: list[Test]
    ) -> CandidateProgram:
        """One repair for each failed test, kept only if it passes that test and all passed before.

        An example that still fails gets one more repair, which `own_test_repairs` does not count.
        """
        best = self._test_runner.run_tests(best.program, self._examples + own_tests)
        remaining_repairs = self._effort.own_test_repairs
        for test in own_tests + self._examples:
            if test in best.passed_tests or (test in own_tests and not remaining_repairs):
                continue
            remaining_repairs -= test in own_tests
            repaired = self._repair_program(best, test)
            if repaired.passed_tests >= best.passed_tests | {test}:
                best = repaired
        return best

    def _repair_program(self, failing: CandidateProgram, test: Test) -> CandidateProgram:
        """Request a diagnosis and then a program. Returns `failing` if there is no usable reply."""
        failure = {
            "program": failing.program.source,
            "test": test,
            "trial": failing.results[test],
            "is_example": test in self._examples,
        }
        diagnosis = self._request_yaml("diagnose", Diagnosis, **failure)
        with suppress(NoUsableReply):
            return self._request_program(
                "repair", list(failing.results), diagnosis=diagnosis, **failure
            )
        return failing

    def _request_yaml[Schema: BaseModel](
        self, stage: str, schema: type[Schema], **values: object
    ) -> Schema | None:
        with suppress(NoUsableReply):
            return self._conversation.request_yaml(
                stage, self._render_prompt(stage, values), schema
            )
        return None

    def _request_program(
        self, stage: str, tests: Sequence[Test], **values: object
    ) -> CandidateProgram:
        program = self._conversation.request_program(
            stage, self._render_prompt(stage, values), self._language
        )
        return self._test_runner.run_tests(program, tests)

    def _render_prompt(self, stage: str, values: dict[str, object]) -> str:
        return self._conversation.prompts.render(stage, **self._values, **values)


def _get_prompt_values(problem: PublicProblem, language: Language) -> dict[str, object]:
    """Omits the problem's name, which would help a model to recall a published solution."""
    example_section = " ".join(
        problem.statement.removeprefix(strip_examples(problem.statement)).split()
    )
    texts = (text for test in problem.examples for text in (test.input, test.output))
    return {
        "statement": problem.statement.strip(),
        "examples": problem.examples,
        "statement_has_examples": all(" ".join(text.split()) in example_section for text in texts),
        "several_answers": allows_several_answers(problem.statement),
        "limits": problem.limits,
        "input_file": problem.input_file,
        "output_file": problem.output_file,
        "language": language.value,
        "points": [],
        "explanations": [],
    }
