"""The sources of candidate inputs: the input model, mutation, and a generator program."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from codecontests.errors import InputError
from codecontests.problem import Problem
from codecontests.testgen.helper_programs import MAXIMUM, MEDIUM, SMALL, HelperPrograms
from codecontests.testgen.inputs import Candidate, InputModel, Kind, infer_model, parse_model
from codecontests.testgen.invariants import infer_invariants
from codecontests.testgen.mutation import generate_mutants

_MAX_SMALL_BYTES = 20_000
_KIND_WEIGHTS = {Kind.EXHAUSTIVE: 2, Kind.BOUNDARY: 2, Kind.SHAPE: 3, Kind.RANDOM: 10}
_MUTATION_WEIGHT = 2
_GENERATOR_WEIGHT = 10


def load_input_model(problem: Problem) -> InputModel | None:
    """The problem's stored input model, or else an inferred one. Either accepts official tests."""
    if not problem.input_model:
        return infer_model(problem)
    try:
        model = parse_model(problem.input_model)
    except InputError as error:
        raise InputError(f"the input model of {problem.name}: {error}") from error
    for test_number, test in enumerate(problem.public_tests + problem.private_tests, 1):
        if reason := model.violation(test.input):
            raise InputError(
                f"the input model of {problem.name} rejects official test {test_number}: {reason}"
            )
    return model


def can_refute(model: InputModel | None, problem: Problem) -> bool:
    return model is not None and model.can_refute(len(problem.public_tests + problem.private_tests))


@dataclass(frozen=True, slots=True)
class CandidateSource:
    official_inputs: tuple[str, ...]
    model: InputModel | None
    helpers: HelperPrograms
    seed: int
    model_generates: bool = True
    """False once the model's inputs have proved invalid. It still validates."""

    @property
    def inputs_are_valid(self) -> bool:
        """Whether the candidates are valid by construction."""
        return self.model is not None and self.model.full

    def generate_small(self, count: int) -> Iterator[Candidate]:
        """Up to `count` inputs. The kinds are interleaved, so that a short prefix has them all."""
        streams = [
            (self._generate_mutants(count), _MUTATION_WEIGHT),
            (self.helpers.generate_inputs((SMALL, MEDIUM), count), _GENERATOR_WEIGHT),
        ]
        for kind, weight in _KIND_WEIGHTS.items():
            streams.append((self._generate_from_model(kind, count, _MAX_SMALL_BYTES), weight))
        return islice(_interleave(streams), count)

    def generate_large(self, count: int, max_bytes: int) -> list[Candidate]:
        generated = self.helpers.generate_inputs((MAXIMUM,), count)
        streams = [
            ((candidate for candidate in generated if len(candidate.text) <= max_bytes), 1),
            (self._generate_from_model(Kind.MAXIMUM, count, max_bytes), 1),
        ]
        return list(islice(_interleave(streams), count))

    def find_invalid(self, inputs: Sequence[str]) -> set[str]:
        """The inputs that the model or the validator rejects."""
        invalid = {text for text in inputs if self.model and self.model.violation(text)}
        return invalid | self.helpers.find_invalid([text for text in inputs if text not in invalid])

    def _generate_from_model(self, kind: Kind, count: int, max_bytes: int) -> Iterator[Candidate]:
        if self.model and self.model_generates:
            yield from self.model.candidates(kind, seed=self.seed, count=count, max_bytes=max_bytes)

    def _generate_mutants(self, count: int) -> Iterator[Candidate]:
        parents = [text for text in self.official_inputs if len(text) <= _MAX_SMALL_BYTES]
        invariants = infer_invariants(parents)

        def is_valid(text: str) -> bool:
            if self.model and self.model.violation(text):
                return False
            return self.inputs_are_valid or invariants.accepts(text)

        for text in generate_mutants(parents, invariants, is_valid, Random(self.seed), count):
            yield Candidate(text, "mutation")


def _interleave(streams: Sequence[tuple[Iterator[Candidate], int]]) -> Iterator[Candidate]:
    """Weighted round robin over (stream, weight) pairs."""
    while batch := [item for stream, weight in streams for item in islice(stream, weight)]:
        yield from batch
