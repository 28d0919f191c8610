"""Extraction of a string's alphabet, and of the words or numbers that a token may be."""

import re
from collections.abc import Iterator
from string import ascii_lowercase, ascii_uppercase, digits

from codecontests.testgen.inputs.inference.constraints import ConstraintKind, InferenceContext
from codecontests.testgen.inputs.inference.layout import Slot
from codecontests.testgen.inputs.inference.sections import NUMBER_WORDS, split_sentences

_LOWER = (
    r"lower[ -]?case|\bsmall (?:\w+ )?(?:letter|latin|english|and|or)|\blower (?:\w+ )?"
    r"(?:letter|and|or)|and small"
)
_UPPER = r"upper[ -]?case|capital|\b(?:big|large|upper) (?:\w+ )?(?:letter|latin|english|and|or)"
CHARACTER_NAMES = tuple(
    (re.compile(pattern, re.I), letters)
    for pattern, letters in (
        (
            r"binary|zero(?:e?s)? (?:and|or) (?:a )?ones?|\bbit(?:s\b| ?string)|\b01-"
            r"|0[' ]?s and 1[' ]?s",
            "01",
        ),
        (r"bracket|parenthes[ei]s(?! *\))", "()"),
        (r"question mark", "?"),
        (r"\b(?:dots?|periods?|full stops?)\b", "."),
        (r"asterisk", "*"),
        (r"underscore", "_"),
        (r"\bcommas?\b", ","),
        (r"hyphen", "-"),
    )
)
_QUOTED = re.compile(r"(?<![A-Za-z])([\"']) ?([^\s\"']+?) ?\1")
_UNQUOTED = r"(?:[^\s,]|[^\s,] \([^()]*\))"
_LISTED = re.compile(
    rf"(?:characters?|letters?|symbols?|digits?|set|either|only|of|is|are|be|∈):? \{{?"
    rf"({_UNQUOTED}(?:(?:, ?|,? and/or |,? and |,? or ){_UNQUOTED})+)(?![\w])"
)
_DEFINED_LETTER = re.compile(
    r"(?<!\S)([A-Z.#*]) (?:stands|means|if|otherwise|— for)\b|_i ?= ?([A-Z])\b(?![_(])"
)
"""Matches unquoted letters, as in `W stands for white`."""
_RANGE = re.compile(
    r"(?<!\w)[\"']?(\w)[\"']? ?(?:to|-|(?:, \w)*,? ?…,?|through) ?[\"']?(\w)(?!\w)"
    r"|between [\"']?(\w)[\"']? and [\"']?(\w)\b"
)
_MISSING_LETTERS = re.compile(
    r"(?:characters|letters|either|is) (?:and|or|and/or)(?: ?[.,—]| only)"
    r"|(?:is|be) (?:for|if) (?:an?|the) |_i = ,"
)
"""Matches text whose code-formatted letters are missing: `consists of the characters and .`"""
_NO_LEADING_ZERO = re.compile(
    r"(?:no|without(?: any)?|n[o']t (?:contain|have)(?: any)?) (?:extra )?leading zero"
)
_CLOCK_RANGE = re.compile(r"00? ≤ (?:hh ≤ 23|(?:mm|ss) ≤ 59|hh < 24|(?:mm|ss) < 60)", re.I)
_QUOTED_LIST = re.compile(r"""(?:["'][^\s"']+["'](?: \([^()]*\))?(?:,? (?:and |or )?)?){2,}""")
_SHAPES = (
    (r"hh ?: ?mm|24-hour|00:00", "[01][0-9]:[0-5][0-9] 2[0-3]:[0-5][0-9]"),
    (r"hh ?: ?mm ?: ?ss", "[01][0-9]:[0-5][0-9]:[0-5][0-9] 2[0-3]:[0-5][0-9]:[0-5][0-9]"),
    (r"chess|\ba\b.{,9}\bh\b", "[a-h][1-8]"),
)


def extract_alphabets(context: InferenceContext) -> None:
    for slot in context.slots:
        tokens = context.tokens.get(slot, [])
        if (
            slot.keywords
            or context.get_constraints(ConstraintKind.ALPHABET, slot)
            or context.get_constraints(ConstraintKind.WORDS, slot)
        ):
            continue
        if slot in context.string_slots:
            _extract_string_domain(context, slot, tokens)
        elif tokens and not context.get_upper_bounds(slot):
            _extract_numeric_options(context, slot, tokens)


def _iter_relevant_texts(context: InferenceContext, slot: Slot) -> Iterator[str]:
    """Yield the texts that may describe `slot`, most specific first."""
    statement = context.statement
    yield context.get_description(slot)
    mentioning = [
        s
        for offset, s in split_sentences(statement.input)
        if slot in context.find_mentioned_slots(s, offset)
    ]
    yield " ".join(mentioning)
    yield statement.input
    for _, sentence in split_sentences(statement.story):
        if re.search("consist|contain|compos|either|only|each (?:character|letter)", sentence):
            yield sentence
    yield statement.full_text


