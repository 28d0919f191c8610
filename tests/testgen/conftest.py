from dataclasses import replace

import pytest

from codecontests.problem import Problem, Solution, Test
from judge import Language

READ = "n = int(input())\na = list(map(int, input().split()))\nassert len(a) == n\n"
MODEL = "line n: int 1..{max_length}\nline a[n]: int -1000..1000\n"


@pytest.fixture(scope="session")
def create_solution():
    """A solution that reads n and the array a, then runs the body."""
    return lambda body, **fields: Solution(READ + body + "\n", Language.PYTHON3, **fields)


@pytest.fixture(scope="session")
def largest(create_solution):
    """Print the greatest element. The examples hold no negative number and are tiny."""
    bodies = ("max(a)", "sorted(a)[-1]", "-min(-x for x in a)", "sorted(a, reverse=True)[0]")
    return Problem(
        "1_A. Largest",
        "Print the greatest of the numbers.",
        public_tests=(Test("5\n1 7 2 9 4\n", "9\n"), Test("6\n30 1 1 8 20 5\n", "30\n")),
        solutions=tuple(create_solution(f"print({body})") for body in bodies),
        incorrect_solutions=(create_solution("print(max(0, *a))", verdict="wrong_answer"),),
        time_limit_seconds=0.5,
        input_model=MODEL.format(max_length=50),
    )


@pytest.fixture(scope="session")
def largest_of_many(largest):
    return replace(largest, input_model=MODEL.format(max_length=50_000))


@pytest.fixture(scope="session")
def any_index(largest, create_solution):
    """Print the index of a maximum. Two solutions take the first, and two the last."""
    bodies = (
        "a.index(max(a))",
        "max(range(n), key=a.__getitem__)",
        "n - 1 - a[::-1].index(max(a))",
        "max((x, i) for i, x in enumerate(a))[1]",
    )
    return replace(
        largest,
        description="Print the index of a greatest element. If there are several, print any.",
        public_tests=(Test("5\n1 7 2 9 4\n", "3\n"),),
        solutions=tuple(create_solution(f"print({body})") for body in bodies),
        incorrect_solutions=(),
    )


@pytest.fixture(scope="session")
def index_checker():
    return (
        "import sys\n"
        "a = list(map(int, open(sys.argv[1]).read().split()[1:]))\n"
        "indices = [str(i) for i, x in enumerate(a) if x == max(a)]\n"
        "sys.exit(open(sys.argv[2]).read().strip() not in indices)\n"
    )
