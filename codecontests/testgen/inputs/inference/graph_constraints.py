"""Extraction of constraints on trees and graphs."""

import re
from collections.abc import Iterator
from itertools import filterfalse, pairwise

from codecontests.testgen.inputs.inference.constraint_validation import add_if_consistent
from codecontests.testgen.inputs.inference.constraints import (
    Constraint,
    ConstraintKind,
    InferenceContext,
)
from codecontests.testgen.inputs.inference.layout import RepeatedLines, Slot, walk_rows

_CONNECTED = re.compile(
    r"(?<!dis)(?<!not )connected(?! (?:by|with|to|comp|if|direct))|(?:any|every) other\b"
    r"|(?:to|reach) each other [a-z]+|from (?:any|every|each) \w+ to the capital"
    r"|reachable from"
    r"|from (?:any|every|each) \w+ to (?:any|every|each|all)|(?:path|way|route|travel) between "
    r"(?:any|every|each)|(?:any|every) two \w+ are connected"
)
_LOOPS = re.compile(
    r"\bloops?\b|self-?loops?|(?:to|with|and) itself|(?:distinct|different) "
    r"(?:vertices|cities|nodes)|starts? and (?:finish|end)\w* (?:in|at) (?:one|the same)"
)
_PARALLEL = re.compile(
    r"multi-?(?:ple)? ?(?:edge|road|arc)s?|(?:parallel|duplicate|double|repeated) (?:edge|road)s?"
    r"|simple (?:\w+ )?graph|graph is simple"
    r"|no multiple|different pair|(?:at most|(?:no|not|n't) (?:\w+ ){0,3}more than) "
    r"(?:one|once|1|a single)\b|no two (?:edges|roads|(?:\w+ ){1,2}(?=connect|join))"
    r"|[Nn]o (?:\(unordered\) )?pair|same pair|\bno two \w+ [\w ]{,30}more than one"
    r"|(?:pair|relationship|edge|road)s? [\w ]{,40}(?:exactly|only) once"
)
_EDGE_WORDS = re.compile(
    r"edge|road|connect|graph|tree|friend|flight|bridge|tunnel|link|corridor|path|route|wire"
    r"|pairs? of (?!int|num|space|pos|non|dist|coord)|each other|depend|\barcs?\b|channel|street"
    r"|track"
    r"|(?:each|any|every) pair|reached|familiar|acquaint|\bknows?\b"
)
_MORE_EDGES = re.compile(r"^.{,160}(?:edge|road)|^.{,250}second (?:tree|graph)", re.S)
"""After one edge list, further vertex pairs are queries unless their description matches."""
_DIRECTED = re.compile(
    r"(?<!un)(?<!bi)(?<!bi-)(?<!non-)direct(?:ed|ional)|one-way|unidirect|(?<!un)(?<!non-)oriented"
)
_ACYCLIC = re.compile(r"acyclic|no (?:directed )?cycles|no (?:circular|cyclic)")
_FOREST = re.compile(r"\bforest\b(?! of)|(?:no|n't contain|not contain) (?:any )?cycles|acyclic")
_PARENT = re.compile("parent|ancestor|tree|boss|superior|manager|(?:edge|road|route) between")
_TREE = re.compile(rf"(?<!in the )(?<!of the )\btrees?\b|{_CONNECTED.pattern}")
_HYPOTHETICAL = re.compile(
    r"\b(?:[Ii]f|called|call|wants?|so that|such that|should|must|whether|find|minim\w+|maxim\w+)\b"
)
"""Matches a definition or the task in the story, neither of which constrains the input."""
_MINUS_ONE = re.compile(r"\(?((?:2\*)?\w+) - 1\)?")
_MAX_FORMAT_BLOCK_LENGTH = 80


def extract_graph_constraints(context: InferenceContext) -> None:
    for u, v, block in _find_edge_columns(context):
        if tree_size := _MINUS_ONE.fullmatch(block.count):
            _extract_tree(context, u, v, tree_size[1])
        elif _is_bipartite(context, u, v):
            if source := _consume_assertion(context, _PARALLEL):
                context.add_list_rule(v, f"distinct({u.id}, {v.id})", source)
        elif vertex_count := _find_vertex_count(context, u, v):
            edge_counts = [
                slot for slot in context.resolve_name(f"#{block.count}") if slot is not vertex_count
            ]
            _extract_graph(context, u, v, vertex_count, edge_counts)
    for slot in context.numeric_slots:
        if slot.count:
            _extract_parent_array(context, slot)