def _extract_string_domain(context: InferenceContext, slot: Slot, tokens: list[str]) -> None:
    observed, texts = set("".join(tokens)), list(_iter_relevant_texts(context, slot))
    has_length = slot.length or context.get_upper_bounds(slot)
    if shapes := _find_known_shapes(texts[2], tokens) or _find_two_letter_shape(texts[2], tokens):
        context.add_constraint(ConstraintKind.SHAPES, slot, shapes)
        for match in _CLOCK_RANGE.finditer(context.remaining_text):
            context.consume_span(*match.span())
        return
    if _is_keyword(context, slot, tokens):
        context.add_constraint(ConstraintKind.WORDS, slot, tokens[0])
        return
    if _MISSING_LETTERS.search(texts[0]) and len(observed) == 2:
        texts.insert(0, " or ".join(map(repr, observed)))
    for text in texts:
        if not has_length and (words := _find_listed_words(text, tokens)):
            if sum(other in context.string_slots for other in context.rows[slot].slots) > 1:
                word_lists = _find_quoted_lists(text)
                words = next((options for options in word_lists if {*tokens} <= {*options}), words)
            context.add_constraint(ConstraintKind.WORDS, slot, " ".join(words))
            return
        for letters in _propose_alphabets(text, observed):
            letters = letters | {" "} if slot.fills_line else letters
            if observed <= letters and letters:
                context.add_constraint(
                    ConstraintKind.ALPHABET, slot, _refine_alphabet(letters, tokens, text, texts)
                )
                if not has_length and len(tokens) > 1 and max(map(len, tokens)) == 1:
                    context.add_upper_bound(slot, "1")
                return


def _refine_alphabet(letters: set[str], tokens: list[str], text: str, texts: list[str]) -> str:
    """Return the alphabet; digits may be refined to "01" or "numeral"."""
    if letters != set(digits):
        return "".join(sorted(letters))
    only_bits = "digit" not in text and set("".join(tokens)) <= set("01")
    if only_bits and CHARACTER_NAMES[0][0].search(texts[-1]):
        return "01"
    padded = any(re.match(r"0\d", token) for token in tokens)
    return "numeral" if _NO_LEADING_ZERO.search(texts[0]) and not padded else digits


def _is_keyword(context: InferenceContext, slot: Slot, tokens: list[str]) -> bool:
    """Whether `slot` is a literal in a quoted format, as `of` is in `"x of week"`."""
    if len(set(tokens)) > 1 or len(tokens) < 2 or len(context.rows[slot].slots) < 3:
        return False
    return bool(re.search(rf'"\w+ {re.escape(tokens[0])} \w+"', context.statement.input))


def _find_known_shapes(text: str, tokens: list[str]) -> str:
    for pattern, shapes in _SHAPES:
        match_token = re.compile(shapes.replace(" ", "|")).fullmatch
        if tokens and all(map(match_token, tokens)) and re.search(pattern, text, re.I):
            return shapes
    return ""


def _find_two_letter_shape(text: str, tokens: list[str]) -> str:
    """Return the shape of tokens, such as playing cards, with one alphabet per character."""
    if {len(token) for token in tokens} != {2} or not re.search(
        r"second (?:one|char|symbol)", text
    ):
        return ""
    word_lists = _find_quoted_lists(text) + [
        words.split(", ") for words in re.findall(r"\b\w(?:, \w\b)+", text)
    ]
    alphabets = ["".join(words) for words in word_lists if max(map(len, words)) == 1]
    columns = [{token[index] for token in tokens} for index in (0, 1)]
    selected = [next((a for a in alphabets if column <= set(a)), "") for column in columns]
    return "[{}][{}]".format(*selected) if all(map(str.isalnum, selected)) else ""


def _find_quoted_lists(text: str) -> list[list[str]]:
    return [
        [word[2] for word in _QUOTED.finditer(quoted_list)] or [""]
        for quoted_list in _QUOTED_LIST.findall(text)
    ]


def _find_listed_words(text: str, tokens: list[str]) -> list[str]:
    """Return the words that `text` lists, if they include all of `tokens`."""
    text = text.replace("≤", "<=").replace("≥", ">=")
    words = list(dict.fromkeys(match[2] for match in _QUOTED.finditer(text)))
    for listed in re.findall(r"(?:[\w/]+, )*[\w/]+,? or [\w/]+", text):
        if not words and set(tokens) <= set(unquoted := re.split(r",? or |, ", listed)):
            words = unquoted
    if not tokens or not set(tokens) <= set(words) or len(words) < 2:
        return []
    return [word for word in words if len(word) == 1 or max(map(len, tokens)) > 1]


