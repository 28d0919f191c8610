"""Normalization of mathematical notation from TeX, rendered HTML and plain text."""

import re
import unicodedata

_CYRILLIC_HOMOGLYPHS = str.maketrans("асеорхуАВСЕКМНОРТХ", "aceopxyABCEKMHOPTX")
_LOST_EXPONENT = re.compile(
    r"((?:[≤<*]|(?<![\w)] )-|exceeds?|exceeding|than|most|to|and) ?10)"
    r"([3-9]|1[0-8])\b(?![.,]\d)"
)
"""Matches `n ≤ 105`, which is `n ≤ 10^5` on a page without superscripts."""
_SECOND_SUBSCRIPT = re.compile(r"\b([A-Za-z])_?i, ?(\d)(?=,| and [A-Za-z]_?i| [—(])")
"""Matches `x_i, 1` where the digit cannot start a formula, and so is a second subscript."""
_SUBSTITUTIONS = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\r|[\u200b\u2061]|\\(?:left|right|limits|displaystyle)(?![a-z])", ""),
        (r"[ℓ\U0001d400-\U0001d7ff]", lambda m: unicodedata.normalize("NFKC", m[0])),
        (r"(?<![а-яА-Я])[а-яА-Я](?![а-яА-Я])", lambda m: m[0].translate(_CYRILLIC_HOMOGLYPHS)),
        (r"\${3}|(?<![\"'«])\$(?![\"'»])", ""),
        (r"[^\S\n]|\\[,; !]|~(?=\w)", " "),
        (r"\\(?:text|math|operator)[a-z]*\{([^{}]*)\}", r"\1"),
        (r"\\d?frac ?\{([^{}]*)\} ?\{([^{}]*)\}", r"(\1)/(\2)"),
        (r"\\leq?(?:slant|q)?(?![a-z])|<=|[≦⩽]", "≤"),
        (r"\\geq?(?:slant|q)?(?![a-z])|>=|[≧⩾]", "≥"),
        (r"\\neq?(?![a-z])|!=|\\not ?=", "≠"),
        (r"\\lt(?![a-z])|＜", "<"),
        (r"\\gt(?![a-z])|＞", ">"),
        (r"\\[lcv]?dots[bc]?|\.{3,}|\. \. \.|[⋯⋮‥]|· ?· ?·|・{3}", "…"),
        (r"\\cdot|\\times|[·⋅×∙•]", "*"),
        (r"\\sum|Σ", "∑"),
        (r"\\in(?![a-z])", "∈"),
        (r"\\(?=min|max|gcd|[{}#])", ""),
        (r"\\?[lr]floor|[⌊⌋]", ""),
        (r"(?<=[a-z]{3} )[-–](?= [a-z]{2})|(?<=\) )[-–](?= [a-z]{2})|--+(?= [a-z])|―", "—"),
        (r"[−–‐]", "-"),
        (r"⁄", "/"),
        (r"<image>", "(picture)"),
        (r"(?<=\w) ?\(([≤<≥>]) ?([^()]+)\)", r" \1 \2"),
        (r"[«»“”]|``|''(?=[ ,.])", '"'),
        (r"[‘’`]", "'"),
        (r" {2,}", " "),
        (r"(?<![\w.^,])(\d{1,3}(?:[ ,]\d{3})+)(?![\d^])", lambda m: re.sub("[ ,]", "", m[1])),
        (r"(?<=\d)(?:,? |\.)(?=000\b)", ""),
        (r",(?= ?[≤<] )", ""),
        (r"\b(\d)e(\d\d?)\b", r"\1*10^\2"),
        (r" ?\^ ?", "^"),
        (
            r"(?<=[A-Za-z])_?[{(\[]? ?i ?(?:,|\]\[) ?[jk]\b(?: ?[}\]])?(?!-th| -th|_)",
            lambda m: m[0] if m[0][0] in " (" else "_ij",
        ),
        (r"(?<=[A-Za-z])\[(\w+)\]", r"_\1"),
        (r"\b([A-Za-z])_?\{?([ij]) ?, ?i\b\}?(?= ?=|[,.;)\n]|$| [a-z]{3})", r"\1_\2i"),
        (r"\b([A-Za-z])'_?([ij])\b", r"\1p_\2"),
        (r"([_^]) ?\{ ?(\w+) ?\}", r"\1\2"),
        (r"([_^]) ?\{([^{}]*)\}", lambda m: f"{m[1]}({m[2].replace(' ', '')})"),
        (r" ?- ?(th|st|nd|rd)\b", r"-\1"),
        (r"(?<=[a-z]{2})- (?=[a-z]{3})", "-"),
        (r"(?<=[\w)|]) (?=[,;]|\.(?: [A-Z]|$))", ""),
        (r"\( (?![\"'])", "("),
        (r"(?<![\"']) \)", ")"),
        (r"(?<=≤ )([a-z])\(i\)", r"\1_i"),
        (r"∑ ?_\(?[ijk] ?= ?\d\)? ?\^(?:\([^()]*\)|\w) ?", "∑ "),
        (r"(?<=\b\w) -(?=digit)", "-"),
        (r"(?<=[a-z]{2}\.)(?=(?:It|The)\b)", " "),
        (r"(?<=\w_) (?=max|min)", ""),
        (r"(?<=[-+] \d\)|.[-+]\d\)) (?=[a-z]/)|(?<=≤ [a-z]) (?=\([a-z] ?[-+] ?1\))", "*"),
        (r"(?<=min|max) ?\{\((.*?)\)\}", r"(\1)"),
        (r"(?<=length )(\d) ([a-z])\b(?! [a-z]{3})", r"\1\2"),
        (
            r"(?<=exceed |r than |e than |qual to)(?: ?the )?length of (?:the )?(?:string )?"
            r"([b-zA-Z])\b",
            r" |\1|",
        ),
        # Plain-text pages omit TeX's `\lt` and `\ne`: "(1 ≤ l r ≤ n)", "(1 ≤ u, v ≤ n, u v)".
        (r"(\d ?≤ ?[a-z](?:_\w)?) (?=\d|[a-z](?:_\w)? ?≤|[a-z][,;)])", r"\1 < "),
        (r"(≤ [^ ()]+[,;] (?:and )?[a-z](?:_\w)?) ([a-z](?:_\w)?|0)(?=[,;)])", r"\1 ≠ \2"),
    )
)


def normalize_math(text: str, *, restore_exponents: bool = False) -> str:
    for pattern, replacement in _SUBSTITUTIONS:
        text = pattern.sub(replacement, text)
    for name, digit in set(_SECOND_SUBSCRIPT.findall(text)):
        text = re.sub(rf"\b{name}_?i, ?{digit}\b", f"{name}_i{digit}", text)
    if restore_exponents:
        text = _LOST_EXPONENT.sub(r"\1^\2", text)
    return text.strip()
