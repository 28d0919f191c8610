"""Detect invalid inputs on which the correct solutions nevertheless agree.

A probe is a correct solution that reports at exit whether it left input unread or read past the
end; in C++ it also runs under the sanitizers. A diagnostic that it also gives on an official test
is ignored. Two probes must report an input, so that one with a bug rejects nothing.
"""

from collections.abc import Sequence
from dataclasses import replace

from codecontests.execution.batch_runs import create_program
from codecontests.testgen.context import GenerationContext
from codecontests.testgen.reference_solutions import ReferenceSolution, get_reduced_limits
from judge import Language, Program, Run, Verdict

_EPILOGUES = {
    Language.CPP: r"""
#include <cstdio>
#include <iostream>
namespace codecontests_probe {
struct AtExit {
  ~AtExit() {
    char letter;
    if (std::cin.fail() || feof(stdin)) fputs("\nprobe:missing_input", stderr);
    else if (std::cin >> letter || scanf(" %c", &letter) == 1)
      fputs("\nprobe:unread_input", stderr);
  }
} at_exit;
}
""",
    Language.PYTHON3: r"""
if __import__("os").read(0, 2**20).strip() or __import__("sys").stdin.read().strip():
    __import__("os").write(2, b"\nprobe:unread_input")
""",
}
_DIAGNOSTICS = ("missing_input", "unread_input")
_CRASH = "sanitizer_or_crash"
_MIN_REPORTS = 2
_CALIBRATION_TESTS = 12


class Probes:
    """Up to `count` of `references`, instrumented. A timeout is not a diagnostic."""

    def __init__(
        self, context: GenerationContext, references: Sequence[ReferenceSolution], count: int
    ) -> None:
        selected = [
            r
            for language in _EPILOGUES
            for r in references
            if r.solution.language is language and "thread" not in r.solution.source.lower()
        ][:count]
        limits = get_reduced_limits(context, selected)
        self._context = context
        self._limits = replace(limits, memory_bytes=4 * limits.memory_bytes)
        self._programs = [_instrument_program(create_program(r.solution)) for r in selected]
        self._baselines: dict[Program, set[str]] = {}

    def find_invalid(self, inputs: Sequence[str]) -> dict[str, str]:
        """The diagnostic of each rejected input. A probe runs only on the undecided inputs."""
        reports: dict[str, list[str]] = {text: [] for text in inputs}
        for index, program in enumerate(self._programs):
            min_count = _MIN_REPORTS - (len(self._programs) - index)
            undecided = [text for text in reports if min_count <= len(reports[text]) < _MIN_REPORTS]
            if not undecided:
                break
            if program not in self._baselines:
                official = [t.input for t in self._context.official_tests[:_CALIBRATION_TESTS]]
                self._baselines[program] = set().union(*self._run_probe(program, official))
            for text, names in zip(undecided, self._run_probe(program, undecided), strict=True):
                reports[text] += sorted(names - self._baselines[program])[:1]
        return {text: names[0] for text, names in reports.items() if len(names) >= _MIN_REPORTS}

    def _run_probe(self, program: Program, inputs: Sequence[str]) -> list[set[str]]:
        return list(map(_get_diagnostics, self._context.run_program(program, inputs, self._limits)))


def _instrument_program(program: Program) -> Program:
    source = program.source + _EPILOGUES[program.language]
    return Program(source, program.language, sanitized=program.language is Language.CPP)


def _get_diagnostics(run: Run) -> set[str]:
    names = {name for name in _DIAGNOSTICS if f"probe:{name}".encode() in run.stderr}
    return names | {_CRASH} if run.verdict is Verdict.RUNTIME_ERROR else names
