"""Generators: functions named `generate_<group>` that take a `Random` and yield inputs."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping

from .randomness import Random
from .tokens import join_tokens


def format_lines(*lines: object) -> str:
    """One line for each argument. The elements of a sequence are separated by spaces."""
    return "\n".join(map(join_tokens, lines)) + "\n"


def format_cases(cases: Iterable[str]) -> str:
    """An input that has the number of test cases on its first line."""
    texts = list(cases)
    return f"{len(texts)}\n{''.join(texts)}"


def pack_cases(
    cases: Iterable[tuple[int, str]], max_count: int, max_total_size: int
) -> Iterator[str]:
    """Pack (size, text) cases into inputs, within the limits on their count and summed size."""
    batch: list[str] = []
    total_size = 0
    for size, text in cases:
        if batch and (len(batch) == max_count or total_size + size > max_total_size):
            yield format_cases(batch)
            batch, total_size = [], 0
        batch.append(text)
        total_size += size
    if batch:
        yield format_cases(batch)


def run_generator(namespace: Mapping[str, Callable[[Random], Iterable[str]]]) -> None:
    """Print the inputs of the group that stdin names, each followed by a NUL byte."""
    group = input()
    for text in namespace[f"generate_{group}"](Random(group)):
        sys.stdout.buffer.write(text.encode() + b"\0")