def extract_rooted_trees(context: InferenceContext) -> None:
    for slot in context.numeric_slots:
        if context.get_length(slot).isidentifier():
            _extract_rooted_tree(context, slot)


def _consume_assertion(context: InferenceContext, pattern: re.Pattern[str]) -> str:
    """Return a sentence of the statement that asserts `pattern`, or "". Consume the matches."""
    source = ""
    for start, sentence in context.iter_assertions():
        near_array = any(slot.count for slot in context.find_slots_at(start))
        about_array = near_array and not _EDGE_WORDS.search(sentence)
        for match in () if about_array and pattern is _PARALLEL else pattern.finditer(sentence):
            source = context.get_source(start, sentence)
            context.consume_match(start, match)
    if source or pattern.search(context.statement.input):
        return source
    assertions = filterfalse(_HYPOTHETICAL.search, context.get_story_assertions())
    return next(filter(pattern.search, assertions), "")


def _find_edge_columns(context: InferenceContext) -> Iterator[tuple[Slot, Slot, RepeatedLines]]:
    """Yield the adjacent columns that the statement describes as the endpoints of edges."""
    statement, pattern = context.statement, _EDGE_WORDS
    for row, _ in walk_rows(context.layout):
        numbers = [
            slot for slot in row.slots if slot not in context.string_slots and not slot.count
        ]
        block = context.get_block(numbers[0]) if len(numbers) > 1 else None
        if not isinstance(block, RepeatedLines):
            continue
        highs = {slot: set(context.get_upper_bounds(slot)) for slot in numbers}
        u, v = max(pairwise(numbers), key=lambda pair: bool(highs[pair[0]] & highs[pair[1]]))
        description = context.get_description(u)
        if "\n" in description and len(description) < _MAX_FORMAT_BLOCK_LENGTH:
            description = statement.full_text
        if pattern.search(
            description if pattern is _EDGE_WORDS else description.partition("guarantee")[0]
        ):
            yield u, v, block
            pattern = _MORE_EDGES


def _extract_tree(context: InferenceContext, u: Slot, v: Slot, vertex_count: str) -> None:
    """Interpret n - 1 rows as edges, or as a parent and another value."""
    context.add_index_bounds(vertex_count, u, v)
    source = _consume_assertion(context, _TREE)
    for implied in (_LOOPS, _PARALLEL):
        _consume_assertion(context, implied)
    if u.id == "p" and vertex_count not in context.get_upper_bounds(v):
        context.add_list_rule(u, f"parents({u.id})", source)
    else:
        context.add_list_rule(v, f"tree({vertex_count}, {u.id}, {v.id})", source)


def _is_bipartite(context: InferenceContext, u: Slot, v: Slot) -> bool:
    """Whether `u` and `v` are bounded by different sizes."""
    highs = [*context.get_upper_bounds(u), *context.get_upper_bounds(v)]
    sizes = {high for high in highs if high.isidentifier()} - {u.id, v.id}
    return len(sizes) == len(highs) == 2


def _find_vertex_count(context: InferenceContext, u: Slot, v: Slot) -> Slot | None:
    description = context.get_description(u)
    if re.search(r"quer(?:y|ies)", description[:120]) and "multiple edges" not in description:
        return None
    sizes = [slot for slot in context.numeric_slots if not context.is_list(slot)]
    if highs := context.get_upper_bounds(u) + context.get_upper_bounds(v):
        return next((size for size in sizes if {size.id, f"{size.id} - 1"} & {*highs}), None)
    return next((size for size in sizes if size.name in ("n", "N")), None)


