"""What building a package found."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from codecontests.formats.problem_package import BuiltSuite, hash_text
from judge import Language, Program

_SUFFIXES = {Language.CPP: ".cpp", Language.JAVA: ".java"}


@dataclass(frozen=True, slots=True)
class Disagreement:
    """A submission whose verdict here differs from its label."""

    program: Program
    description: str


@dataclass(slots=True)
class BuildReport:
    name: str
    errors: list[str] = field(default_factory=list)
    """Faults of the package. With any, no suite is written."""
    suite: BuiltSuite | None = None
    disagreements: list[Disagreement] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    rejections_by_group: Counter[str] = field(default_factory=Counter)
    input_bytes: int = 0
    generator_seconds: float = 0.0
    accepted_seconds: dict[Language, list[float]] = field(default_factory=dict)
    """For each accepted submission that passed, its CPU time over all tests."""


def format_report(report: BuildReport, output_directory: Path) -> str:
    """The report as text. The programs that it names are written to `output_directory`."""
    lines = [f"error: {error}" for error in report.errors]
    if suite := report.suite:
        rule, counts = suite.comparison, report.counts
        answer_bytes = sum(len(test.answer or "") + len(test.input or "") for test in suite.tests)
        comparison = f"tolerance {rule.tolerance}, case {rule.case}, order {rule.order}"
        lines += [
            f"{len(suite.tests)} tests, {report.input_bytes / 1e6:.1f} MB of input generated in "
            f"{report.generator_seconds:.1f} s, {answer_bytes / 1e3:.0f} kB stored as text",
            f"outputs: {'checker' if suite.checker_hash else comparison}",
            *(
                f"{language}: limit {suite.limits[language].cpu_seconds:g} s; accepted "
                f"submissions need {', '.join(f'{total:.2f}' for total in sorted(totals))} s in all"
                for language, totals in report.accepted_seconds.items()
            ),
            f"labelled accepted: {counts['accepted_passed']} of {counts['accepted']} pass",
            f"labelled rejected, passing the examples: {report.rejections_by_group.total()} of "
            f"{counts['rejected']} fail {dict(report.rejections_by_group) or ''}",
        ]
    for disagreement in report.disagreements:
        program = disagreement.program
        suffix = _SUFFIXES.get(program.language, ".py")
        path = output_directory / report.name / f"{hash_text(program.source)[:6]}{suffix}"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(program.source, encoding="utf-8", errors="replace")
        lines.append(f"{path}: {disagreement.description}")
    status = "not built" if report.errors else "built"
    return "\n  ".join([f"{report.name}: {status}", *lines])
