"""Formulas over a list: `a_1 < … < a_n`, `r_i < l_(i+1)`, `a_i ≠ a_j`, `a_ij = a_ji`."""

import re
from dataclasses import dataclass
from itertools import product

from codecontests.testgen.inputs.inference.comparisons import add_comparison
from codecontests.testgen.inputs.inference.constraints import (
    CONSUMED,
    ConstraintKind,
    InferenceContext,
)
from codecontests.testgen.inputs.inference.formulas import NAME, parse_term
from codecontests.testgen.inputs.inference.layout import Slot

_ORDERS = {"<": "increasing", "≤": "nondecreasing", ">": "decreasing", "≥": "nonincreasing"}
_REVERSE_SIGN = str.maketrans("<≤>≥", ">≥<≤")
_LAST = r"_?(?:i,(?=\w))?(?:\([^()]*\)|\w+(?: ?[-+] ?1\b|[-+][a-z]\b)?)"
_SEQUENCE = re.compile(
    r"\b([A-Za-z]+)_?(?:i[_,]?)?[012] ?([<≤>≥+,]) ?(?:\1_?(?:i[_,]?)?\d ?\2? ?)*… ?\2? ?"
    rf"(?:\1{_LAST} ?\2 ?(?=\1_))?\1{_LAST}"
)
_ELEMENT = r"\b([A-Za-z]+?)_?\(?[ij](?: ?([-+]) ?1\b)?\)?"
_ADJACENT = re.compile(rf"(?={_ELEMENT} ?([<≤>≥]) ?({_ELEMENT})(?!\w| ?[-+*]))")
_DIAGONAL = re.compile(r"\b([A-Za-z])_?\(?ii\)? ?= ?(-? ?\d)\b")
_SYMMETRIC = re.compile(r"\b([A-Za-z])_?ij ?= ?\1_?ji\b")
_UNEQUAL = re.compile(
    r"\b([A-Za-z]+)_?[ik] ?≠ ?\1_?[jl]\b(?: or ([A-Za-z]+)_?[ik] ?≠ ?\2_?[jl]\b)?"
    r"|\((\w)_?i, ?(\w)_?i(?:, ?(\w)_?i)?\) ?≠ ?\(\3_?j, ?\4_?j(?:, ?\5_?j)?\)"
)
_UNEQUAL_POINTS = re.compile(r"\(([A-Za-z]\w*), ?(\w+)\) ?≠ ?\((\w+), ?(\w+)\)")
_UNEQUAL_PAIR = re.compile(rf"(?<=[≤<] )({NAME}) ?≠ ?({NAME})(?= ?[≤<])")
_INDICES = re.compile(r"(?:1 ?≤ ?)?\b(?:i ?[≠<] ?j|k ≠ l)\b(?: ?≤ ?\w+)?")


def extract_sequence_constraints(context: InferenceContext) -> str:
    """Return the Input section with each parsed formula replaced by a single element."""
    extractor = _SequenceExtractor(context, context.remaining_text)
    for pattern, extract in (
        (_SEQUENCE, extractor.extract_sequence),
        (_ADJACENT, extractor.extract_adjacent),
        (_UNEQUAL, extractor.extract_distinct),
        (_UNEQUAL_POINTS, extractor.extract_unequal_points),
        (_UNEQUAL_PAIR, extractor.extract_unequal_pair),
        (_SYMMETRIC, extractor.extract_symmetric),
        (_DIAGONAL, extractor.extract_diagonal),
        (_INDICES, extractor.remove_index_ranges),
    ):
        for match in pattern.finditer(extractor.text):
            extract(match)
    return extractor.text


