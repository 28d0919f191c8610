"""Examples found in a free-form statement, by their labels in English or Japanese."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from typing import Literal, NamedTuple

from codecontests.problem import Test
from codecontests.sources.html_statement import TextBlock, create_example

_EXAMPLE = re.compile(r"sa[mp]{2}le|sampe?l|smaple|exa[mp]{2,3}le|例|サンプル")
_OUTPUT = re.compile(r"out?t?p?ut|outout|ouptut|出力")
_INPUT = re.compile(r"input|inptu|入力")
_BOTH = re.compile(r"入出力|入力・?出力|input ?(and|/|・|&) ?output")
_FILLER = re.compile(r"\b(for|the|of|to|and|case)\b|に対する|の|[\W\d_s]")
_COLUMNS = re.compile(r"(?i)(sample )?input (sample )?output")
_EXAMPLES_START = re.compile(r"(?im)^\W*(sample|example)s?( \w+)?[\W\d]*$")
_INLINE_DATA = re.compile(r"(?im)^( *(?:sample )?(?:in|out)put ?\d? ?:) *(?=\S)")
_AFTER_EXAMPLES = re.compile(
    r"(?i)\W*(expl[a-z]+tions?|notes?|scoring|subtasks?|constraints?|hints?|warning(?=:)|author|tester"
    r"|(time|memory|source) limit|date added|(output|input) details)\b"
    r"( ?\d*\W*$| ?\d* ?:| for | of )"
)
_PROSE = re.compile(r"(?:\b[a-z]{2,} .*?){4}")


class ExampleLabel(NamedTuple):
    role: Literal["input", "output", "section"]
    certain: bool
    """Whether it explicitly marks an example. A bare `Input` may head the format section."""


class StatementParts(NamedTuple):
    body: list[str]
    examples: list[Test]
    notes: list[str]


def parse_label(text: str) -> ExampleLabel | None:
    """Parse a line such as `Sample Input 2` or `出力例`. Return None if it has other words."""
    if len(text) > 50:
        return None
    text = unicodedata.normalize("NFKC", text).lower()
    remaining_text = text
    for pattern in (_BOTH, _EXAMPLE, _OUTPUT, _INPUT):
        remaining_text = pattern.sub(" ", remaining_text)
    if remaining_text == text or _FILLER.sub("", remaining_text):
        return None
    certain = bool(_EXAMPLE.search(text))
    if _BOTH.search(text) or not (_OUTPUT.search(text) or _INPUT.search(text)):
        return ExampleLabel("section", True) if certain else None
    numbered = any(map(str.isdigit, text))
    return ExampleLabel("output" if _OUTPUT.search(text) else "input", certain or numbered)


def split_examples(blocks: Sequence[TextBlock]) -> StatementParts:
    """Separate the examples from the text before them and the explanations among them."""
    blocks = list(_label_columns(blocks))
    labels = _find_example_labels(blocks)
    examples: list[Test] = []
    example_numbers: dict[int, int] = {}  # by block index, from 1
    pending_input: tuple[str, range] | None = None
    for index, role in labels.items():
        data = _find_data_block(blocks, index, labels)
        if role == "output" and pending_input and data:
            examples.append(create_example(pending_input[0], data[0]))
            example_numbers |= dict.fromkeys([*pending_input[1], *data[1]], len(examples))
        pending_input = (
            None if role == "output" else data
        )  # an input may directly follow `Example 1`
    if not any(example.output for example in examples):
        return StatementParts([block.text for block in blocks], [], [])
    parts = StatementParts([], examples, [])
    for index, block in enumerate(blocks):
        if index in example_numbers or labels.get(index) == "section":
            continue
        is_explanation = (
            index - 1 in example_numbers and block.kind != "heading" and len(examples) > 1
        )
        if is_explanation:
            parts.notes.append(f"Example {example_numbers[index - 1]}:")
        (parts.body if index < min(example_numbers) else parts.notes).append(block.text)
    return parts


def extract_examples(statement: str) -> tuple[Test, ...]:
    """Find the examples of a statement that has no markup."""
    return tuple(split_examples(list(_parse_text_blocks(statement.replace("\xa0", " ")))).examples)


def _parse_text_blocks(statement: str) -> Iterator[TextBlock]:
    """Treat the text after a label as data, up to a heading or a later paragraph of prose."""
    if start := _EXAMPLES_START.search(statement):
        statement = _INLINE_DATA.sub(r"\1\n", statement[start.start() :])
    lines: list[str] = []
    for line in [*statement.split("\n"), "Note"]:
        opens_prose = lines and not lines[-1].strip() and _PROSE.search(line)
        ends_data = opens_prose or (_AFTER_EXAMPLES.match(line) and not line.islower())
        if line == "Note" or parse_label(line) or (ends_data and any(lines)):
            if any(map(str.strip, lines)):
                yield TextBlock("pre", "\n".join(lines))
            yield TextBlock("heading", line)
            lines = []
        else:
            lines.append(line)


def _label_columns(blocks: Sequence[TextBlock]) -> Iterator[TextBlock]:
    """Give each cell of a table with Input and Output columns a label of its own."""
    labels = None
    for block in blocks:
        if block.kind != "pre":
            labels = _COLUMNS.fullmatch(block.text) and cycle(("Sample Input", "Sample Output"))
        elif labels:
            yield TextBlock("heading", next(labels))
        if block.kind == "pre" or not labels:
            yield block


def _find_example_labels(blocks: Sequence[TextBlock]) -> dict[int, str]:
    """Return roles by block index. A bare `Input` or `Output` must directly follow a label."""
    labels: dict[int, str] = {}
    previous_role = None
    for index, block in enumerate(blocks):
        label = None if block.kind == "pre" else parse_label(block.text)
        if label and (label.certain or _is_continuation(label, previous_role, blocks[index + 1 :])):
            labels[index] = previous_role = label.role
        elif block.kind == "heading" or previous_role == "section":
            previous_role = None
    return labels


def _is_continuation(
    label: ExampleLabel, previous_role: str | None, following: Sequence[TextBlock]
) -> bool:
    expected = ("section", "output") if label.role == "input" else ("input",)
    return previous_role in expected and bool(following) and following[0].kind == "pre"


def _find_data_block(
    blocks: Sequence[TextBlock], label_index: int, labels: dict[int, str]
) -> tuple[str, range] | None:
    """The first preformatted text under a label, and the blocks from the label to it."""
    for index in range(label_index + 1, len(blocks)):
        if index in labels or blocks[index].kind == "heading":
            break
        if blocks[index].kind == "pre":
            return blocks[index].text, range(label_index, index + 1)
    return None


def select_hidden_tests(tests: Iterable[Test], examples: Iterable[Test]) -> tuple[Test, ...]:
    """Deduplicate `tests` by input, and remove those that are also in `examples`."""
    seen = {" ".join(example.input.split()) for example in examples}
    hidden = {}
    for test in tests:
        if test.input not in hidden and " ".join(test.input.split()) not in seen:
            hidden[test.input] = test
    return tuple(hidden.values())
