"""The paper's prompt: metadata and the statement, as a comment in the target language."""

import textwrap
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from codecontests.model.settings import Feature
from judge import Language

_LINE_WIDTH = 80


@dataclass(frozen=True, slots=True)
class PromptMetadata:
    language: Language
    rating: int = 0
    tags: str = ""
    """Joined with commas."""
    correct: bool = True


def format_solution_prompt(
    statement: str, metadata: PromptMetadata, features: Collection[str]
) -> str:
    header = [f"RATING: {metadata.rating}", f"TAGS: {metadata.tags}"]
    header = header if Feature.METADATA in features else []
    header.append(f"LANGUAGE IS {metadata.language}")
    if Feature.VALUE_CONDITIONING in features:
        header.append("CORRECT SOLUTION" if metadata.correct else "INCORRECT SOLUTION")
    marker = "# " if metadata.language in (Language.PYTHON2, Language.PYTHON3) else "// "
    return _format_comment("\n".join(header), marker) + _format_comment(statement, marker) + "\n\n"


def format_input_prompt(statement: str) -> str:
    return _format_comment("TEST INPUT", "# ") + _format_comment(statement, "# ") + "\n\n"


@lru_cache(maxsize=64)
def _format_comment(text: str, marker: str) -> str:
    wrapper = textwrap.TextWrapper(
        _LINE_WIDTH - len(marker), break_long_words=False, break_on_hyphens=False
    )
    lines = (part for line in text.strip().splitlines() for part in wrapper.wrap(line) or [""])
    return "".join(f"{marker}{line}".rstrip() + "\n" for line in lines)
