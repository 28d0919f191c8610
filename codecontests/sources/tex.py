"""TeX as readable text, in the published statements' style: `1 ≤ a_i ≤ 2 ⋅ 10^{18}`.

pylatexenc 2.11 changes the meaning of real statements: it deletes `\\lt`, `\\bmod` and other
commands that it does not know, and renders `\\frac{a+b}{c}` as `a+b/c`.
"""

import re
import unicodedata
from collections import deque


def _split_words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_OPERATORS = """
    le ≤ leq ≤ leqq ≤ leqslant ≤ ge ≥ geq ≥ geqq ≥ geqslant ≥ ne ≠ neq ≠ lt < gt > approx ≈
    simeq ≃ sim ~ equiv ≡ prec ≺ succ ≻ cdot ⋅ times × div ÷ pm ± oplus ⊕ bigoplus ⊕ otimes ⊗
    ast * star * circ ∘ bullet • in ∈ notin ∉ subset ⊂ subseteq ⊆ supset ⊃ supseteq ⊇ cap ∩
    bigcap ∩ cup ∪ bigcup ∪ setminus ∖ land ∧ wedge ∧ lor ∨ vee ∨ mid | nmid ∤ to → rightarrow →
    longrightarrow → gets ← leftarrow ← leftrightarrow ↔ Rightarrow ⇒ implies ⇒ Leftarrow ⇐
    Leftrightarrow ⇔ iff ⇔ mapsto ↦ bmod mod mod mod
"""
_SYMBOLS = """
    ldots … dots … dotsc … dotsb … cdots … vdots ⋮ ddots ⋱ sum ∑ prod ∏ int ∫ infty ∞ lfloor ⌊
    rfloor ⌋ lceil ⌈ rceil ⌉ langle ⟨ rangle ⟩ lvert | rvert | vert | lbrace { rbrace } lbrack [
    rbrack ] forall ∀ exists ∃ emptyset ∅ varnothing ∅ neg ¬ lnot ¬ angle ∠ triangle △ prime ′
    dagger † ddagger ‡ ell ℓ uparrow ↑ downarrow ↓ backslash \\ textbackslash \\ colon : lambda λ
    Lambda Λ varepsilon ε varphi φ
"""
_TEXT_COMMANDS = _split_words(
    "text textrm textit textbf texttt textsf textsc textnormal textup textsl mbox hbox emph "
    "mathrm mathit mathbf mathtt mathsf mathcal mathbb boldsymbol operatorname underline t"
)
_IGNORED_COMMANDS = _split_words(
    "left right big Big bigg Bigg bigl bigr Bigl Bigr limits nolimits displaystyle textstyle rm "
    "it tt bf em sf small large Large footnotesize noindent centering hline , ! / -"
)
_FUNCTIONS = _split_words("min max gcd lcm log ln lg exp sin cos tan deg det lim sqrt")
_SPACES = frozenset((" ", "\n", ";", ":", "quad", "qquad", "enspace"))
_IGNORED_WITH_ARGUMENT = _split_words("begin end color textcolor hspace vspace phantom label tag")
_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|.", re.DOTALL)
_MATH = re.compile(
    r"(?<![\\$])(\${6}|\${3}|\${2}|\$)(?!\$)(.+?)(?<!\\)\1|\\\((.+?)\\\)|\\\[(.+?)\\\]", re.DOTALL
)
_TRIPLE_DOLLARS = re.compile(r"(\${6}|\${3})(.+?)(?<!\\)\1", re.DOTALL)
_VERBATIM = re.compile(r"(?s)\\begin\{verbatim\}(.*?)\\end\{verbatim\}")
_LAYOUT = (
    (r"(?<!\\)%.*\n?", ""),
    (r"\\(?:sub)*section\*?\{(.*)\}", r"\n\n\1\n\n"),
    (r"\\illustration\{[^}]*\}\{[^}]*\}|\\includegraphics(\[[^]]*\])?\{[^}]*\}", "<image> "),
    (r"\\end\{(itemize|enumerate|description|center|figure)\}", r"\n\n"),
    (r"\\item\b", r"\n\n* "),
    (r"(?<!\\)\$|\\[][()]", ""),
    (r"``|''", '"'),
)
_MAX_DEPTH = 50


def _parse_pairs(pairs: str) -> dict[str, str]:
    words = pairs.split()
    return dict(zip(words[::2], words[1::2], strict=True))


