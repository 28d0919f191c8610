"""Construction of a model's body from a layout and its constraints."""

import operator
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product
from string import digits
from typing import Any

from codecontests.testgen.inputs.inference.constraints import (
    RULE_KINDS,
    Constraint,
    ConstraintKind,
    InferenceContext,
)
from codecontests.testgen.inputs.inference.layout import (
    Layout,
    LayoutNode,
    LayoutRow,
    QueryLines,
    RepeatedLines,
    Slot,
)
from codecontests.testgen.inputs.notation.expressions import (
    EVALUATION_ERRORS,
    INDEX,
    Expression,
    parse_expression,
)
from codecontests.testgen.inputs.notation.grammar import (
    Body,
    Bound,
    Cases,
    Domain,
    Field,
    InputLine,
    Integer,
    Mix,
    Node,
    Real,
    Repeat,
    Rule,
    Text,
    Word,
)
from codecontests.testgen.inputs.notation.text_format import expand_shapes


def build_body(context: InferenceContext, constraints: list[Constraint]) -> Body:
    return _BodyBuilder(context, constraints).build_body(context.layout)


@dataclass(slots=True)
class _BodyBuilder:
    context: InferenceContext
    constraints: list[Constraint]
    by_id: dict[str, Slot] = field(init=False)

    def __post_init__(self) -> None:
        self.by_id = {slot.id: slot for slot in self.context.slots}

    def build_body(self, layout: Layout) -> Body:
        nodes: list[Node] = []
        for node in layout:
            nodes.append(self._build_node(node))
            rules = (
                c.text
                for c in self.constraints
                if c.kind in RULE_KINDS and self._find_anchor(c) is node
            )
            nodes += map(Rule, dict.fromkeys(map(parse_expression, rules)))
        return tuple(nodes)

    def _build_node(self, node: LayoutNode) -> Node:
        match node:
            case LayoutRow():
                return InputLine(tuple(map(self._build_field, node.slots)))
            case QueryLines():
                variants = tuple(self.build_body((row,)) for row in node.rows)
                return Mix(parse_expression(node.count), variants)
            case RepeatedLines(cases=True):
                count = parse_expression(node.count) if node.count else None
                return Cases(self.build_body(node.body), count, node.last_line)
        return Repeat(parse_expression(node.count), self.build_body(node.body))

    def _find_anchor(self, constraint: Constraint) -> LayoutNode:
        """Return the layout node that the rule for `constraint` follows."""
        slot, path = constraint.slot, self.context.paths[constraint.slot]
        if constraint.kind is ConstraintKind.FILE_RULE and path:
            return path[0]
        if constraint.kind is ConstraintKind.BLOCK_RULE or (
            constraint.kind is ConstraintKind.LIST_RULE and not slot.count
        ):
            return self.context.get_block(slot) or self.context.rows[slot]
        return self.context.rows[slot]

    def _get_constraints(self, kind: ConstraintKind, slot: Slot) -> list[str]:
        return [c.text for c in self.constraints if c.kind is kind and c.slot is slot]

    def _build_field(self, slot: Slot) -> Field:
        return Field(
            slot.id, self._build_domain(slot), parse_expression(slot.count) if slot.count else None
        )

    def _build_domain(self, slot: Slot) -> Domain:
        tokens = self.context.tokens.get(slot, [])
        if shapes := self._get_constraints(ConstraintKind.SHAPES, slot):
            return expand_shapes(tuple(shapes[0].split()))
        words = self._get_constraints(ConstraintKind.WORDS, slot)
        if options := slot.keywords or " ".join(words[:1]).split():
            return Word(tuple(options))
        if slot in self.context.string_slots:
            alphabet = next(iter(self._get_constraints(ConstraintKind.ALPHABET, slot)), "")
            low, high = self._build_bounds(slot, list(map(len, tokens)))
            if alphabet == "numeral":
                return Text(low, high, digits, numeral=True)
            if not alphabet and high.guessed and len(set(tokens)) > 0 and not slot.fills_line:
                return Word(tuple(sorted(set(tokens))), guessed=True)
            letters = set(alphabet or "".join(tokens) or "a") | set(" " * slot.fills_line)
            return Text(low, high, "".join(sorted(letters)), not alphabet)
        if self.context.is_real(slot):
            decimals = max((len(token.partition(".")[2]) for token in tokens), default=0)
            return Real(*self._build_bounds(slot, list(map(float, tokens))), min(decimals, 9) or 2)
        return Integer(*self._build_bounds(slot, list(map(int, tokens))))

    def _build_bounds(self, slot: Slot, observed: list[Any]) -> tuple[Bound, Bound]:
        if slot.length:
            return (Bound(parse_expression(slot.length)),) * 2
        low = self._merge_bounds(ConstraintKind.LOW, slot)
        high = self._merge_bounds(ConstraintKind.HIGH, slot)
        if not low and (slot in self.context.string_slots or self._is_count(slot)):
            low = parse_expression(str(min([1, *observed])))
        guessed_high = (
            slot.count if not high and self._is_index_array(slot) else max(observed, default=1)
        )
        return (
            Bound(low or parse_expression(str(min(observed, default=1))), not low),
            Bound(high or parse_expression(str(guessed_high)), not high),
        )

    def _is_index_array(self, slot: Slot) -> bool:
        """Whether, in every test, the values of `slot` are between 1 and its length."""
        if (
            slot in self.context.string_slots
            or slot.count not in self.by_id
            or self.context.get_block(slot)
        ):
            return False
        values = list(map(float, self.context.tokens.get(slot, ())))
        sizes = list(map(int, self.context.tokens.get(self.by_id[slot.count], ())))
        limits = [size for size in sizes for _ in range(min(size, len(values)))]
        return min(values, default=0) == 1 and all(map(operator.le, values, limits))

    def _is_count(self, slot: Slot) -> bool:
        context = self.context
        counts = [text for other in context.slots for text in (other.count, other.length)]
        counts += [block.count for path in context.paths.values() for block in path]
        counts += [
            c.text
            for c in self.constraints
            if c.kind is ConstraintKind.HIGH and c.slot in context.string_slots
        ]
        return any(slot.id in parse_expression(count).names for count in counts if count)

    def _merge_bounds(self, side: ConstraintKind, slot: Slot) -> Expression | None:
        """Merge the stated bounds on `side` into one expression, omitting redundant ones."""
        stated = [_simplify_term(text) for text in self._get_constraints(side, slot)] or list(
            self._derive_bounds(side, slot)
        )
        tightest = max if side is ConstraintKind.LOW else min
        constants = [term for term in stated if not term.names]
        terms = list(dict.fromkeys(term for term in stated if term.names))
        inherited = {
            _simplify_term(text)
            for term in terms
            if (base := re.fullmatch(r"(\w+)(?: [-+] 1)?", term.text)) and base[1] in self.by_id
            for text in self._get_constraints(side, self.by_id[base[1]])
        }
        terms = [term for term in terms if term not in inherited]
        if constants:
            best = tightest(constants, key=lambda term: term.evaluate({}))
            loosest = [self._find_extremum(side, term) for term in terms]
            if not any(v is not None and tightest(v, best.evaluate({})) == v for v in loosest):
                terms.append(best)
        if len(terms) > 1:
            return parse_expression(f"{tightest.__name__}({', '.join(map(str, terms))})")
        return terms[0] if terms else None

    def _derive_bounds(self, side: ConstraintKind, slot: Slot) -> Iterator[Expression]:
        """Yield the bounds that rules imply: `n*m <= 100` and `sum(n) <= 100` imply n <= 100."""
        subject = self.context.get_bounded_term(slot)
        for constraint in self.constraints:
            rule = parse_expression(constraint.text) if constraint.kind in RULE_KINDS else None
            if rule and rule.operator in ("<=", "<", "==") and side is ConstraintKind.HIGH:
                left, right = rule.operands
                terms = re.split(
                    r" \+ |\*|^sum\(|\)$", left.text + ")" * left.text.startswith("len")
                )
                is_term = {subject, f"{subject}^2"} & set(terms)
                is_monotonic = is_term and not re.search("[-/%]", left.text)
                if is_monotonic and (maximum := self._find_extremum(side, right)) is not None:
                    yield parse_expression(str(int(maximum)))
            if rule and rule.operator == "<=" and side is ConstraintKind.LOW:
                left, right = rule.operands
                left = left.operands[0] if left.operator == "sum" else left
                if subject in right.text.split("*") and (self._find_extremum(side, left) or 0) > 0:
                    yield parse_expression("1")
            if (
                rule
                and constraint.kind is ConstraintKind.FILE_RULE
                and rule.operator == "<="
                and side is ConstraintKind.HIGH
            ):
                path = self.context.paths[constraint.slot]
                if path and path[0].count == subject and not rule.operands[1].names:
                    yield rule.operands[1]
            opposite = ConstraintKind.LOW if side is ConstraintKind.HIGH else ConstraintKind.HIGH
            if constraint.kind is opposite and re.fullmatch(
                rf"{re.escape(subject)}(?: [-+] 1)?", constraint.text
            ):
                value = self._find_extremum(side, parse_expression(constraint.slot.id))
                if value is not None and (side is ConstraintKind.HIGH or not self._is_count(slot)):
                    yield parse_expression(str(value))

    def _find_extremum(self, side: ConstraintKind, term: Expression, depth: int = 4) -> Any:
        """Return the minimum or maximum of `term`, or None if one of its names is unbounded."""
        if term.operator == "sum" and (slot := self.by_id.get(term.operands[0].text)):
            term = parse_expression(f"{slot.id}*({self.context.get_length(slot) or 1})")
        if not depth or INDEX in term.names or len(term.names) > 4:
            return None
        ranges = []
        for name in sorted(term.names):
            values = []
            for kind, tightest in ((ConstraintKind.LOW, max), (ConstraintKind.HIGH, min)):
                limits = (
                    self._find_extremum(kind, parse_expression(t), depth - 1)
                    for t in self._get_constraints(kind, self.by_id[name])
                )
                values.append(tightest((v for v in limits if v is not None), default=None))
            if values[side is ConstraintKind.HIGH] is None:
                return None
            ranges.append([value for value in values if value is not None])
        with suppress(*EVALUATION_ERRORS):
            corners = (dict(zip(sorted(term.names), c, strict=True)) for c in product(*ranges))
            text = re.sub(r"len\((\w+)\)|at\((\w+), -?\w+\)", r"\1\2", term.text)
            return (min if side is ConstraintKind.LOW else max)(
                map(parse_expression(text).evaluate, corners)
            )
        return None


def _simplify_term(text: str) -> Expression:
    """Parse `text`, and fold a sum of two constants such as `0 + 1`."""
    parsed = parse_expression(re.sub(r"^\((index) \+ 1\) - 1$", r"\1", text))
    if not parsed.names and re.fullmatch(r"-?\d+ [-+] \d+", parsed.text):
        return parse_expression(str(parsed.evaluate({})))
    return parsed
