"""Separate unfenced source code from the prose around it."""

import re
import textwrap
from collections.abc import Iterator

CODE = re.compile(
    r"(?m)\w ?\(|[\w\])]\s*+=|\{|^[ \t]*+(?:#\s*+include|using namespace"
    r"|(?:import|print|while|raise|pass|def|class)\b)"
)
"""Matches text that may be code. It does not match plain prose or sample data."""

_KEYWORD = re.compile(
    r"(?:if|elif|else|for|while|try|except|finally|with|def|class|async|match|case|import|from"
    r"|print|exec|assert|raise|return|del|lambda|struct|enum|template|public|private|protected)\b"
)
_MARKDOWN = re.compile(
    r"\*\*\w|[-•] +[\w*`]|\* +[*`]|\* [A-Z][a-z]+ [a-z]|\d+[.)] +[A-Za-z*`]|`|-{3,}$"
)
_SENTENCE = re.compile(r"[A-Z][a-z']*+[,:!.]? [A-Za-z'`-]++[,:]? [A-Za-z`]")
_OPERATOR_AFTER_NAME = re.compile(r"\w++ (?:and|or|if|in|not|const)\b")
_WORDS = re.compile(r"[^\W\d_]++(?:[ ,'’!.-]++[^\W\d_]++){2}")
_PROGRAM_START = re.compile(
    r"(?m)^(?:#\s*+include|import |from [\w.]++ import |(?:def|class) \w|print ?\(|raise \w)"
    r"|\bmain ?\(|^\S[^\n]*?\b(?:print|write) ?\("
)
_HEADING = re.compile(r"#{2,6} ")
_TOKEN = re.compile(
    r"\"\"\"|'''|/\*|//|#|[()\[\]{}]|\"(?:[^\"\\]|\\.)*+\"?|(?<!\d)'(?:[^'\\]|\\.)*+'?"
)


def is_prose(line: str) -> bool:
    """Whether `line` is prose, given that it is outside all brackets, strings and comments."""
    line = line.rstrip()
    if _MARKDOWN.match(line.lstrip()) and not line.endswith(";"):
        return True
    if not line[:1].isalpha() or _KEYWORD.match(line) or line.endswith((";", "{", "}", "\\")):
        return False
    if _SENTENCE.match(line) and not _OPERATOR_AFTER_NAME.match(line) and "{" not in line:
        return True
    if re.search(r"[;#{\"]|//|/\*", line) or ("=" in line and not _WORDS.match(line)):
        return False
    return line.endswith(tuple(".!?:。：！")) or not (line[0].isascii() or CODE.search(line))


def split_bare_code(text: str) -> Iterator[tuple[str, str]]:
    """Yield each run of lines between prose lines, as (preceding prose, code)."""
    prose, lines, has_prose = list[str](), list[str](), False
    depth, terminator, is_continued = 0, "", False
    for line in text.split("\n"):
        if not (depth or terminator or is_continued) and is_prose(line):
            if code := _join_code_lines(lines):
                yield "\n".join(prose), code
                prose = []
            prose.append(line)
            lines, has_prose = [], True
        else:
            lines.append(line)
            depth, terminator = _scan_line(line, depth, terminator)
            is_continued = line.endswith("\\")
    yield "\n".join(prose), _join_code_lines(lines) if has_prose else text


def _join_code_lines(lines: list[str]) -> str:
    """Omits blank lines and Markdown headings at both ends. Empty for formulas and pseudocode."""
    indices = [i for i, line in enumerate(lines) if line.strip() and not _HEADING.match(line)]
    code = textwrap.dedent("\n".join(lines[indices[0] : indices[-1] + 1])) if indices else ""
    return code + "\n" if _PROGRAM_START.search(code) and not code[0].isspace() else ""


def _scan_line(line: str, depth: int, terminator: str) -> tuple[int, str]:
    """Return the bracket depth after `line`, and the terminator of an open string or comment."""
    position = 0
    while True:
        if terminator:
            if (end := line.find(terminator, position)) < 0:
                return depth, terminator
            position, terminator = end + len(terminator), ""
        token = _TOKEN.search(line, position)
        if not token or (token[0] == "#" and not line.startswith(("#include", "#define"))):
            return depth, ""
        position = token.end()
        match token[0]:
            case "//" if line[max(0, token.start() - 80) : token.start()].rstrip()[-1:] in ";{}":
                return depth, ""
            case '"""' | "'''":
                terminator = token[0]
            case "/*":
                terminator = "*/"
            case "(" | "[" | "{":
                depth += 1
            case ")" | "]" | "}":
                depth = max(0, depth - 1)