@dataclass(slots=True)
class _SequenceExtractor:
    context: InferenceContext
    text: str

    def extract_sequence(self, match: re.Match[str]) -> None:
        context, element = self.context, f"{match[1]}_i"
        if match[2] in _ORDERS:
            self._add_list_rule(match, _ORDERS[match[2]] + "({})", match[1])
        if match[2] in "<≤" and (first := re.search(r"(\d) ?= ?$", self.text[: match.start()])):
            self._replace_span(*first.span(), f"{first[1]}≤")
            self._add_list_rule(match, f"min({{}}) == {first[1]}", match[1])
        last = re.compile(r" ?=").match(self.text, match.end())
        if (
            last
            and match[2] in "<≤"
            and (maximum := parse_term(self.text, last.end(), context.is_name))
        ):
            self._replace_span(*last.span(), "≤")
            for rule, slots in context.bind_names(
                f"max({{{element}}}) == {maximum.text}", last.end()
            ):
                context.add_list_rule(slots[0], rule, match[0])
        self._replace_span(*match.span(), f"sum({element})" if match[2] == "+" else element)
        if match[2] in ",+":
            context.replace_text(*match.span(), element)

    def extract_adjacent(self, match: re.Match[str]) -> None:
        """Extract the order of a list, or that each segment starts after the previous one ends."""
        left, left_step, sign, _, right, right_step = match.groups()
        if bool(left_step) == bool(right_step):
            return
        if left_step == "+" or right_step == "-":
            left, sign, right = right, sign.translate(_REVERSE_SIGN), left
        source = self.text[match.start() : match.end(4)]
        columns = [self.context.resolve_name(f"{name}_i", match.start()) for name in (right, left)]
        if left == right:
            self._add_list_rule(match, _ORDERS[sign] + "({})", left, source=source)
        elif sign in "<≤" and all(columns) and self._are_segment(columns[0][0], columns[1][0]):
            self._add_list_rule(
                match, f"apart({{}}, {int(sign == '<')})", right, left, source=source
            )
        else:
            return
        self._replace_span(match.start(), match.end(4), f"{match[1]}_i")

    def extract_distinct(self, match: re.Match[str]) -> None:
        self._add_list_rule(match, "distinct({})", *filter(None, match.groups()))
        self._replace_span(*match.span(), CONSUMED)

    def extract_unequal_points(self, match: re.Match[str]) -> None:
        terms = [parse_term(part, 0, self.context.is_name) for part in match.groups()]
        if all(terms) and "_j" not in match[0]:
            rule = "{0} != {2} or {1} != {3}".format(*(term.text for term in terms if term))
            for text, slots in self.context.bind_names(rule, match.start()):
                self.context.add_rule(self.context.get_last_slot(slots), text, match[0])
            self._replace_span(*match.span(), CONSUMED)

    def extract_unequal_pair(self, match: re.Match[str]) -> None:
        add_comparison(
            self.context, f"{{{match[1]}}}", "≠", f"{{{match[2]}}}", match.start(), match[0]
        )
        self._replace_span(*match.span(), f"{match[1]},{match[2]}")

    def extract_symmetric(self, match: re.Match[str]) -> None:
        for slot in self._find_matrices(match):
            self.context.add_constraint(
                ConstraintKind.BLOCK_RULE, slot, f"symmetric({slot.id})", match[0]
            )
            self._replace_span(*match.span(), CONSUMED)

    def extract_diagonal(self, match: re.Match[str]) -> None:
        value = match[2].replace(" ", "")
        for slot in self._find_matrices(match):
            literal = repr(value) if slot in self.context.string_slots else value
            self.context.add_constraint(
                ConstraintKind.BLOCK_RULE, slot, f"diagonal({slot.id}) == {literal}", match[0]
            )
            self._replace_span(*match.span(), CONSUMED)

    def remove_index_ranges(self, match: re.Match[str]) -> None:
        if not self.context.resolve_name("j"):
            self._replace_span(*match.span(), "")
            self.context.replace_text(*match.span(), "")

    def _are_segment(self, left: Slot, right: Slot) -> bool:
        row = self.context.rows[left].slots
        return right in row and row.index(right) == row.index(left) + 1 and not left.count

    def _find_matrices(self, match: re.Match[str]) -> list[Slot]:
        squares = list(filter(self.context.is_square, self.context.slots))
        return [s for s in squares if s in self.context.resolve_name(match[1])] or squares[:1]

    def _replace_span(self, start: int, end: int, replacement: str) -> None:
        self.context.consume_span(start, end)
        self.text = self.text[:start] + replacement.ljust(end - start) + self.text[end:]

    def _add_list_rule(
        self, match: re.Match[str], rule: str, *stems: str, source: str = ""
    ) -> None:
        lists = [self.context.resolve_name(f"{name}_i", match.start()) for name in stems]
        for slots in product(*lists):
            names = ", ".join(slot.id for slot in slots)
            self.context.add_list_rule(slots[-1], rule.format(names), source or match[0])
