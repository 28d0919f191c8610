"""Complete input files: one test case, or as many as the limits allow."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, cycle, islice
from random import Random

from codecontests.testgen.inputs.generation.distributions import DISTRIBUTIONS
from codecontests.testgen.inputs.generation.domains import GenerationFailure, get_integer_bounds
from codecontests.testgen.inputs.generation.generation_parameters import (
    ExhaustiveRandom,
    GenerationParameters,
)
from codecontests.testgen.inputs.generation.generator import (
    MAX_DISTINCT_ITERATIONS,
    CaseGenerator,
    GeneratedCase,
    SizeLimitExceeded,
    find_size_names,
)
from codecontests.testgen.inputs.generation.sum_limits import SumLimits
from codecontests.testgen.inputs.notation.expressions import (
    EVALUATION_ERRORS,
    INDEX,
    Expression,
    match_sum_limit,
)
from codecontests.testgen.inputs.notation.grammar import (
    Body,
    Cases,
    InputLine,
    Rule,
    get_fields,
    get_rules,
    walk_nodes,
)
from codecontests.testgen.inputs.notation.validation import merge_scopes

_MAX_ATTEMPTS = 30
_DEFAULT_MAX_CASES = 20
"""The maximum number of cases in a file whose statement sets no limit."""
_FRAMING_BYTES = 30


@dataclass(frozen=True, slots=True)
class CasePacker:
    case_body: Body
    size_names: frozenset[str]
    min_cases: int = 1
    max_cases: int = 1
    has_case_count: bool = False
    """Whether the file starts with the number of cases."""
    last_line: str = ""
    sum_rules: Body = ()

    @staticmethod
    def from_body(body: Body) -> CasePacker:
        layout = [node for node in body if not isinstance(node, Rule)]
        sum_rules = tuple(node for node in body if isinstance(node, Rule))
        single_case = CasePacker(body, find_size_names(body))
        if not all(match_sum_limit(rule.condition) for rule in sum_rules):
            return single_case
        match layout:
            case [Cases(count=None) as cases]:
                names, last_line = find_size_names(cases.body), cases.last_line
                return CasePacker(
                    cases.body, names, 1, _DEFAULT_MAX_CASES, False, last_line, sum_rules
                )
            case [InputLine(fields=[counter]), Cases() as cases] if (
                str(cases.count) == counter.name
            ):
                low, high = get_integer_bounds(counter, {})
                packer = CasePacker(
                    cases.body, find_size_names(cases.body), max(1, low), high, True, "", sum_rules
                )
                return packer if packer._is_case_independent() else single_case
        return single_case

    @property
    def has_tree(self) -> bool:
        rules = (node.condition for node in walk_nodes(self.case_body) if isinstance(node, Rule))
        return any(rule.operator in ("tree", "parents", "rooted", "connected") for rule in rules)

    def _is_case_independent(self) -> bool:
        """Whether a case can be generated before the number of cases is known."""
        fields = get_fields(self.case_body)
        terms = [b.value for field in fields for b in field.bounds] + get_rules(self.case_body)
        return all(term.names <= {field.name for field in fields} | {INDEX} for term in terms)

    def generate_file(
        self, rng: Random, params: GenerationParameters, max_bytes: int
    ) -> str | None:
        """Return an input of at most `max_bytes`, or None if generation fails."""
        case_count = max(self.min_cases, min(self.max_cases, params.max_cases))
        cases = self._generate_cases(rng, params, case_count, max_bytes - _FRAMING_BYTES)
        if case_count > MAX_DISTINCT_ITERATIONS:
            cases = cycle(islice(cases, MAX_DISTINCT_ITERATIONS))
        return next(self.pack_cases(islice(cases, case_count), max_bytes), None)

    def enumerate_cases(
        self, params: GenerationParameters, max_attempts: int, max_bytes: int
    ) -> Iterator[GeneratedCase]:
        """Yield the valid cases among the first `max_attempts` choice sequences."""
        rng = ExhaustiveRandom()
        generator = CaseGenerator(rng, params, self.size_names, max_bytes - _FRAMING_BYTES)
        for _ in range(max_attempts):
            with suppress(GenerationFailure, SizeLimitExceeded):
                yield generator.generate_body(self.case_body, {}, [])
            if not rng.advance_sequence():
                return

    def pack_cases(self, cases: Iterable[GeneratedCase], max_bytes: int) -> Iterator[str]:
        """Yield files that contain `cases` in order, each as full as the limits allow."""
        batch, size, limits = list[GeneratedCase](), _FRAMING_BYTES, self._create_limits()
        for case in cases:
            if self.last_line and case.text.split("\n", 1)[0] == self.last_line:
                continue
            costs = limits.compute_costs(case.scope)
            if size + len(case.text) > max_bytes or not limits.has_capacity(costs):
                yield from self._format_file(batch)
                batch, size, limits = [], _FRAMING_BYTES, self._create_limits()
            batch.append(case)
            size += len(case.text)
            limits.deduct_costs(costs)
            if len(batch) == self.max_cases:
                yield from self._format_file(batch)
                batch, size, limits = [], _FRAMING_BYTES, self._create_limits()
        yield from self._format_file(batch)

    def _create_limits(self) -> SumLimits:
        return SumLimits(get_rules(self.sum_rules), self.case_body, {})

    def _format_file(self, batch: list[GeneratedCase]) -> Iterator[str]:
        rules = get_rules(self.sum_rules)
        names = {name for rule in rules for name in rule.names} & {*batch[0].scope} if batch else ()
        lists = merge_scopes(names, [case.scope for case in batch])
        if len(batch) >= self.min_cases and all(rule.is_satisfied(lists) for rule in rules):
            header = [f"{len(batch)}\n"] if self.has_case_count else []
            footer = [self.last_line + "\n"] if self.last_line else []
            yield "".join(chain(header, (case.text for case in batch), footer))

    def _generate_cases(
        self, rng: Random, params: GenerationParameters, case_count: int, max_bytes: int
    ) -> Iterator[GeneratedCase]:
        limits = self._create_limits()
        split_evenly = params.maximize_sizes and params.later_max_size is None
        caps = limits.get_caps(case_count if split_evenly else 1)
        case_bytes = max_bytes // case_count if split_evenly and case_count < 50 else max_bytes
        generator = CaseGenerator(rng, params, self.size_names, case_bytes)
        for _ in range(case_count):
            if not (case := self._generate_case(generator, caps)):
                return
            yield case
            if params.later_max_size:
                generator.params = replace(
                    generator.params, max_size=params.later_max_size, maximize_sizes=False
                )

    def _generate_case(
        self, generator: CaseGenerator, caps: list[Expression]
    ) -> GeneratedCase | None:
        """Retry an oversized case with a smaller `max_size`, and an invalid one relaxed."""
        requested = generator.params
        for attempt in range(_MAX_ATTEMPTS):
            try:
                case = generator.generate_body(self.case_body, {}, caps)
            except SizeLimitExceeded as error:
                max_size = min(
                    generator.params.max_size, generator.largest_size, generator.remaining_bytes
                )
                max_size = max(1, int(max_size * min(0.7, error.factor**-0.5)))
                requested = replace(requested, max_size=max_size)
                generator.params = replace(generator.params, max_size=max_size)
            except (GenerationFailure, *EVALUATION_ERRORS):
                effective = replace(
                    generator.params,
                    max_size=min(generator.params.max_size, generator.largest_size + 9),
                )
                generator.params = _relax_parameters(generator.rng, effective, attempt)
            else:
                generator.params = requested
                return case
        return None


def _relax_parameters(
    rng: Random, params: GenerationParameters, attempt: int
) -> GenerationParameters:
    """Reduce a large `max_size`, for which failures are slow, and increase a small one."""
    if attempt == 0:
        return params
    if params.max_size > 100:
        max_size = params.max_size if attempt < 3 else min(params.max_size, 10**6) // 8
    else:
        max_size = params.max_size + 1
    distribution = rng.choice(("uniform", rng.choice(list(DISTRIBUTIONS))))
    maximize_sizes = params.maximize_sizes and attempt < 2
    return replace(
        params,
        max_size=max_size,
        distribution=distribution,
        shape="",
        scalar_distribution="mixed",
        maximize_sizes=maximize_sizes,
    )
