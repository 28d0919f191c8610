"""A small problem with several answers, and the source of a package for it."""

import pytest

from codecontests import Problem, Solution, Test
from codecontests.formats.dataset import write_problems
from judge import Language

READ_CASES = (
    "for _ in range(int(input())):\n    n = int(input()); a = [*map(int, input().split())]\n"
)
FIRST_MAXIMUM = READ_CASES + "    print(a.index(max(a)) + 1)"
LAST_MAXIMUM = READ_CASES + "    print(n - a[::-1].index(max(a)))"
IGNORES_NEGATIVES = READ_CASES + "    print(a.index(max(a)) + 1 if max(a) > 0 else 1)"
SMALL_ARRAYS_ONLY = READ_CASES + "    print(a.index(max(a[:1000])) + 1)"

PACKAGE_FILES = {
    "input.model": "line t: int 1..1000\ncases t\n  line n: int 1..5000\n  line a[n]: int -9..9\n",
    "checker.py": """
from problemlib import run_checker

def evaluate(test, output):
    for _ in range(test.read_int()):
        n = test.read_int()
        array = test.read_ints(n)
        yield array[output.read_int(1, n) - 1]

run_checker(evaluate)
""",
    "generator.py": """
from itertools import product
from problemlib.generator import format_cases, format_lines

def generate_small(random):
    yield format_cases(format_lines(4, a) for a in product(range(-2, 2), repeat=4))

def generate_maximum(random):
    yield format_cases([format_lines(5000, [*random.draw_ints(4999, -9, 8), 9])])
""",
}


def create_solutions(*sources):
    return tuple(Solution(source, Language.PYTHON3) for source in sources)


MAXIMUM_PROBLEM = Problem(
    "7_A. Maximum",
    "Print the index of a largest element.",
    public_tests=(Test("1\n3\n1 5 2\n", "2\n"),),
    private_tests=(Test("1\n2\n4 4\n", "1\n"),),
    solutions=create_solutions(FIRST_MAXIMUM, LAST_MAXIMUM),
    incorrect_solutions=create_solutions(IGNORES_NEGATIVES, SMALL_ARRAYS_ONLY, "print(0)"),
    time_limit_seconds=1,
)


@pytest.fixture
def package_directory(tmp_path):
    directory = tmp_path / "packages" / "7_A"
    directory.mkdir(parents=True)
    for name, text in PACKAGE_FILES.items():
        (directory / name).write_text(text)
    return directory


@pytest.fixture
def maximum_dataset(tmp_path):
    write_problems([MAXIMUM_PROBLEM], tmp_path / "problems.parquet")
    return tmp_path / "problems.parquet"
