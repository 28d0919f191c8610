"""The kinds of candidate input, each a sequence of generation parameters."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count, cycle, product
from random import Random
from typing import TYPE_CHECKING

from codecontests.testgen.inputs.generation.distributions import (
    DISTRIBUTIONS,
    EXTREME_DISTRIBUTIONS,
    SHAPES,
)
from codecontests.testgen.inputs.generation.generation_parameters import (
    UNLIMITED,
    GenerationParameters,
)
from codecontests.testgen.inputs.generation.generator import GeneratedCase
from codecontests.testgen.inputs.generation.graphs import TREE_SHAPES
from codecontests.testgen.inputs.generation.multitest import CasePacker
from codecontests.testgen.inputs.notation.grammar import get_fields

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

_MAX_SIZES = (2, 3, 4, 5, 6, 6, 8, 8, 10, 10, 15, 20, 30, 50, 100, 1000)
_CASE_COUNTS = (1, 5, 30, 100, 100, 300, 300)
_ENUMERATION_LIMITS = (
    (2, 2),
    (3, 3),
    (4, 2),
    (4, 4),
    (5, 3),
    (8, 2),
    (6, 3),
    (5, 5),
    (12, 2),
    (6, 6),
)
"""(max_size, enumeration_width) for each successive exhaustive enumeration."""
_MAX_ENUMERATED_CASES = 1_200
_MAX_CONSECUTIVE_FAILURES = 25
"""Generation stops after this many consecutive failed or duplicate inputs."""
_MAXIMUM_PRESETS = (
    ("uniform", "", "random tree", "top"),
    ("top", "", "path", "top"),
    ("ramp", "sorted", "star", "mixed"),
    ("two values", "", "caterpillar", "top"),
    ("ramp", "reversed", "binary", "near top"),
    ("bottom", "", "broom", "top"),
    ("ends", "alternating", "path", "bottom"),
    ("up to n", "", "deep", "uniform"),
    ("primes", "", "spider", "primes"),
    ("near top", "runs", "star", "bottom"),
    ("ramp", "zigzag", "path", "uniform"),
    ("smooth", "periodic", "binary", "smooth"),
    ("powers", "sorted", "broom", "powers"),
    ("skewed", "", "deep", "mixed"),
)


class Kind(StrEnum):
    EXHAUSTIVE = "exhaustive"
    BOUNDARY = "boundary"
    SHAPE = "shape"
    RANDOM = "random"
    MAXIMUM = "maximum"


@dataclass(frozen=True, slots=True)
class Candidate:
    text: str
    method: str


type _Attempts = Iterator[Candidate | None]
"""None is a failed attempt."""


def generate_candidates(
    packer: CasePacker, kind: Kind, seed: int, max_bytes: int
) -> Iterator[Candidate]:
    """Yield distinct inputs of `kind` until no new ones are generated."""
    rng = Random(f"{kind}:{seed}")
    seen: set[str] = set()
    failure_count = 0
    for candidate in _GENERATORS[kind](packer, rng, max_bytes):
        if candidate and candidate.text not in seen:
            seen.add(candidate.text)
            failure_count = 0
            yield Candidate(candidate.text, f"{kind}:{candidate.method}")
        elif (failure_count := failure_count + 1) == _MAX_CONSECUTIVE_FAILURES:
            return


def build_strategy(packer: CasePacker, max_bytes: int) -> SearchStrategy[Candidate | None]:
    """Hypothesis draws the parameters and a seed, and shrinks toward one small case."""
    from hypothesis import strategies as st

    parameter_strategy = st.builds(
        GenerationParameters,
        max_size=st.sampled_from(_MAX_SIZES),
        distribution=st.sampled_from(("uniform", "uniform", "up to n", "up to 10", *DISTRIBUTIONS)),
        tree_shape=st.sampled_from(("random tree", "deep")),
        override_probability=st.sampled_from((0.0, 0.3, 1.0)),
        max_cases=st.sampled_from(_CASE_COUNTS),
        later_max_size=st.sampled_from((None, None, None, None, 4)),
    )
    return st.builds(
        lambda params, seed: _generate_candidate(packer, Random(seed), params, max_bytes),
        parameter_strategy,
        st.binary(min_size=8, max_size=8),
    )


def _generate_candidate(
    packer: CasePacker, rng: Random, params: GenerationParameters, max_bytes: int
) -> Candidate | None:
    size = f"size<={params.max_size}" if params.max_size < UNLIMITED else "largest"
    tree = params.tree_shape if packer.has_tree else ""
    method = ",".join(filter(None, (size, params.distribution, params.shape, tree)))
    text = packer.generate_file(rng, params, max_bytes)
    return Candidate(text, method) if text else None


def _generate_random(packer: CasePacker, rng: Random, max_bytes: int) -> _Attempts:
    """Pass seeded bytes to Hypothesis, whose own search depends on which modules are loaded."""
    from hypothesis import given, settings

    candidates: list[Candidate | None] = []

    @settings(database=None, deadline=None)
    @given(build_strategy(packer, max_bytes))
    def collect_candidate(candidate: Candidate | None) -> None:
        candidates.append(candidate)

    while True:
        collect_candidate.hypothesis.fuzz_one_input(rng.randbytes(256))  # type: ignore[attr-defined]
        yield candidates.pop() if candidates else None


def _generate_boundary(packer: CasePacker, rng: Random, max_bytes: int) -> _Attempts:
    for max_size, distribution in product((1, 2, 3), ("bottom", "top")):
        params = GenerationParameters(
            max_size,
            distribution,
            scalar_distribution=distribution,
            maximize_sizes=True,
            max_cases=1,
        )
        yield _generate_candidate(packer, rng, params, max_bytes)
    for max_size in cycle((1, 2, 3, 5, 2, 10, 3, 100)):
        params = GenerationParameters(
            max_size,
            rng.choice(EXTREME_DISTRIBUTIONS),
            scalar_distribution="ends",
            max_cases=rng.choice(_CASE_COUNTS),
        )
        yield _generate_candidate(packer, rng, params, max_bytes)


def _generate_shaped(packer: CasePacker, rng: Random, max_bytes: int) -> _Attempts:
    distributions = ("uniform", "up to n", "up to 10", "two values", "three values", "ramp", "ends")
    for shape, tree in zip(cycle(filter(None, SHAPES)), cycle(TREE_SHAPES), strict=False):
        params = GenerationParameters(
            rng.choice(_MAX_SIZES[3:]),
            rng.choice(distributions),
            shape,
            tree,
            override_probability=0.2,
        )
        yield _generate_candidate(
            packer, rng, replace(params, max_cases=rng.choice(_CASE_COUNTS[:-2])), max_bytes
        )


def _generate_maximum(packer: CasePacker, rng: Random, max_bytes: int) -> _Attempts:
    for index, (distribution, shape, tree, scalars) in zip(count(), cycle(_MAXIMUM_PRESETS)):
        params = GenerationParameters(
            UNLIMITED, distribution, shape, tree, scalars, maximize_sizes=True, max_cases=1
        )
        if index % 7 in (3, 5):
            params = replace(params, override_probability=0.5)
        if packer.max_cases > 1 and index % 7 == 2:
            params = replace(params, max_size=3, maximize_sizes=False, max_cases=UNLIMITED)
        elif not packer.sum_rules or index % 7 == 6:
            params = replace(
                params, max_cases=UNLIMITED if index % 2 or not packer.size_names else 10
            )
        yield _generate_candidate(packer, rng, params, max_bytes)


def _generate_exhaustive(packer: CasePacker, rng: Random, max_bytes: int) -> _Attempts:
    field_count = len(get_fields(packer.case_body))
    limits = list(_ENUMERATION_LIMITS)
    if not packer.size_names:
        max_width = round(_MAX_ENUMERATED_CASES ** (1 / field_count))
        limits += [(12, width) for width in (10, 30, 100, max_width) if width <= max_width]
    seen: set[str] = set()

    def enumerate_new_cases() -> Iterator[GeneratedCase]:
        for max_size, width in limits:
            for case in packer.enumerate_cases(
                GenerationParameters(max_size, enumeration_width=width),
                _MAX_ENUMERATED_CASES,
                max_bytes,
            ):
                if case.text not in seen:
                    seen.add(case.text)
                    yield case

    return (
        Candidate(text, "small cases")
        for text in packer.pack_cases(enumerate_new_cases(), max_bytes)
    )


_GENERATORS: dict[Kind, Callable[[CasePacker, Random, int], _Attempts]] = {
    Kind.EXHAUSTIVE: _generate_exhaustive,
    Kind.BOUNDARY: _generate_boundary,
    Kind.SHAPE: _generate_shaped,
    Kind.RANDOM: _generate_random,
    Kind.MAXIMUM: _generate_maximum,
}
