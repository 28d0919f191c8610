"""Everything that determines one problem's audit, in a form that another machine can run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from codecontests.auditing.problem_audit import ProblemAudit, audit_problem
from codecontests.auditing.summary import FORMAT_VERSION
from codecontests.evaluation.remote_judging import PortableProblem
from codecontests.execution.keys import compute_key
from codecontests.execution.release import RELEASE
from codecontests.grading.machine_speed import get_machine_factor
from codecontests.grading.prepared_problem import PreparedProblem
from judge import Judge, Program


@dataclass(frozen=True)
class AuditRequest:
    problem: PortableProblem
    stronger: PortableProblem | None
    samples: Sequence[Program]
    max_submissions: int
    seed: int
    toolchains: Mapping[str, str]
    """The driver's versions, by language."""

    @cached_property
    def key(self) -> bytes:
        """The key of the result in the verdict cache."""
        suite_keys = self.problem.suite_key, self.stronger and self.stronger.suite_key
        settings = FORMAT_VERSION, RELEASE, self.max_submissions, self.seed, self.toolchains
        return compute_key(
            "audit", self.problem.problem, suite_keys, self.samples, settings, get_machine_factor()
        )

    def run_audit(
        self, judge: Judge, prepared: PreparedProblem, stronger: PreparedProblem | None
    ) -> ProblemAudit:
        """`prepared` and `stronger` are this machine's suites of the two problems."""
        return audit_problem(
            self.problem.problem,
            prepared,
            judge,
            max_submissions=self.max_submissions,
            seed=self.seed,
            samples=self.samples,
            stronger=stronger,
        )