def _propose_alphabets(text: str, observed: set[str]) -> Iterator[set[str]]:
    """Yield the alphabets that `text` could describe, narrowest first."""
    listed = {match[2] for match in _QUOTED.finditer(text) if len(match[2]) == 1}
    for match in _LISTED.finditer(text):
        items = re.split(
            r", ?(?:and |or )?| and/or | and | or ", re.sub(r" \([^()]+\)", "", match[1])
        )
        if observed & set(items):
            listed |= {item for item in items if len(item) == 1} - {"…"}
    ranges = _find_character_ranges(text, observed)
    classes = _find_letter_classes(text, observed)
    named_characters = {
        c for pattern, letters in CHARACTER_NAMES if pattern.search(text) for c in letters
    }
    if re.search(r"(?:and|or|,) (?:\w+ )?digits|digits(?:,| and| or)", text) and classes:
        classes |= set(digits)
    has_conjunction = re.search(
        r"letters?(?: of the \w+ alphabet)?(?:,| and| or|, and) (?!the l|has|have|its|is|are)|"
        r"(?:and|or) (?:an? )?(?:\w+ ){1,2}letter",
        text,
    )
    if codes := re.search(r"(?:ASCII|codes?)[^.]{,70}?\b(3[23])\b[^.]{,40}?\b(12[267])\b", text):
        yield set(map(chr, range(33, min(126, int(codes[2])) + 1)))
    if ranges:
        yield listed | ranges
        yield listed | ranges | (named_characters - set("01()"))
    if (len(listed) > 1 or re.search(r"only of [\w ]+ [\"']", text)) and not (
        classes and has_conjunction
    ):
        yield listed
    if classes and has_conjunction:
        yield classes | listed | (named_characters - set("01()"))
    yield classes
    yield classes | listed
    yield listed | (
        named_characters & set("01") if observed & set("01") else named_characters - set("01")
    )
    if re.search(r"digit|integer|number", text):
        yield set(digits) | listed
    yield classes | listed | named_characters | ranges
    yield classes | listed | named_characters | ranges | set(digits if "digit" in text else "")
    yield listed | {match[1] or match[2] for match in _DEFINED_LETTER.finditer(text)}


def _find_character_ranges(text: str, observed: set[str]) -> set[str]:
    letters: set[str] = set()
    for match in _RANGE.finditer(text):
        if "…" in match[0] and observed <= set("01"):
            continue  # a binary string that encodes the digits 0, 1, …, 9
        first, last = match[1] or match[3], match[2] or match[4]
        for alphabet in (digits, ascii_lowercase, ascii_uppercase):
            if (
                first in alphabet
                and last in alphabet
                and (observed & set(alphabet) or alphabet is not digits)
                and first in "aA01"
            ):
                letters |= set(alphabet[alphabet.index(first) : alphabet.index(last) + 1])
    prefix = re.search(r"first (\w+) (?:\w+ ){0,2}letters", text)
    if prefix and (
        count := NUMBER_WORDS.get(prefix[1]) or (prefix[1].isdigit() and int(prefix[1]))
    ):
        letters |= set(
            (ascii_uppercase if observed & set(ascii_uppercase) else ascii_lowercase)[:count]
        )
    return letters


def _find_letter_classes(text: str, observed: set[str]) -> set[str]:
    classes = ((_LOWER, ascii_lowercase), (_UPPER, ascii_uppercase))
    alphabets = [alphabet for pattern, alphabet in classes if re.search(pattern, text, re.I)]
    if not alphabets and re.search(
        r"(?:latin|english|alphabetic\w*) (?:letter|alphabet|char)", text, re.I
    ):
        alphabets = [ascii_lowercase, ascii_uppercase]
    return set("".join(alphabets))


def _extract_numeric_options(context: InferenceContext, slot: Slot, tokens: list[str]) -> None:
    """Extract the options of an unbounded number that are listed, as in `0 or 1`."""
    description = re.sub(r"- (?=\d)", "-", context.remaining_text[slice(*context.get_span(slot))])
    description = re.sub(
        r"\bzero(?:e?s)?\b", "0", re.sub(r"\bones\b|(?<=or )one\b", "1", description)
    )
    options = list(dict.fromkeys(re.findall(r"(?<![\w^.-])-?\d(?![\w^*-]| \*|\.\d)", description)))
    if "binary" in description:
        options = ["0", "1"]
    listing = (
        r"\d\"?(?: \([^()]*\))?,? (?:or|and) \"?-?\d|binary"
        r"|\d[\"']?,? (?:if|means|for|—|represents|denotes"
        r"|indicates|stands|otherwise|denoting|is to)|\beither\b"
    )
    if len(options) > 1 and set(tokens) <= set(options) and re.search(listing, description):
        context.add_constraint(ConstraintKind.WORDS, slot, " ".join(sorted(options, key=int)))
