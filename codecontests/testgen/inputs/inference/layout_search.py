"""Uniform-cost search for the most plausible layout that matches every example.

A transition interprets a passage as a line, as repeated lines or as the start of a block, skips the
passage, or closes a block. Transitions that an example does not match are pruned.
"""

import heapq
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count

from codecontests.testgen.inputs.inference.layout import (
    Cursor,
    Layout,
    LayoutNode,
    LayoutRow,
    QueryLines,
    RepeatedLines,
    create_cursor,
    match_layout,
    strip_subscript,
    walk_rows,
)
from codecontests.testgen.inputs.inference.line_candidates import SymbolTable, propose_rows
from codecontests.testgen.inputs.inference.query_formats import infer_query_rows
from codecontests.testgen.inputs.inference.segmentation import Passage
from codecontests.testgen.inputs.inference.variables import DECLARED, MENTIONED
from codecontests.testgen.inputs.notation.expressions import INDEX

_MAX_STATES = 300
_MAX_COST = 12
_MAX_DEPTH = 3
_CASES = re.compile(
    r"(?:number|amount) of (?:\w+ ){0,2}?(?:test|case|data ?set|sets|scenario)|test ?cases"
    r"|data ?sets",
    re.I,
)
_CASE_COUNT = re.compile(
    r"number of (?:the )?(?:test|case|data ?set)\w*(?! (?:cases )?(?:is|does|will|in))"
)
_UNTIL_TERMINATOR = re.compile(
    r"end of (?:the )?(?:input|file)|EOF|terminat|(?:multiple|several|sequence of) (?:data|test)"
    r"|input ends|last line of the (?:file|input)",
    re.I,
)

type Cursors = tuple[Cursor | None, ...]
"""One cursor per example; None if the example has zero iterations of the open block."""


@dataclass(frozen=True, slots=True)
class _SearchState:
    cursors: Cursors
    passage_index: int = 0
    layout: Layout = ()
    symbols: SymbolTable = field(default_factory=SymbolTable)
    block: RepeatedLines | None = None
    """The open block, with an empty body."""
    outer: _SearchState | None = None
    lines_read: int = 0
    """The number of lines that the current passage has produced."""

    @property
    def active_cursors(self) -> list[Cursor]:
        return [cursor for cursor in self.cursors if cursor]

    @property
    def key(self) -> object:
        """States with equal keys have the same transitions, so only the first is expanded."""
        positions = tuple(cursor and cursor.line_index for cursor in self.cursors)
        enclosing = (
            (self.outer.key, self.block, _get_signature(self.layout)) if self.outer else None
        )
        visible = tuple(slot.name for slot in self.symbols.visible)
        return self.passage_index, bool(self.lines_read), positions, visible, enclosing

    @property
    def open_counts(self) -> list[str]:
        return [*self.outer.open_counts, self.block.count] if self.outer and self.block else []


type Transition = tuple[float, Callable[[], _SearchState | None]]
"""A cost, and a function that computes the next state when the transition is dequeued."""


def find_layout(
    text: str, passages: list[Passage], tests: Sequence[str], story: str
) -> tuple[float, Layout] | None:
    """Return the layout with the lowest cost, as (cost, layout)."""
    search = _LayoutSearch(text, passages, story)
    order = count()
    starts = search.propose_initial(_SearchState(tuple(map(create_cursor, tests))))
    queue = sorted((cost, next(order), apply_step) for cost, apply_step in starts)
    visited: set[object] = set()
    while queue and len(visited) < _MAX_STATES:
        cost, _, apply_step = heapq.heappop(queue)
        if not (state := apply_step()) or state.key in visited:
            continue
        visited.add(state.key)
        finished = not state.outer and not any(cursor.line for cursor in state.active_cursors)
        if finished and state.layout and state.passage_index >= len(passages):
            return cost, state.layout
        for step_cost, apply_step in search.propose_transitions(state):
            if cost + step_cost <= _MAX_COST:
                heapq.heappush(queue, (cost + step_cost, next(order), apply_step))
    return None


