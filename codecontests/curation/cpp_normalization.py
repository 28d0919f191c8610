"""The paper's normalization of C++ into one style, stored as `training_text` beside the source.

Includes become `bits/stdc++.h`, macros and typedefs are expanded, `main` returns `int`, and
clang-format formats the result. A rewrite is kept only if it behaves as the original does.
"""

import re
import subprocess
from dataclasses import replace

from codecontests.curation.submission_runs import run_on_suite
from codecontests.problem import Problem, Solution, Test
from codecontests.scoring.rules import suite_for
from judge import Judge, Language, Program, Run, Suite, ToolchainMissing, Verdict

_FORMAT_TIMEOUT_SECONDS = 10
_INCLUDE = re.compile(r"^[ \t]*#[ \t]*(?:include|pragma)\b.*", re.MULTILINE)
_BARE_MAIN = re.compile(r"(^|[;}])\s*(?:void\s+)?main(?=\s*\([^;{}]*\)\s*\{)")
_TOKEN = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|\s+|.""")
_TYPE = r"(?P<type>\w[\w\s:]*?(?:<[^;{}()]*>[\w\s:]*?)?)"
_ALIASES = (
    re.compile(rf"typedef\s+{_TYPE}\s*\b(?P<name>\w+)\s*;"),
    re.compile(rf"using\s+(?P<name>\w+)\s*=\s*{_TYPE}\s*;"),
)
_MAX_ALIAS_LENGTH = 200
_MAX_EXPANDED_BYTES = 200_000

# A program that prints the submission with its macros expanded. This runs the real preprocessor
# inside the sandbox.
_PRINTER = """\
extern "C" int puts(const char *);
extern const char rewritten_text_[];
int main() { puts(rewritten_text_); }
#define REWRITTEN_QUOTE_(...) #__VA_ARGS__
#define REWRITTEN_EXPAND_(...) REWRITTEN_QUOTE_(__VA_ARGS__)
const char rewritten_text_[] = REWRITTEN_EXPAND_(
%s
);
"""


def rewrite_cpp(problem: Problem, judge: Judge) -> Problem:
    """Set `training_text` wherever the rewrite gives the original's outputs on the examples."""
    submissions = problem.solutions + problem.incorrect_solutions
    sources = [s.source for s in submissions if s.language is Language.CPP]
    drafts = {
        source: text
        for source, expanded in zip(sources, _expand_macros(sources, judge, problem), strict=True)
        if expanded and (text := _format_code(_normalize_code(expanded)))
    }
    examples = problem.public_tests or problem.tests[:1] or (Test("", ""),)
    suite = replace(suite_for(problem), tests=examples)
    original_runs, draft_runs = (
        run_on_suite([Program(text, Language.CPP) for text in texts], suite, judge, problem.name)
        for texts in (drafts.keys(), drafts.values())
    )
    training_texts = {
        source: drafts[source]
        for source, expected, runs in zip(drafts, original_runs, draft_runs, strict=True)
        if runs[0].verdict is not Verdict.COMPILE_ERROR
        and _summarize_runs(runs) == _summarize_runs(expected)
    }

    def set_training_text(solutions: tuple[Solution, ...]) -> tuple[Solution, ...]:
        return tuple(replace(s, training_text=training_texts.get(s.source, "")) for s in solutions)

    correct, incorrect = map(set_training_text, (problem.solutions, problem.incorrect_solutions))
    return replace(problem, solutions=correct, incorrect_solutions=incorrect)


def get_formatter_version() -> str:
    return _run_clang_format("--version", "").strip()


def _expand_macros(sources: list[str], judge: Judge, problem: Problem) -> list[str | None]:
    printers = (Program(_PRINTER % _INCLUDE.sub("", source), Language.CPP) for source in sources)
    return [
        run.stdout.decode(errors="replace")
        if run.verdict is Verdict.ACCEPTED and len(run.stdout) < _MAX_EXPANDED_BYTES
        else None
        for (run,) in run_on_suite(printers, Suite((Test("", ""),)), judge, problem.name)
    ]


def _normalize_code(code: str) -> str:
    code = _BARE_MAIN.sub(r"\1 int main", _expand_aliases(code.strip()))
    return f"#include <bits/stdc++.h>\n{code}\n"


def _expand_aliases(code: str) -> str:
    """Expand `typedef` and `using` at file scope, except for pointers, arrays and templates."""
    aliases: dict[str, str] = {}
    statement: list[str] = []
    statements, depth = [], 0
    for token in _TOKEN.findall(code):
        if token == "(" and statement and statement[-1] in aliases.values():
            statement[-1] = _parenthesize_type(statement[-1])
        statement.append(aliases.get(token, token))
        depth += (token == "{") - (token == "}")
        if token in (";", "}") and depth == 0:
            text, statement = "".join(statement), []
            if alias := _match_alias(text.strip()):
                aliases[alias["name"]] = alias["type"].strip()
            else:
                statements.append(text)
    return "".join(statements + statement)


def _match_alias(statement: str) -> re.Match[str] | None:
    if len(statement) > _MAX_ALIAS_LENGTH:
        return None
    return next(filter(None, (pattern.fullmatch(statement) for pattern in _ALIASES)), None)


def _parenthesize_type(name: str) -> str:
    """`ll(x)` is a cast, but `long long(x)` is an error."""
    return f"({name})" if re.fullmatch(r"\w+(\s+\w+)+", name) else name


def _format_code(code: str) -> str | None:
    try:
        return _run_clang_format("--style=Google", code)
    except subprocess.SubprocessError:
        return None


def _run_clang_format(option: str, code: str) -> str:
    try:
        return subprocess.check_output(
            ["clang-format", option], input=code, encoding="utf-8", timeout=_FORMAT_TIMEOUT_SECONDS
        )
    except FileNotFoundError:
        raise ToolchainMissing(
            "rewrite_cpp needs clang-format. Install it with: pip install clang-format"
        ) from None


def _summarize_runs(runs: tuple[Run, ...]) -> list[tuple[Verdict, bytes]]:
    return [(run.verdict, run.stdout if run.verdict is Verdict.ACCEPTED else b"") for run in runs]
