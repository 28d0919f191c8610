"""Validation of constraints against the official tests."""

from collections.abc import Sequence

from codecontests.testgen.inputs.inference.constraints import (
    RULE_KINDS,
    Constraint,
    ConstraintKind,
    InferenceContext,
)
from codecontests.testgen.inputs.inference.model_builder import build_body
from codecontests.testgen.inputs.notation.expressions import parse_expression
from codecontests.testgen.inputs.notation.validation import find_violation


def filter_consistent(context: InferenceContext) -> list[Constraint] | None:
    """Return the constraints that every test satisfies, or None if a test violates the layout."""
    remaining = sorted(
        filter(_is_well_formed, context.constraints), key=lambda c: c.kind in RULE_KINDS
    )
    while (test := _find_violating_test(context, remaining, context.tests)) is not None:
        if _find_violating_test(context, [], [test]):
            return None
        accepted: list[Constraint] = []
        for c in remaining:
            if not _find_violating_test(context, [*accepted, c], [test]):
                accepted.append(c)
        rejected = {(c.slot, c.text, c.source) for c in remaining if c not in accepted}
        remaining = [c for c in accepted if (c.slot, c.text, c.source) not in rejected]
    return remaining


def add_if_consistent(context: InferenceContext, *constraints: Constraint) -> bool:
    """Add all of `constraints` unless a test violates one. Return whether they were added."""
    consistent = all(map(_is_well_formed, constraints)) and not _find_violating_test(
        context, list(constraints), context.tests
    )
    if consistent:
        context.constraints += constraints
    return consistent


def _find_violating_test(
    context: InferenceContext, constraints: list[Constraint], tests: Sequence[str]
) -> str | None:
    body = build_body(context, constraints)
    return next((test for test in tests if find_violation(body, test)), None)


def _is_well_formed(constraint: Constraint) -> bool:
    if constraint.kind in (ConstraintKind.ALPHABET, ConstraintKind.WORDS, ConstraintKind.SHAPES):
        return True
    try:
        parse_expression(constraint.text)
    except ValueError:
        return False
    return True
