"""Extraction of the variables and arrays that prose mentions."""

import re
from dataclasses import dataclass, replace

from codecontests.testgen.inputs.inference.formulas import (
    NAME,
    SHORT_WORDS,
    SIGNS,
    NamePredicate,
    parse_term,
)
from codecontests.testgen.inputs.inference.layout import strip_subscript
from codecontests.testgen.inputs.inference.sections import NUMBER_WORDS

DECLARED, CONSTRAINED, MENTIONED = 0, 1, 2

_ENGLISH_WORD = re.compile(
    r"I|and|are|the|for|all|not|its|gcd|abs|anti|multi|semi|taxi|ski|radii|that|where|with|then"
    r"|integers?"
    r"|numbers?|string|each|lines?|when|also|have|has|such|[ijk]th|[nmhwNMHW]{2}"
)
_NOUN = (
    r"(?:integers?|numbers?|strings?|characters?|symbols?|letters?|digits?|elements?|values?|words?"
    r"|chars?|ints?|coordinates?|pairs?|indices|bits|reals?|names?)"
)
_ADJECTIVE = (
    r"(?:[a-z]+-[a-z-]+|space|separated|distinct|different|positive|negative|non|nonnegative"
    r"|integer"
    r"|real|unique|pairwise|lowercase|uppercase|lower|upper|case|small|capital|latin|english|binary"
    r"|natural|more|decimal|single|floating|point|nonempty|even|odd|sorted|whole|other|spaced)"
)
COUNTED_NOUN = re.compile(rf"(?:,? {_ADJECTIVE})* ({_NOUN})\b", re.I)
LINES_NOUN = re.compile(
    r"(?: (?:following|next|subsequent|more|other|further|non-empty|remaining|input))*"
    r" (?:lines?|rows|(?:data )?blocks|strings?(?= follow|, each)|contain\b"
    r"|(?:[a-z]+ ){1,3}?(?:follows?|are given)\b)"
)
_SUBSCRIPT = r"(?:\([^()]*\)|[ij]?[, ]{0,2}\d|ij?)"
_SEQUENCE = re.compile(
    rf"(?<![\w-])([A-Za-z]+?)_?({_SUBSCRIPT})(?:[ ,<≤]*\1_?{_SUBSCRIPT})*"
    r"(?:[ ,<≤]*…[ ,<≤]*| to | through )(?:and )?(?:\1_?\S+[,<≤] ?(?=\1_))?\1_?"
    r"(?:[ij], ?|[ij](?=\w)|\([ij],)?"
)
_LINKING_WORDS = ("of", "in", "is", "the", "on", "from", "to", "with", "for", "where", "are")
_QUOTED_FORMAT = re.compile(rf'"({NAME}(?: {NAME})+)"')
_INTRODUCTION = re.compile(
    rf"(?:{_NOUN}|contains|contains line)[:,]?(?: each:?| —)? +[(\"]?$"
    r"|(?:triples?|pair|form|format):? +[(\"]?$"
)
_AS_LENGTH = re.compile(
    rf"(?:of (?:the same )?length|length is(?: equal to)?) ({NAME})"
    rf"|(?<=of )({NAME}) +(?:{_ADJECTIVE} )*(?:letter|char|digit|symbol)",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Mention:
    name: str
    offset: int
    rank: int = DECLARED
    count: str = ""
    """The length of an array, as a term in the statement's names."""
    first_index: int = 1
    is_string: bool = False


def make_name_predicate(text: str) -> NamePredicate:
    """Return a predicate for variable names. A long name must occur in a formula in `text`."""
    name_list = rf"(?=[{SIGNS}] ?\|?((?:{NAME}\|?, ?\|?)*{NAME})\|? ?[{SIGNS}])"
    long_names = {name for group in re.findall(name_list, text) for name in re.findall(NAME, group)}
    long_names |= set(re.findall(rf"\(({NAME}) ?[{SIGNS}]", text))
    long_names |= set(re.findall(rf"[≤<][^(),;.]* [-+] ({NAME})[;)]", text))

    def is_name(word: str) -> bool:
        if word in SHORT_WORDS or _ENGLISH_WORD.fullmatch(word):
            return False
        is_short = len(word) <= 2 or re.fullmatch(
            r"\w+_.+|[A-Za-z]{1,3}\d|[a-zA-Z]ij|[a-z]+i", word
        )
        return bool(is_short) or word in long_names

    return is_name


def count_subscripts(last: str, first: int) -> str:
    """Return the number of subscripts from `first` to the term `last`, as a term."""
    if first == 0:
        return last.removesuffix(" - 1") if last.endswith(" - 1") else f"{last} + 1"
    return last if first == 1 else f"{last} - {first - 1}"


def find_mentions(text: str, start: int, end: int, is_name: NamePredicate) -> tuple[Mention, ...]:
    """Return the variables and arrays in `text[start:end]`, in order."""
    excerpt = text[start:end]
    unbracketed = blank_bracketed_constraints(excerpt)
    mentions = _find_arrays(unbracketed, is_name)
    arrays = {strip_subscript(mention.name): mention.offset for mention in mentions}
    skipped = [sequence.span() for sequence in _SEQUENCE.finditer(unbracketed)]
    length_names = _find_length_names(excerpt, unbracketed)
    for word in re.finditer(
        rf"(?<![\w'^-])(?!(?<=\")\w+\"){NAME}(?!-th|-[a-z]{{2}}|\.e\.)", excerpt
    ):
        name, offset = word[0], word.start()
        if not is_name(name) or _is_article(excerpt, word) or excerpt[offset - 1 : offset] == ".":
            continue
        if name in length_names or any(first <= offset < last for first, last in skipped):
            continue
        rank = _rank_mention(excerpt, unbracketed, word)
        array_offset = arrays.get(
            strip_subscript(name), arrays.get(name[:-1]) if name[-1] in "nmkq" else None
        )
        if array_offset is None or (rank == DECLARED and offset < array_offset - 40):
            mentions.append(Mention(name, offset, rank))
    mentions += _find_quoted_format(excerpt, is_name)
    best: dict[str, Mention] = {}
    for mention in sorted(mentions, key=lambda mention: (mention.rank, mention.offset)):
        key = mention.name.replace("_", "") or str(mention.offset)
        first = best.setdefault(key, mention)
        if mention.offset < first.offset and (
            mention.rank < MENTIONED or excerpt[mention.offset - 1] in "(,"
        ):
            best[key] = replace(first, offset=mention.offset)
    ordered = sorted(best.values(), key=lambda mention: mention.offset)
    return tuple(replace(mention, offset=mention.offset + start) for mention in ordered)


def _find_arrays(text: str, is_name: NamePredicate) -> list[Mention]:
    """Merge the two mentions in `n integers a_1, …, a_n` into one array."""
    arrays = _find_sequences(text, is_name)
    for counted in _find_counted_arrays(text, is_name):
        duplicates = [array for array in arrays if -30 <= array.offset - counted.offset < 90]
        if not duplicates:
            arrays.append(counted)
        elif (
            not counted.is_string
            and re.search("[-+*]", counted.count)
            and duplicates[0].offset > counted.offset
        ):
            arrays[arrays.index(duplicates[0])] = replace(duplicates[0], count=counted.count)
    return arrays


def _find_length_names(text: str, unbracketed: str) -> set[str]:
    """Return the names that first occur as a string's length, and so are not tokens of the line."""
    return {
        name
        for match in _AS_LENGTH.finditer(unbracketed)
        if not re.search(rf"\b{re.escape(name := match[1] or match[2])}\b", text[: match.start()])
    }


def _find_quoted_format(text: str, is_name: NamePredicate) -> list[Mention]:
    """Return the variables of a quoted line format such as `"c l r"`."""
    formats = list(_QUOTED_FORMAT.finditer(text))
    if len(formats) != 1 or not any(map(is_name, formats[0][1].split())):
        return []
    words = re.compile(r"\S+").finditer(text, *formats[0].span(1))
    return [Mention(word[0], word.start()) for word in words]


def blank_bracketed_constraints(text: str) -> str:
    """Replace the parenthesized constraints in `text` with spaces."""
    bracket = r"(?<![\w^_])\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
    return re.sub(bracket, lambda m: " " * len(m[0]) if re.search("[≤<≥>≠∈]", m[0]) else m[0], text)


def find_terms_before(
    text: str, suffix: re.Pattern[str], is_name: NamePredicate
) -> list[tuple[str, re.Match[str]]]:
    """Return each term in `text` that `suffix` follows, with the match of `suffix`."""
    terms, end = [], 0
    for word in re.finditer(r"(?<![^\s])(?:[\w(]\S*)", text):
        name = re.match(r"[A-Za-z]{3,}\b", word[0])
        if word.start() < end or (
            name and name[0].lower() not in NUMBER_WORDS and not is_name(name[0])
        ):
            continue
        term = parse_term(text, word.start(), is_name)
        if term and term.text not in ("{a}", "{A}") and (after := suffix.match(text, term.end)):
            terms.append((term.text, after))
            end = after.end()
    return terms


def _find_sequences(text: str, is_name: NamePredicate) -> list[Mention]:
    """Return the arrays written as `a_1, a_2, …, a_n`."""
    arrays = []
    for sequence in _SEQUENCE.finditer(text):
        if last := parse_term(text, sequence.end(), is_name):
            digit = re.search(r"\d(?=\)?$)", sequence[2])
            first = int(digit[0]) if digit else 1
            count = count_subscripts(last.text, first)
            is_string = bool(re.search("string|character|letter", text[: sequence.start()]))
            arrays.append(
                Mention(f"{sequence[1]}_i", sequence.start(), DECLARED, count, first, is_string)
            )
    return arrays


def _find_counted_arrays(text: str, is_name: NamePredicate) -> list[Mention]:
    """Return the arrays written as `n integers`, each named by the variable that follows."""
    arrays, line_counts = [], [count for count, _ in find_terms_before(text, LINES_NOUN, is_name)]
    for count, noun in find_terms_before(text, COUNTED_NOUN, is_name):
        is_string = bool(re.match("char|symbol|letter|digit|bit", noun[1]))
        words = re.findall(rf"(?!a [a-z]{{3}}(?<!and))(?<![\w-]){NAME}(?!-th)", text[noun.end() :])
        after = [word for word in words if is_name(word)]
        if re.search(r"(?:than|exceeds?|most|least|to) \S+$", text[: noun.start()]):
            continue
        after = [word for word in after if f"{{{word}}}" != count]
        if noun[1] == "coordinate":  # "the x coordinate"
            continue
        indexed = [name for name in after if re.search(r"_\(?[ijk]|.[ij]$", name)]
        if count.isdigit() and (
            int(count) < 2
            or (len(indexed) == int(count))
            or (not is_string and (len(after) > 1 or (int(count) < 5 and not indexed)))
        ):
            continue
        before = re.search(rf"(?:string|array|sequence|permutation) ({NAME})", text[: noun.start()])
        names = [before[1]] if before and is_name(before[1]) else indexed or [""]
        if noun[1] in ("pairs", "strings", "string", "words") and count in line_counts:
            continue
        arrays.append(Mention(names[0], noun.start(), DECLARED, count, 1, is_string))
    return arrays


def _is_article(text: str, word: re.Match[str]) -> bool:
    if word[0] not in ("a", "A") or re.search(r"(?:integer|string|array) $", text[: word.start()]):
        return False
    after = text[word.end() : word.end() + 14]
    continuation = (
        r" (?:and|is|of|consist|contain|with|denot|repres|desc\w+ing|which|that|where|[a-z]\b"
        r"(?![ -]\w))"
    )
    return bool(re.match(r" [\w\"']", after)) and not re.match(continuation, after)


def _rank_mention(text: str, unbracketed: str, word: re.Match[str]) -> int:
    as_value = rf"\bi,? (?:and )?[jkxv]\b|\bj and |(?:integer|integers \w+ and) {word[0]}\b(?!-)"
    is_index = word[0] in ("i", "j") and not re.search(as_value, unbracketed)
    if unbracketed[word.start()] != " " and not is_index:
        before = unbracketed[max(0, word.start() - 200) : word.start()]
        while not _INTRODUCTION.search(before):
            last = re.search(rf"(?<![\w-])({NAME})(?: *,)? +$", before)
            if not last or last[1] in _LINKING_WORDS:
                break
            before = before[: last.start()]
        else:
            if not re.search(
                r"(?:length|size|number|sum) of (?:the |all )?\w+ +$|(?:—|, where)[^.:;]*$", before
            ):
                return DECLARED
    constrained = rf"[≤<] ?\|?(?:[^\s,]+, ?)*\|?{re.escape(word[0])}\|?(?:, ?[^\s,]+)* ?[≤<]"
    return CONSTRAINED if re.search(constrained, text) and not is_index else MENTIONED + is_index
