"""Inference of an input model from a problem's statement and official tests.

First find a layout that matches every test. Then extract constraints from the statement, and
discard those that a test violates.
"""

import re
from collections.abc import Sequence

from codecontests.problem import Problem
from codecontests.testgen.inputs.inference.alphabets import extract_alphabets
from codecontests.testgen.inputs.inference.arithmetic import extract_arithmetic_properties
from codecontests.testgen.inputs.inference.constraint_validation import filter_consistent
from codecontests.testgen.inputs.inference.constraints import Constraint, InferenceContext
from codecontests.testgen.inputs.inference.distinctness import extract_distinctness
from codecontests.testgen.inputs.inference.element_constraints import extract_element_constraints
from codecontests.testgen.inputs.inference.format_block import parse_format_block
from codecontests.testgen.inputs.inference.graph_constraints import (
    extract_graph_constraints,
    extract_rooted_trees,
)
from codecontests.testgen.inputs.inference.implicit_bounds import (
    copy_analogous_bounds,
    extract_index_bounds,
    extract_string_lengths,
)
from codecontests.testgen.inputs.inference.layout import (
    Layout,
    TokensBySlot,
    create_cursor,
    match_layout,
    walk_rows,
)
from codecontests.testgen.inputs.inference.layout_search import find_layout
from codecontests.testgen.inputs.inference.model_builder import build_body
from codecontests.testgen.inputs.inference.occurrences import extract_occurrences
from codecontests.testgen.inputs.inference.ordering import extract_ordering
from codecontests.testgen.inputs.inference.relations import (
    extract_relations,
    extract_story_relations,
    relax_subtask_bounds,
)
from codecontests.testgen.inputs.inference.sections import (
    NUMBER_WORDS,
    StatementSections,
    parse_statement,
)
from codecontests.testgen.inputs.inference.segmentation import split_passages
from codecontests.testgen.inputs.inference.textual_bounds import (
    extract_story_lengths,
    extract_textual_bounds,
)
from codecontests.testgen.inputs.inference.unparsed import find_unread_guarantees
from codecontests.testgen.inputs.inference.variables import make_name_predicate
from codecontests.testgen.inputs.model import InputModel, parse_model
from codecontests.testgen.inputs.notation.expressions import EVALUATION_ERRORS

_MAX_IMPLICIT_WIDTH = 4
_MAX_LAYOUT_TESTS = 8
_MAX_LAYOUT_BYTES = 5_000
_MAX_SECTION_LENGTH = 20_000
_MAX_RELIABLE_COST = 5
_SUBTASK = re.compile(r"\d+_[A-Z](\d)\b")
"""Codeforces numbers the subtasks of a problem A1, A2 and so on."""
_STAGES = (
    (extract_relations, extract_textual_bounds, relax_subtask_bounds, extract_rooted_trees),
    (
        extract_story_relations,
        extract_story_lengths,
        copy_analogous_bounds,
        extract_index_bounds,
        extract_graph_constraints,
        extract_alphabets,
        extract_string_lengths,
        extract_ordering,
        extract_occurrences,
        extract_element_constraints,
        extract_distinctness,
        extract_arithmetic_properties,
    ),
)
"""The second stage supplies missing bounds, so it runs after the first has been validated."""


def infer_model(problem: Problem) -> InputModel | None:
    """Return a model that accepts every official test, or None if no layout matches them."""
    tests = [test.input for test in problem.public_tests + problem.private_tests]
    tests = [test for test in tests if test.strip()]
    subtask = _SUBTASK.match(problem.name)
    statement = parse_statement(problem.description, int(subtask[1]) if subtask else 0)
    if not tests or len(statement.input) > _MAX_SECTION_LENGTH:
        return None
    try:
        return _infer_from_sections(statement, tests)
    except EVALUATION_ERRORS:  # a formula in the statement cannot be evaluated in its scope
        return None


def _infer_from_sections(statement: StatementSections, tests: list[str]) -> InputModel | None:
    small_tests = [t for t in tests if len(t) <= _MAX_LAYOUT_BYTES] or [min(tests, key=len)]
    if not (result := _infer_layout(statement, small_tests[:_MAX_LAYOUT_TESTS])):
        return None
    cost, layout = result
    tokens: TokensBySlot = {}
    for test in small_tests:
        match_layout(layout, create_cursor(test), tokens)
    context = InferenceContext(statement, layout, tests, tokens)
    if cost > _MAX_RELIABLE_COST or _has_unstated_width(statement, layout):
        context.warnings.append("The layout comes more from the tests than from the statement.")
    return _build_model(context)


def _infer_layout(
    statement: StatementSections, tests: Sequence[str]
) -> tuple[float, Layout] | None:
    text, is_name = statement.input[: statement.input_end], make_name_predicate(statement.input)
    block_passages = parse_format_block(text)
    from_block = (
        find_layout(text, block_passages, tests, statement.story) if block_passages else None
    )
    if from_block and from_block[0] <= _MAX_RELIABLE_COST:
        return from_block
    from_prose = find_layout(text, split_passages(text, is_name), tests, statement.story)
    return min(filter(None, (from_block, from_prose)), key=lambda result: result[0], default=None)


def _has_unstated_width(statement: StatementSections, layout: Layout) -> bool:
    """Whether a long line has a fixed number of values that the statement does not mention."""
    words = re.findall(r"\w+", f"{statement.input} {statement.story}".lower())
    stated = {str(NUMBER_WORDS.get(word, word)) for word in words}
    for row, _ in walk_rows(layout):
        unnamed = sum(not slot.name for slot in row.slots) > _MAX_IMPLICIT_WIDTH
        widths = [slot.count for slot in row.slots] + [str(len(row.slots))] * unnamed
        if any(w.isdigit() and int(w) > _MAX_IMPLICIT_WIDTH and w not in stated for w in widths):
            return True
    return False


def _build_model(context: InferenceContext) -> InputModel | None:
    refuted: list[Constraint] = []
    for extractors in _STAGES:
        for extract in extractors:
            extract(context)
        if (consistent := filter_consistent(context)) is None:
            return None
        refuted += [c for c in context.constraints if c not in consistent]
        context.constraints = consistent
    unread = [*find_unread_guarantees(context, refuted), *context.warnings]
    lines = tuple(dict.fromkeys(" ".join(guarantee.split()) for guarantee in unread))
    return parse_model(InputModel(build_body(context, context.constraints), lines).text)
