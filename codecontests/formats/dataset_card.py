"""The data set card, whose front matter maps each split to its files for `datasets`."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any

import yaml

from codecontests.formats.manifest import Manifest

TABLE_1_HEADINGS = (
    *("Split", "Problems", "Examples", "Hidden", "Generated"),
    *("C++", "Python", "Java"),
)
_LANGUAGE_COLUMNS = (("cpp",), ("python2", "python3"), ("java",))
_MAX_REASONS = 15
_MARKUP = re.compile(r"[\\`*_\[\]<>|&!]")

_CARD = """\
---
{front_matter}---

# A CodeContests data set

Written by `codecontests {command}` {version}. It has the columns and labels of
`deepmind/code_contests`, with dates, checkers and provenance beside them.

## Splits

Tests (examples, hidden, generated) and submissions are means per problem. In brackets is
the share of submissions that are correct.

{splits}

## Sources

Statements and submissions remain the property of their sites and authors.

{sources}

## Recipe

{recipe}

## Dropped

`dropped.jsonl` lists each item with its reason. The commonest reasons:

{dropped}

## Toolchains

{toolchains}
"""


def render_card(manifest: Manifest) -> str:
    provenance = manifest.origin
    data_files = [{"split": split, "path": f"data/{split}-*.parquet"} for split in manifest.splits]
    front_matter = {
        "task_categories": ["text-generation"],
        "configs": [{"config_name": "default", "data_files": data_files}],
    }
    sources = [(item.title, item.location, item.sha256, item.licence) for item in provenance.inputs]
    dropped = [
        (kind, reason, f"{count:,}")
        for kind, reasons in manifest.dropped.items()
        for reason, count in list(reasons.items())[:_MAX_REASONS]
    ]
    return _CARD.format(
        front_matter=yaml.safe_dump(front_matter, sort_keys=False),
        command=provenance.command,
        version=manifest.codecontests_version,
        splits=_render_table(TABLE_1_HEADINGS, format_table_1(manifest)),
        sources=_render_table(
            ("Source", "Location", "SHA-256 of its contents", "Licence"), sources
        ),
        recipe=f"```toml\n{_render_toml(provenance.recipe)}\n```",
        dropped=_render_table(("Kind", "Reason", "Count"), dropped),
        toolchains=_render_table(("Toolchain", "Version"), manifest.toolchains.items()),
    )


def format_table_1(manifest: Manifest) -> list[list[str]]:
    """The rows of the AlphaCode paper's Table 1, for this data set."""
    return [_format_split_row(split, counts) for split, counts in manifest.splits.items()]


def _format_split_row(split: str, counts: Mapping[str, int]) -> list[str]:
    problems = counts["problems"]
    row = [split, f"{problems:,}"]
    for kind in ("public", "private", "generated"):
        row.append(f"{counts.get(f'{kind}_tests', 0) / problems:.1f}")
    for languages in _LANGUAGE_COLUMNS:
        correct = sum(counts.get(f"correct_{language}", 0) for language in languages)
        total = correct + sum(counts.get(f"incorrect_{language}", 0) for language in languages)
        row.append(f"{total / problems:.1f} ({correct / total:.0%})" if total else "0")
    return row


def _render_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    body = [[_MARKUP.sub(r"\\\g<0>", " ".join(cell.split())) for cell in row] for row in rows]
    if not body:
        return "None."
    return "\n".join(f"| {' | '.join(row)} |" for row in [headings, ["---"] * len(headings), *body])


def _render_toml(recipe: Mapping[str, Any]) -> str:
    tables = {name: value for name, value in recipe.items() if isinstance(value, Mapping)}
    lines = [
        f"{name} = {value if isinstance(value, date) else json.dumps(value, ensure_ascii=False)}"
        for name, value in recipe.items()
        if name not in tables and value is not None
    ]
    return "\n".join(
        lines + [f"\n[{name}]\n{_render_toml(table)}" for name, table in tables.items()]
    )