_REPLACEMENTS = {
    name: f" {sign} " for name, sign in _parse_pairs(_OPERATORS).items()
} | _parse_pairs(_SYMBOLS)


def render_tex(tex: str) -> str:
    """Render a formula without its delimiters. Unknown commands are preserved."""
    return re.sub(" {2,}", " ", _render_group(deque(_TOKEN.findall(tex)), 0)).strip(" ")


def render_math(text: str) -> str:
    """Render the formulas between dollars or `\\(` and `\\)` in a text."""
    return _MATH.sub(lambda match: render_tex(match[2] or match[3] or match[4]), text)


def render_codeforces_math(text: str) -> str:
    """Render the formulas between triple dollars; single dollars are plain text on that site."""
    return _TRIPLE_DOLLARS.sub(lambda match: render_tex(match[2]), text)


def render_document(tex: str) -> list[str]:
    """Render the text of a LaTeX statement, as paragraphs."""
    paragraphs = []
    for index, part in enumerate(_VERBATIM.split(tex)):
        if index % 2:
            paragraphs.append(part)
            continue
        for pattern, replacement in _LAYOUT:
            part = re.sub(pattern, replacement, part)
        paragraphs += [render_tex(" ".join(text.split())) for text in re.split(r"\n\s*\n", part)]
    return [paragraph for paragraph in paragraphs if paragraph.strip()]


def _render_group(tokens: deque[str], depth: int) -> str:
    parts = []
    while tokens and not (depth and tokens[0] == "}"):
        parts.append(_render_atom(tokens, depth))
    if tokens:
        tokens.popleft()
    return "".join(parts)


def _render_atom(tokens: deque[str], depth: int) -> str:
    token = tokens.popleft()
    if depth > _MAX_DEPTH:
        return token
    if token == "{":
        content = _render_group(tokens, depth + 1)
        # Authors write sets with bare braces, and thousands as 1{,}000.
        return f"{{{content}}}" if "," in content[1:] and not content[0].isspace() else content
    if token in "^_":
        return token + (
            f"{{{content}}}"
            if len(content := _render_argument(tokens, depth).strip()) > 1
            else content
        )
    if token == "~":
        return " "
    return _render_command(token[1:], tokens, depth) if token[0] == "\\" and token[1:] else token


def _render_argument(tokens: deque[str], depth: int) -> str:
    while tokens and tokens[0] == " ":
        tokens.popleft()
    if not tokens or tokens[0] == "}":
        return ""
    if tokens[0] == "{":
        tokens.popleft()
        return _render_group(tokens, depth + 1)
    return _render_atom(tokens, depth + 1).strip()


def _render_command(name: str, tokens: deque[str], depth: int) -> str:
    if name in _REPLACEMENTS:
        return _REPLACEMENTS[name]
    if name in _TEXT_COMMANDS:
        return _render_argument(tokens, depth)
    if name in _IGNORED_COMMANDS:
        return ""
    if name in _SPACES:
        return " "
    if name in _IGNORED_WITH_ARGUMENT:
        _render_argument(tokens, depth)
        return ""
    if name in ("frac", "dfrac", "tfrac", "cfrac"):
        return "/".join(_parenthesize(_render_argument(tokens, depth)) for _ in range(2))
    if name in ("binom", "dbinom"):
        return f"C({_render_argument(tokens, depth)}, {_render_argument(tokens, depth)})"
    if name == "sqrt" and tokens and tokens[0] != "[":
        return "√" + _parenthesize(_render_argument(tokens, depth))
    if name == "pmod":
        return f" (mod {_render_argument(tokens, depth)})"
    if name == "not":
        return f" {unicodedata.normalize('NFC', _render_argument(tokens, depth) + chr(0x338))} "
    if name == "\\":
        return "\n"
    if not name.isalpha():
        return name
    if tokens and tokens[0] == "{" and not _get_greek_letter(name):
        content = _render_argument(tokens, depth)
        return name + (content if content.startswith("(") else f"({content})")
    return _get_greek_letter(name) or (name if name in _FUNCTIONS else f"\\{name}")


def _get_greek_letter(name: str) -> str:
    try:
        letter_case = "CAPITAL" if name[0].isupper() else "SMALL"
        return unicodedata.lookup(f"GREEK {letter_case} LETTER {name.upper()}")
    except KeyError:
        return ""


def _parenthesize(text: str) -> str:
    return text if re.fullmatch(r"\w+", text) else f"({text})"
