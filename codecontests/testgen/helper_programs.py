"""A validator and a generator as programs, for a problem that has no full input model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import batched, cycle

from codecontests.testgen.context import GenerationContext
from codecontests.testgen.inputs import Candidate
from judge import Inputs, Limits, Program, Run, Verdict

SMALL, MEDIUM, MAXIMUM = "small", "medium", "maximum"
_LIMITS = Limits(cpu_seconds=10, memory_bytes=2**30, output_bytes=8 * 2**20)
_BATCH_SIZE = 20


@dataclass(frozen=True, slots=True)
class HelperPrograms:
    context: GenerationContext
    validator: Program | None = None
    """Exits with 0 if its standard input is a valid input."""
    generator: Program | None = None
    """Reads a seed and a size, and prints an input."""

    def find_invalid(self, inputs: Sequence[str]) -> set[str]:
        if not self.validator:
            return set()
        runs = zip(inputs, self._run_program(self.validator, inputs), strict=True)
        return {text for text, run in runs if run.verdict is Verdict.RUNTIME_ERROR}

    def generate_inputs(self, sizes: Sequence[str], count: int) -> Iterator[Candidate]:
        if not self.generator:
            return
        first_seed = self.context.settings.seed * 10**6
        arguments = zip(range(first_seed, first_seed + count), cycle(sizes))
        for batch in batched(arguments, _BATCH_SIZE, strict=False):
            runs = self._run_program(self.generator, [f"{seed} {size}\n" for seed, size in batch])
            for (seed, size), run in zip(batch, runs, strict=True):
                if run.verdict is Verdict.ACCEPTED and run.stdout.strip():
                    yield Candidate(run.stdout.decode(errors="replace"), f"generator:{size} {seed}")

    def _run_program(self, program: Program, inputs: Sequence[str]) -> tuple[Run, ...]:
        return self.context.run_jobs([(program, Inputs(tuple(inputs), _LIMITS))])[0]
