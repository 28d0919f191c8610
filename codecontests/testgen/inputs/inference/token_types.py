"""Classification of numeric-looking tokens as numbers or strings."""

import re

from codecontests.testgen.inputs.inference.layout import Slot
from codecontests.testgen.inputs.notation.validation import REAL

_NUMERAL = re.compile(
    r"contains (?:an? |the |one )?(?:single |positive )*"
    r"(?:\w-digit|binary (?:number|repr|integer)|string of length|(?:integer|number) whose length)"
)
_TEXT_WORDS = re.compile(r"string|character|letter|symbol|binary|digits\b|\bword|bits\b", re.I)


def is_string_slot(
    slot: Slot, tokens: list[str], alone: bool, description: str, section: str
) -> bool:
    """`description` is the part of `section` about `slot`; `alone` if its row has no other."""
    if slot.length or slot.fills_line or not all(map(REAL.fullmatch, tokens)):
        return True
    if any("." in token for token in tokens):
        return False
    name = re.escape(slot.name or "?")
    if any(re.match(r"0\d|\d{25}", token) for token in tokens) or _is_numeral(name, section):
        return True
    if alone and _NUMERAL.search(description):
        return True
    if re.search(rf"[≤<] ?(?:\w+, ?)*{name} ?[≤<,]", description):
        return False
    if _is_declared_string(name, section):
        return True
    bounded = re.search(rf"[≤<] ?{name} ?[≤<,]", section)
    counts = re.search(r"integers?\b|number of", description) and "digits" not in description
    return alone and bool(_TEXT_WORDS.search(description)) and not (bounded or counts)


def _is_numeral(name: str, section: str) -> bool:
    """Whether `name` is a big integer, or is restricted to certain digits."""
    too_long = rf"(?<!\w){name}(?: ?[≤<,] ?[a-zA-Z])* ?[≤<] ?10\^\(?(?:\d{{3}}|10\^)"
    of_digits = (
        rf"(?<!length )(?<!of )\b{name}(?: is an?(?: \w+){{1,2}})?,? "
        r"(?:that )?consist\w+ (?:only )?of (?:the )?digits"
    )
    return bool(re.search(f"{too_long}|{of_digits}", section))


def _is_declared_string(name: str, section: str) -> bool:
    declaration = (
        rf"(?:(?<!of )strings?|length of) (?:\S+ and |\S+, )?(?!a (?!con)[a-z]{{5}}){name}(?!\w)"
        rf"|\b{name} (?:is a string|consists)"
    )
    return bool(re.search(declaration, section))
