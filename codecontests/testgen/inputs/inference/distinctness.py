"""Extraction of distinctness constraints on numbers, points, strings and permutations."""

import re
from itertools import combinations, pairwise

from codecontests.testgen.inputs.inference.constraints import (
    CONSUMED,
    ConstraintKind,
    InferenceContext,
)
from codecontests.testgen.inputs.inference.formulas import NAME
from codecontests.testgen.inputs.inference.layout import (
    LayoutRow,
    RepeatedLines,
    Slot,
    strip_subscript,
)
from codecontests.testgen.inputs.inference.reference_resolution import resolve_lists
from codecontests.testgen.inputs.inference.sections import PERMISSIVE, split_sentences

_LOCATION = r"(?:cell|point|position|coordinate|location|place|square|field)"
_DISTINCT = re.compile(
    r"distinct|different(?! from)|\bunique\b"
    r"|no two\b(?=.*(?:same|equal|coincid|identical|at one point))"
    r"|(?:at most|exactly|only|(?:no|not) (?:\w+ ){0,3}more than) (?:once|one time)|two identical"
    r"|no pair of indices"
    r"|^no \w+ (?:\w+ ){1,7}more than once"
    r"|no (?:duplicate|repeat|equal|same)\w*|(?:not|n't) (?:repeat|coincide)|(?<!exactly) twice"
    r"|(?:at most|(?:no|not) more than) one \w+(?: \w+)? (?:at|in|on) "
    rf"(?:each|every|any) {_LOCATION}"
    rf"|(?:any|each|every|no) (?:{_LOCATION}|city|vertex) (?:of the \w+ )?(?:\w+ )?"
    r"(?:contains?|has|have) (?:at most|(?:no )?more than) one\b"
    r"|\bno [a-z ]{,30}s (?:[a-z]+ ){1,3}at the same (?:time|moment|point)",
    re.I,
)
_NOT_VALUES = re.compile(r" (?:quer|test|ways|types|kinds|colors|cases|constraints|problems)")
_ACROSS_COLUMNS = re.compile(
    r"(?:\b[Aa]ll|\bthe \S+) (?:the |these |given )*(?:numbers|integers|values|endpoints|ends) "
    r"(?!of|on|in)|\b2 ?\*? ?[a-z] (?:of these )?[a-z]+s\b"
)
_TWO_POINTS = re.compile(rf"\(({NAME}), ?({NAME})\) and \(({NAME}), ?({NAME})\)")


def extract_distinctness(context: InferenceContext) -> None:
    for slot in context.numeric_slots:
        if context.get_length(slot):
            _extract_permutation(context, slot)
    for start, sentence in context.iter_assertions():
        conjunction = re.search(r"are (?:\w+ ){0,3}?and (?=all \S+ are )", sentence)
        offsets = {slot.span[0] - start for slot in context.slots} | {
            conjunction.end() if conjunction else 0
        }
        ends = [0, *sorted(i for i in offsets if 0 < i < len(sentence)), len(sentence)]
        for begin, end in pairwise(ends):
            _extract_from_clause(context, start + begin, sentence[begin:end])


def _extract_permutation(context: InferenceContext, slot: Slot) -> None:
    count = context.get_length(slot)
    for start, sentence in split_sentences(context.statement.input):
        match = re.search("permutation", sentence)
        if (
            not match
            or PERMISSIVE.search(sentence)
            or re.match(
                r"s? of (?:the array )?[a-z]\b(?! ?(?:int|num|el))", sentence[match.end() :]
            )
        ):
            continue
        is_named = slot in context.find_mentioned_slots(sentence, start)
        is_possessive = re.search(
            r"(?<!elements )(?<!numbers )(?:of|in) (?:the )?$", sentence[: match.start()]
        )
        described = slot.count and slot in context.find_slots_at(start)
        asserted = is_named and bool(re.search("(?:is|forms?) an? perm", sentence))
        if not is_possessive and (described or asserted):
            guaranteed = asserted or "guarantee" in sentence
            context.add_index_bounds(count, slot)
            context.add_list_rule(slot, f"distinct({slot.id})", sentence * guaranteed)
            for occurrence in re.finditer(rf"permutations?|{_DISTINCT.pattern}", sentence):
                context.consume_match(start, occurrence)
    name = re.escape(strip_subscript(slot.name) or "?")
    in_story = re.search(rf"permutation[^.]{{,25}}\b{name}(?:\b|_|1)", context.statement.story)
    if slot.count and in_story and context.get_upper_bounds(slot) in ([], [count]):
        context.add_index_bounds(count, slot)
        context.add_list_rule(slot, f"distinct({slot.id})")


