import shutil
from dataclasses import replace

import pytest

from codecontests.curation.cleaning import clean_problem
from codecontests.curation.cpp_normalization import rewrite_cpp
from codecontests.problem import Problem, Solution, Test
from judge import Language, Program

DOUBLES = tuple(Test(f"{n}\n", f"{2 * n}\n") for n in range(12))
CORRECT = "print(2 * int(input()))"


def create_solutions(*sources):
    return tuple(Solution(source, Language.PYTHON3) for source in sources)


def test_cleaning_applies_the_three_filters_of_the_paper(judge):
    broken = Test("oops\n", "1\n")
    java = Solution("not even Java", Language.JAVA)
    partly_correct = create_solutions("print(2 * int(input()) % 6)")
    problem = Problem(
        "double",
        public_tests=DOUBLES[:1],
        private_tests=(*DOUBLES[1:], broken),
        solutions=(*create_solutions(CORRECT, "raise SystemExit(1)"), java),
        incorrect_solutions=(
            *partly_correct,
            *create_solutions("print(0 * int(input()))", "print("),
        ),
    )
    result = clean_problem(problem, judge)
    assert result.problem == replace(
        problem,
        private_tests=DOUBLES[1:],
        solutions=(*create_solutions(CORRECT), java),
        incorrect_solutions=partly_correct,
    )
    assert [drop.reason for drop in result.dropped] == [
        "passes no test",
        "passes under 10% of the tests",
        "does not compile",
        "under 10% of submissions print anything",
    ]
    assert (result.accepted, result.passed) == ({"python3": 2}, {})


@pytest.mark.parametrize(
    ("outputs", "several", "answer"),
    [
        ("aabbb", True, "b"),
        ("aabb", True, "a"),
        ("abcde", True, "a"),
        ("aaab", False, "a"),
        ("a" * 40 + "bbcd", False, "a"),
        (["0.5", "0.5", "0.5000001", "0.5000001"], False, "0.5"),
    ],
)
def test_several_answers_are_judged_against_the_majority(judge, outputs, several, answer):
    solutions = create_solutions(
        *(f"print('{output}')  # {index}" for index, output in enumerate(outputs))
    )
    problem = Problem("any", public_tests=(Test("", outputs[0]),), solutions=solutions)
    cleaned = clean_problem(problem, judge).problem
    assert (cleaned.several_answers, cleaned.tests[0].output.strip()) == (several, answer)
    assert cleaned.solutions == solutions or not several


def test_an_empty_answer_is_not_a_broken_test(judge):
    problem = Problem("quiet", public_tests=(Test("", ""),), solutions=create_solutions("pass"))
    assert clean_problem(problem, judge).problem == problem


def test_a_checker_decides_and_its_failure_drops_nothing(judge):
    even = "import sys; sys.exit(int(open(sys.argv[2]).read()) % 2)"
    problem = Problem(
        "even", public_tests=(Test("", "2"),), solutions=create_solutions("print(4)", "print(3)")
    )
    checked = clean_problem(replace(problem, checker=Program(even, Language.PYTHON3)), judge)
    assert checked.problem.solutions == create_solutions("print(4)")
    unchecked = clean_problem(replace(problem, checker=Program("print(", Language.PYTHON3)), judge)
    assert unchecked.problem.solutions == problem.solutions
    assert "checker" in unchecked.skipped


@pytest.mark.skipif(not shutil.which("clang-format"), reason="clang-format is not installed")
def test_rewrite_keeps_the_source_and_discards_text_with_other_behaviour(judge):
    terse = (
        "#include <cstdio>\n#define TWICE(x) (2*(x))\ntypedef long long ll;\n"
        'main(){ll n;scanf("%lld",&n);printf("%lld ll\\n",TWICE(ll(n)));}'
    )
    changing = (
        "#include <cstdio>\n#define N 1\nint a = N;\n#undef N\n#define N 2\n"
        'int main(){printf("%d", a);}'
    )
    solutions = tuple(Solution(source, Language.CPP) for source in (terse, changing))
    first, second = rewrite_cpp(
        Problem("a", "", DOUBLES[1:2], solutions=solutions), judge
    ).solutions
    assert (first.source, second) == (terse, solutions[1])
    assert first.training_text == (
        "#include <bits/stdc++.h>\nint main() {\n  long long n;\n"
        '  scanf("%lld", &n);\n  printf("%lld ll\\n", (2 * ((long long)(n))));\n}\n'
    )
