"""Mutations of official inputs that preserve their layout and their count fields."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from random import Random

from codecontests.testgen.invariants import (
    Invariants,
    LineTokens,
    classify_line,
    get_position,
    is_integer,
    split_lines,
)

_ATTEMPTS_PER_MUTANT = 12
_MAX_PARENT_LENGTH = 4_000


def generate_mutants(
    inputs: Sequence[str],
    invariants: Invariants,
    is_valid: Callable[[str], bool],
    random: Random,
    count: int,
) -> Iterator[str]:
    """Up to `count` new valid inputs. Each mutant may be the parent of later ones."""
    parents = [text for text in inputs if text.strip() and len(text) <= _MAX_PARENT_LENGTH]
    seen = set(parents)
    target_count = len(parents) + count
    for _ in range(count * _ATTEMPTS_PER_MUTANT if parents else 0):
        lines = split_lines(random.choice(parents))
        mutable_tokens = _find_mutable_tokens(lines)
        for row, column in random.sample(
            mutable_tokens, min(len(mutable_tokens), random.choice((1, 2, 4, 16)))
        ):
            _mutate_token(lines, row, column, invariants, random)
        text = "".join(" ".join(line) + "\n" for line in lines)
        if text not in seen and is_valid(text):
            parents.append(text)
            yield text
        seen.add(text)
        if len(parents) >= target_count:
            return


def _find_mutable_tokens(lines: Sequence[LineTokens]) -> list[tuple[int, int]]:
    """The (row, column) of each token that is neither a possible count nor in a terminator line."""
    run_lengths = [
        remaining
        for _, run in groupby(lines, key=len)
        for remaining in range(len(list(run)), 0, -1)
    ]
    mutable_tokens = []
    for row, line in enumerate(lines):
        counts: set[int] = set()
        if len(lines) > 1 and (row == 0 or run_lengths[row] == 1 or len(line) == 1):
            counts = _find_possible_counts(lines, row, run_lengths)
        if row and row == len(lines) - 1 and set(line) <= {"0", "-1"}:
            continue
        for column, token in enumerate(line):
            counts_line = len(line) > 2 and column == 0 and token == str(len(line) - 1)
            if not (counts_line or (is_integer(token) and int(token) in counts)):
                mutable_tokens.append((row, column))
    return mutable_tokens


def _find_possible_counts(
    lines: Sequence[LineTokens], row: int, run_lengths: Sequence[int]
) -> set[int]:
    """The values that a token in `row` would have if it counted later lines or tokens."""
    if row == 0 and len(lines[0]) <= 4:
        return set(range(max(len(lines), *(len(" ".join(line)) for line in lines[1:])) + 2))
    sizes = {0}
    for later_row in range(row + 1, min(row + 4, len(lines))):
        sizes |= {run_lengths[later_row], run_lengths[later_row] - 1, len(lines[later_row])}
        sizes |= {len(token) for token in lines[later_row][:1]}
    return {value for size in sizes for value in (size, size + 1, size // 2)}


def _mutate_token(
    lines: list[LineTokens], row: int, column: int, invariants: Invariants, random: Random
) -> None:
    line, token = lines[row], lines[row][column]
    position = get_position(classify_line(row, line), column)
    other_column = random.randrange(len(line))
    if position[0].endswith("*") and min(column, other_column) > 0 and random.random() < 0.3:
        line[column], line[other_column] = line[other_column], token
    elif is_integer(token):
        value_range = invariants.ranges.get(position, range(int(token), int(token) + 1))
        nearby_values = [int(token) + step for step in (-2, -1, 1, 2)]
        nearby_values += [
            int(line[other_column]) + step for step in (-1, 0, 1) if is_integer(line[other_column])
        ]
        uniform_values = [random.randrange(value_range.start, value_range.stop) for _ in range(4)]
        values = [
            value_range[0],
            value_range[-1],
            *uniform_values,
            *(value for value in nearby_values if value in value_range),
        ]
        line[column] = str(random.choice(values))
    else:
        line[column] = _mutate_word(token, invariants.alphabets.get(position, token), random)


def _mutate_word(word: str, alphabet: str, random: Random) -> str:
    letters = list(word)
    if word.replace(".", "", 1).lstrip("-").isdigit() and "." in word:
        index = random.choice([index for index, letter in enumerate(word) if letter.isdigit()])
        letters[index] = random.choice([letter for letter in alphabet if letter.isdigit()] or "1")
        return "".join(letters)
    match random.randrange(4):
        case 0:
            random.shuffle(letters)
        case 1:
            letters = random.choices(random.choices(alphabet, k=3), k=len(word))
        case _:
            letters[random.randrange(len(word))] = random.choice(alphabet)
    return "".join(letters)