def _extract_from_clause(context: InferenceContext, start: int, clause: str) -> None:
    match = _DISTINCT.search(clause)
    if not match or _NOT_VALUES.match(clause, match.end()):
        return
    before = clause[: match.start()]
    if match[0].lower() == "different" and re.search(r"(?:^|, |by |from )$", before):
        return
    if re.search(r"(?:number|amount) of (?:\w+ )?$|considered $|\b[Ii]f [^,]*$", before):
        return
    source = context.get_source(start, clause)
    lists = resolve_lists(context, start, clause, match.start())
    if re.match(r" (?:\S+ )?(?:integers|numbers)", clause[match.end() :]):
        arrays = [slot for slot in context.find_slots_at(start + match.start()) if slot.count]
        lists = arrays[-1:] or lists
    of_characters = re.search(r"(?:symbols|letters|characters) (?:in|of) ", before)
    if of_characters and context.string_slots.isdisjoint(lists):
        lists = []
    within_line = (
        re.search(r"(?:two|three|four|pair of) (?:\S+ )?$", before) and match[0] != "no two"
    )
    rules = _propose_point_rules(context, start, clause, bool(lists))
    if not rules and (within_line or not lists):
        rules = _propose_scalar_rules(context, start, clause, match.start(), bool(within_line))
    elif not rules:
        rules = _propose_list_rules(context, lists, clause)
    for kind, slot, text in rules:
        context.add_constraint(kind, slot, text, source)
    for occurrence in _DISTINCT.finditer(clause) if rules else ():
        context.consume_match(start, occurrence)


type _ProposedRules = list[tuple[ConstraintKind, Slot, str]]


def _propose_point_rules(
    context: InferenceContext, start: int, clause: str, has_lists: bool
) -> _ProposedRules:
    """Return rules for the points that `clause` names, or that consecutive scalars form."""
    points: list[tuple[Slot, ...]] = []
    if match := _TWO_POINTS.search(clause):
        named_slots = [
            slots[0] for name in match.groups() if (slots := context.resolve_name(name, start))
        ]
        points = [tuple(named_slots[:2]), tuple(named_slots[2:])] * (len(named_slots) == 4)
    elif not has_lists and re.search(_LOCATION, clause):
        numbers = [slot for slot in context.numeric_slots if slot is not context.case_count]
        numbers = (
            axes if len(axes := [slot for slot in numbers if slot.id[0] in "xy"]) > 3 else numbers
        )
        if len(numbers) in (4, 6, 8):
            points = list(zip(numbers[::2], numbers[1::2], strict=True))
    return [
        (
            ConstraintKind.RULE,
            context.get_last_slot([*a, *b]),
            f"{a[0].id} != {b[0].id} or {a[1].id} != {b[1].id}",
        )
        for a, b in combinations(points, 2)
    ]


def _propose_scalar_rules(
    context: InferenceContext, start: int, clause: str, offset: int, in_line: bool
) -> _ProposedRules:
    on_line = [s for s in context.find_slots_at(start + offset) if not s.count and not s.keywords]
    subject_text = clause.rpartition(f"{CONSUMED}, all")[2]
    named_slots = [
        s
        for s in context.find_mentioned_slots(subject_text, start)
        if s in on_line or not context.is_list(s)
    ]
    scalars = (
        named_slots if len(named_slots) == 2 else [slot for slot in named_slots if slot in on_line]
    )
    strings = [slot for slot in context.slots if slot in context.string_slots]
    if not scalars and len(strings) == 2 and re.search("strings|words|names|positions", clause):
        scalars = strings
    if not scalars and (in_line or len(on_line) == 1 or re.search("numbers|integers", clause)):
        scalars = on_line
    if len(scalars) == 1 and scalars[0] in context.string_slots:
        return [(ConstraintKind.RULE, scalars[0], f"distinct({scalars[0].id})")]
    pairs = combinations(scalars[:2] if "two" in clause else scalars, 2)
    return [
        (ConstraintKind.RULE, context.get_last_slot([a, b]), f"{a.id} != {b.id}") for a, b in pairs
    ]