def _extract_graph(
    context: InferenceContext, u: Slot, v: Slot, vertex_count: Slot, edge_counts: list[Slot]
) -> None:
    """`edge_counts` contains the slot for the number of edges, if there is one."""
    n, endpoints, unequal = vertex_count.id, f"{u.id}, {v.id}", f"{u.id} != {v.id}"
    directed = bool(_DIRECTED.search(context.statement.full_text))
    context.add_index_bounds(n, u, v)
    if source := _consume_assertion(context, _LOOPS):
        _add_or_warn(context, Constraint(ConstraintKind.RULE, v, unequal, source))
    if source := _consume_assertion(context, _PARALLEL):
        simple = Constraint(ConstraintKind.LIST_RULE, v, f"simple({endpoints})", source)
        directed = directed or not add_if_consistent(context, simple)
        if directed:
            context.add_list_rule(v, f"distinct({endpoints})", source)
        is_loopless = unequal in context.get_constraints(ConstraintKind.RULE, v)
        for edge_count in edge_counts if is_loopless else ():
            stated = f"{n} - 1" in " ".join(context.get_upper_bounds(edge_count))
            if not stated and context.get_last_slot([edge_count, vertex_count]) is edge_count:
                context.add_upper_bound(edge_count, f"{n}*({n} - 1)" + "/2" * (not directed))
    if directed:
        if source := _consume_assertion(context, _ACYCLIC):
            context.add_list_rule(v, f"acyclic({endpoints})", source)
    elif _FOREST.search(context.statement.input) and (
        source := _consume_assertion(context, _FOREST)
    ):
        context.add_list_rule(v, f"forest({endpoints})", source)
    elif source := _consume_assertion(context, _CONNECTED):
        connected = Constraint(ConstraintKind.LIST_RULE, v, f"connected({n}, {endpoints})", source)
        for edge_count in edge_counts if _add_or_warn(context, connected) else ():
            _require_spanning_edges(context, edge_count, vertex_count)


def _require_spanning_edges(
    context: InferenceContext, edge_count: Slot, vertex_count: Slot
) -> None:
    min_edges, last = f"{vertex_count.id} - 1", context.get_last_slot([edge_count, vertex_count])
    if not context.get_lower_bounds(edge_count) and last is edge_count:
        context.add_lower_bound(edge_count, min_edges)
    elif min_edges not in context.get_lower_bounds(edge_count):
        context.add_rule(last, f"{edge_count.id} >= {min_edges}")


def _add_or_warn(context: InferenceContext, constraint: Constraint) -> bool:
    """Add `constraint` unless a test violates it; then record a warning and return False."""
    consistent = add_if_consistent(context, constraint)
    if not consistent and constraint.source in context.statement.input:
        context.warnings.append(constraint.source)
    return consistent


def _extract_parent_array(context: InferenceContext, slot: Slot) -> None:
    tree_size = _MINUS_ONE.fullmatch(slot.count)
    if tree_size and tree_size[1].isidentifier() and _PARENT.search(context.get_description(slot)):
        context.add_index_bounds(tree_size[1], slot)
        source = _consume_assertion(context, _TREE)
        if not any("index" in high for high in context.get_upper_bounds(slot)):
            context.add_list_rule(slot, f"parents({slot.id})", source)


def _extract_rooted_tree(context: InferenceContext, slot: Slot) -> None:
    """Extract a parent array of n vertices in which the root has 0, -1 or its own number."""
    description, values = context.get_description(slot), context.tokens.get(slot, [])
    numbers = [other for other in context.rows[slot].slots if other not in context.string_slots]
    if not (slot.id[0] in "pP" or len(numbers) == 1) or (slot.count and context.get_block(slot)):
        return
    has_root = (
        re.search(r"\broot|director|head", description) and "forest" not in context.statement.story
    )
    if not (has_root and re.search(r"parent|boss|superior|rooted tree", description)):
        return
    root_marker = next((marker for marker in ("-1", "0") if marker in values), "")
    context.remove_constraints(ConstraintKind.LOW, slot)
    context.add_lower_bound(slot, root_marker or "1")
    if not context.get_upper_bounds(slot):
        context.add_upper_bound(slot, context.get_length(slot))
    rule = f"rooted({slot.id}, {root_marker or f'positions({slot.id})'})"
    context.add_list_rule(slot, rule, _consume_assertion(context, _TREE) or description)