@dataclass(frozen=True, slots=True)
class _LayoutSearch:
    text: str
    passages: list[Passage]
    story: str

    def propose_initial(self, state: _SearchState) -> Iterator[Transition]:
        yield 0, lambda: state
        last_lines = {" ".join(cursor.lines[-1]) for cursor in state.active_cursors}
        cost = (
            1.5 if _UNTIL_TERMINATOR.search(self.text) and not _CASE_COUNT.search(self.text) else 7
        )
        if len(last_lines) == 1 and re.fullmatch(
            r"(?:(?:0|-1|#|\.|END|end|-)(?: |$))+", min(last_lines)
        ):
            block = RepeatedLines("", (), True, min(last_lines))
            yield cost - 1.4, partial(_open_block, state, block)
        yield cost, partial(_open_block, state, RepeatedLines("", (), True))

    def propose_transitions(self, state: _SearchState) -> Iterator[Transition]:
        past_end = state.passage_index >= len(self.passages)
        passage = Passage((len(self.text),) * 2) if past_end else self.passages[state.passage_index]
        if state.block and state.layout:
            cost = 0 if past_end else 0.8 if state.block.cases else 0.2
            cost += 0.3 * (len(state.layout) == 1 and not state.block.cases)
            yield cost, partial(_close_block, state)
        if not past_end:
            skip = partial(replace, state, passage_index=state.passage_index + 1, lines_read=0)
            yield self._compute_skip_cost(state, passage), skip
        if not any(cursor.line for cursor in state.active_cursors) and not passage.line_counts:
            return
        yield from self._propose_blocks(state, passage)
        penalty = 2.5 * past_end + self._compute_reread_cost(state, passage)
        for cost, apply_step in self._propose_lines(state, passage):
            yield cost + penalty, apply_step
        for following in self.passages[state.passage_index + 1 :][:1]:
            if any(mention.count for mention in following.mentions):
                span = (passage.span[0], following.span[1])
                mentions = passage.mentions + following.mentions
                advanced = replace(state, passage_index=state.passage_index + 1)
                merged = self._propose_lines(advanced, Passage(span, mentions, passage.line_counts))
                yield from ((cost + penalty + 0.8, apply_step) for cost, apply_step in merged)

    def _compute_skip_cost(self, state: _SearchState, passage: Passage) -> float:
        stems = {strip_subscript(slot.name) for slot in state.symbols.declared}
        new_mentions = [
            m
            for m in state.symbols.find_new_mentions(passage)
            if not m.name or strip_subscript(m.name) not in stems
        ]
        if state.lines_read:
            return 0.4 * any(mention.rank == DECLARED and mention.name for mention in new_mentions)
        best_rank = min((mention.rank for mention in new_mentions), default=MENTIONED)
        return 2.5 if best_rank == DECLARED else 1.5 if best_rank < MENTIONED else 0.3

    def _compute_reread_cost(self, state: _SearchState, passage: Passage) -> float:
        if not state.lines_read:
            return 0
        if any(
            term.isdigit() and state.lines_read < int(term) <= 4 for term in passage.line_counts
        ):
            return 0
        return (
            0.6 if any(m.rank < MENTIONED for m in state.symbols.find_new_mentions(passage)) else 2
        )

    def _propose_counts(self, state: _SearchState, passage: Passage) -> dict[str, float]:
        """Map each possible repetition count of the lines of `passage` to its cost."""
        penalty = 1.0 if passage.plural else 2.2
        counts = {term: penalty + cost for cost, term in state.symbols.guess_counts()}
        if state.passage_index:
            previous = self.passages[min(state.passage_index, len(self.passages)) - 1]
            counts |= {state.symbols.resolve_term(term): 0.7 for term in previous.line_counts}
        for index, term in reversed(list(enumerate(passage.line_counts))):
            counts[state.symbols.resolve_term(term)] = 0.2 * index + 0.3 * term.isdigit()
        of_strings = re.search("strings|words", self.text[slice(*passage.span)])
        if (
            of_strings
            and passage.value_count
            and passage.value_count > 1
            and not passage.line_counts
        ):
            counts[str(passage.value_count)] = 1.4
        unusable = ("", *state.open_counts)
        return {term: cost for term, cost in counts.items() if term not in unusable}

    def _propose_blocks(self, state: _SearchState, passage: Passage) -> Iterator[Transition]:
        if len(state.open_counts) == _MAX_DEPTH:
            return
        counts = {term: cost + 0.2 for term, cost in self._propose_counts(state, passage).items()}
        counts |= {
            group: 0.1
            for term in counts
            if (group := _get_group_count(term)) != "?"
            and counts[term] < 0.5
            and group not in state.open_counts
        }
        if counter := self._find_case_counter(state):
            counts[counter] = -0.3
        for term, cost in counts.items():
            sizes = [cursor.evaluate_count(term) for cursor in state.active_cursors]
            if cost < 2.5 and None not in sizes and any(sizes):
                yield cost, partial(_open_block, state, RepeatedLines(term, (), term == counter))

    def _find_case_counter(self, state: _SearchState) -> str:
        match state.layout:
            case (LayoutRow(slots=(slot, *others)),) if not state.outer and not slot.count:
                description = self.text[slot.span[0] : slot.span[1] + 60]
                queries = not others and re.search(
                    "number of (?:the )?(?:queries|games)", description
                )
                conventional = not others and slot.name in ("t", "T") and "number of" in description
                return slot.id if queries or conventional or _CASES.search(description) else ""
        return ""

    def _propose_lines(self, state: _SearchState, passage: Passage) -> Iterator[Transition]:
        symbols = state.symbols
        line = max((cursor.line for cursor in state.active_cursors), key=len)
        stated = [symbols.resolve_term(term) for term in passage.line_counts]
        pending = [
            term
            for term in stated
            if term and {term, _get_group_count(term)}.isdisjoint(state.open_counts)
        ]
        single_line_cost = (
            0 if not pending else 0.2 if pending[0].isdigit() else 0.5 if state.outer else 1.5
        )
        mismatch_cost = self._compute_mismatch_cost(line, passage)
        candidates = [
            (cost + mismatch_cost + _is_sized_by_cases(state, row), row)
            for cost, row in propose_rows(passage, symbols, line, self.text)
        ]
        for cost, row in candidates:
            yield cost + single_line_cost, partial(_append_lines, state, row)
        for mention in symbols.find_new_mentions(passage):
            if term := mention.count and symbols.resolve_term(mention.count):
                column = LayoutRow((symbols.create_slot(mention, passage.span),))
                yield 0.9, partial(_append_lines, state, RepeatedLines(term, (column,)))
        counter = self._find_case_counter(state)
        for term, penalty in self._propose_counts(state, passage).items():
            lines = _peek_lines(state, term)
            if lines is None or (not lines and term not in stated):
                continue
            first = lines[0] if lines else ["0"] * (passage.value_count or 2)
            rows = candidates if first == line else propose_rows(passage, symbols, first, self.text)
            for cost, row in rows:
                block = RepeatedLines(term, (row,), term == counter)
                yield cost + penalty, partial(_append_lines, state, block)
            if penalty < 1.5 and 0 < len({line[0] for line in lines}) < 9:
                yield penalty - 0.1, partial(self._append_queries, state, passage, term, lines)

    def _append_queries(
        self, state: _SearchState, passage: Passage, term: str, lines: list[list[str]]
    ) -> _SearchState | None:
        """Append query lines, and skip the passages that describe their formats."""
        rows = infer_query_rows(self.text, passage.span, self.story, state.symbols, lines)
        declared = [m for m in state.symbols.find_new_mentions(passage) if m.rank == DECLARED]
        defined_in_story = all(row.slots[0].span == passage.span for row in rows)
        if not any(row.slots[1:] for row in rows) or (
            defined_in_story and {len(declared)} == set(map(len, lines))
        ):
            return None
        last = max(row.slots[0].span[0] for row in rows)
        indices = [index for index, other in enumerate(self.passages) if other.span[0] <= last]
        advanced = replace(state, passage_index=max(indices, default=state.passage_index))
        return _append_lines(advanced, QueryLines(term, rows))

    def _compute_mismatch_cost(self, line: list[str], passage: Passage) -> float:
        """Penalize a `line` of words where `passage` describes only integers, or no line at all."""
        passage_text = self.text[passage.span[0] : passage.span[1]]
        only_integers = "integer" in passage_text and not re.search(
            "string|char|letter|word|name", passage_text
        )
        describes_no_line = not passage.mentions and re.search(
            r"(?:multiple|several|more) test", passage_text
        )
        return 2 * bool(
            describes_no_line or (only_integers and not any(re.match(r"-?\d", w) for w in line))
        )


