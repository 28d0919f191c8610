"""Resolution of words such as "free" to the symbols that the statement defines for them."""

import re
from collections.abc import Iterator

from codecontests.testgen.inputs.inference.alphabets import CHARACTER_NAMES
from codecontests.testgen.inputs.inference.constraints import ConstraintKind, InferenceContext
from codecontests.testgen.inputs.inference.layout import Slot
from codecontests.testgen.inputs.inference.sections import split_sentences
from codecontests.testgen.inputs.notation.validation import parse_word

_LITERAL_SYMBOL = re.compile(
    r"[\"']([^\s\"']+?)[\"']|(?<![^\s(])([A-Z012.#*?])(?=s?\b(?![-^_(]|\.\d)|[ ,)]|\.?$)"
)
_SEPARATOR = re.compile(r"[;,]|\. |\b(?:or|whereas|while|otherwise)\b|\band (?:\S+ ){0,3}$|^ and ")
_NOT_NEGATED = r"(?<!not )(?<!non-)(?<!no )(?<!n't )(?<!without )"
_DIGITS = {"one": "1", "ones": "1", "zero": "0", "zeros": "0", "zeroes": "0"}


def get_symbols(context: InferenceContext, slot: Slot) -> set[str]:
    """Return the characters or words that `slot` takes; empty unless it has few values."""
    tokens = context.tokens.get(slot, [])
    if words := context.get_constraints(ConstraintKind.WORDS, slot):
        return set(words[0].split())
    if slot in context.string_slots:
        return set("".join(tokens))
    highs = context.get_upper_bounds(slot)
    return set("012"[: int(highs[0]) + 1]) if highs in (["1"], ["2"]) else set()


def find_literal_symbols(text: str, symbols: set[str]) -> Iterator[tuple[str, re.Match[str]]]:
    """Yield each of `symbols` that occurs literally in `text`, with its match."""
    for match in _LITERAL_SYMBOL.finditer(text):
        if (symbol := match[1] or match[2]) in symbols and not (
            match[2] == "A" and not match.start()
        ):
            yield symbol, match


def resolve_symbol(context: InferenceContext, word: str, symbols: set[str]) -> str:
    """Return the unique symbol that `word` names or is defined as, or ""."""
    candidates = {letter for pattern, letter in CHARACTER_NAMES if pattern.search(word)}
    candidates |= {word, _DIGITS.get(word, "")} & symbols
    for text in (context.statement.input, context.statement.story):
        for _, sentence in () if candidates else split_sentences(text):
            candidates |= set(_find_defined_symbols(sentence, word, symbols))
    return min(candidates) if len(candidates) == 1 and candidates <= symbols else ""


def _find_defined_symbols(sentence: str, word: str, symbols: set[str]) -> Iterator[str]:
    """For each use of `word`, yield the symbol with the fewest clause separators in between."""
    candidates = list(find_literal_symbols(sentence, symbols))
    if not candidates or re.search(
        "respectively|correspondingly|guarantee|constraint|assume", sentence
    ):
        return
    for use in re.finditer(rf"{_NOT_NEGATED}\b{word.removesuffix('s')}s?\b", sentence):
        gaps = {
            sentence[min(use.end(), match.end()) : max(use.start(), match.start())]: symbol
            for symbol, match in candidates
        }
        yield gaps[min(gaps, key=lambda gap: (len(_SEPARATOR.findall(gap)), len(gap)))]


def format_literal(context: InferenceContext, slot: Slot, symbol: str) -> str:
    """Return `symbol` as an expression literal."""
    is_letter = slot in context.string_slots and not context.get_constraints(
        ConstraintKind.WORDS, slot
    )
    return repr(symbol if is_letter else parse_word(symbol))