def _propose_list_rules(
    context: InferenceContext, lists: list[Slot], clause: str
) -> _ProposedRules:
    if re.search("[Ee]ach (?:letter|character)", clause):
        return [
            (ConstraintKind.RULE, s, f"distinct({s.id})")
            for s in lists
            if s in context.string_slots and not s.count
        ]
    if (
        len(lists) == 2
        and all(slot.count for slot in lists)
        and re.search(r"\b2 ?\*? ?[a-z]\b", clause)
    ):
        rule = f"distinct(joined({lists[0].id}, {lists[1].id}))"
        return [(ConstraintKind.RULE, context.get_last_slot(lists), rule)]
    if arrays := [slot for slot in lists if slot.count]:
        if re.search(r"not (?:equal to )?(?:-1|0|zero)|non-?zero", clause) and (
            highs := context.get_upper_bounds(arrays[-1])
        ):
            rule = f"each_occurs({arrays[-1].id}, {highs[0]}, 0, 1)"
            return [(ConstraintKind.RULE, arrays[-1], rule)]
        previous = context.slots[context.slots.index(arrays[-1]) - 1]
        if previous.count == arrays[-1].count and re.search(
            r"\b(?:each pair|pairs|points)\b", clause
        ):
            return [(ConstraintKind.RULE, arrays[-1], f"distinct({previous.id}, {arrays[-1].id})")]
        per_line = re.search(
            r"\b(?:[Ee]ach|within|same|one|any) (?!number|integer|value)"
            r"|distinct (?:\S+ )?integers",
            clause,
        )
        matrices = [slot for slot in arrays if _is_matrix(context, slot) and not per_line]
        kinds = dict.fromkeys(matrices, ConstraintKind.BLOCK_RULE)
        return [(kinds.get(s, ConstraintKind.LIST_RULE), s, f"distinct({s.id})") for s in arrays]
    columns = _select_key_columns(context, lists, clause)
    names = ", ".join(slot.id for slot in columns)
    rule = f"distinct({names})"
    if len(columns) > 1 and _ACROSS_COLUMNS.search(clause):
        rule = f"distinct(joined({names}))"
    elif len(columns) == 2 and "unordered" in clause:
        rule = f"simple({names})"
    return [(ConstraintKind.LIST_RULE, context.get_last_slot(columns), rule)]


def _select_key_columns(context: InferenceContext, slots: list[Slot], clause: str) -> list[Slot]:
    """Return the columns among `slots` that `clause` declares distinct."""
    if re.search(rf"(?<!end){_LOCATION}", clause):
        numbers = [slot for slot in slots if slot not in context.string_slots]
        axes = [s for s in numbers if s.id[0] in "xyzXYZ"] or [
            s for s in numbers if s.id[0] in "rc"
        ]
        if [slot.id[0] for slot in axes] == ["x"] or len(axes) > 1:
            return axes
        return numbers[:2] if len(slots) == 3 else slots
    if re.search(r"\bnames?\b|strings|words|handles", clause):
        return [slot for slot in slots if slot in context.string_slots][:1] or slots
    if re.search(r"(?:same|distinct|different) (?:second|time|moment)|moments|times are", clause):
        return [slot for slot in slots if slot.id[0] == "t"][:1] or slots
    return slots


def _is_matrix(context: InferenceContext, slot: Slot) -> bool:
    block = context.get_block(slot)
    return isinstance(block, RepeatedLines) and block.body == (LayoutRow((slot,)),)