def _is_sized_by_cases(state: _SearchState, row: LayoutRow) -> bool:
    """The number of test cases is rarely the length of a list in one of them."""
    cases = state.block.count if state.block and state.block.cases else ""
    return bool(cases) and any(cases in (slot.count, slot.length) for slot in row.slots)


def _get_group_count(count: str) -> str:
    """Return `n` for `2*n`, since those lines are often n groups of two; else "?"."""
    match = re.fullmatch(r"[2-4]\*(\w+)", count)
    return match[1] if match else "?"


def _get_signature(layout: Layout) -> tuple[object, ...]:
    return tuple(
        (*(block.count for block in path), *((s.count, s.length, s.fills_line) for s in row.slots))
        for row, path in walk_rows(layout)
    )


def _peek_lines(state: _SearchState, count: str) -> list[list[str]] | None:
    """Return the next `count` lines of every example, or None if one has too few."""
    lines: list[list[str]] = []
    for cursor in state.active_cursors:
        size = cursor.evaluate_count(count)
        if size is None or size > len(cursor.lines) - cursor.line_index:
            return None
        lines += cursor.lines[cursor.line_index : cursor.line_index + size]
    return lines


def _append_lines(state: _SearchState, node: LayoutNode) -> _SearchState | None:
    if not (after := _append_node(state, node)):
        return None
    symbols = state.symbols.with_slots(
        *(slot for row, _ in walk_rows((node,)) for slot in row.slots)
    )
    if not isinstance(node, LayoutRow):
        symbols = SymbolTable(state.symbols.visible, symbols.declared)
    return replace(after, symbols=symbols, lines_read=state.lines_read + 1)


def _close_block(state: _SearchState) -> _SearchState | None:
    assert state.outer and state.block
    if not (after := _append_node(state.outer, replace(state.block, body=state.layout))):
        return None
    symbols = SymbolTable(state.outer.symbols.visible, state.symbols.declared)
    return replace(
        after, symbols=symbols, passage_index=state.passage_index, lines_read=state.lines_read
    )


def _append_node(state: _SearchState, node: LayoutNode) -> _SearchState | None:
    cursors = []
    for cursor in state.cursors:
        after = cursor and match_layout((node,), cursor)
        if cursor and not after:
            return None
        cursors.append(after)
    return replace(state, cursors=tuple(cursors), layout=(*state.layout, node))


def _open_block(state: _SearchState, block: RepeatedLines) -> _SearchState:
    cursors = tuple(
        replace(cursor, scope=cursor.scope | {INDEX: 1})
        if cursor and (not block.count or cursor.evaluate_count(block.count))
        else None
        for cursor in state.cursors
    )
    return _SearchState(
        cursors, state.passage_index, (), state.symbols, block, state, state.lines_read
    )
