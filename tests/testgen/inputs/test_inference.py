from dataclasses import replace
from itertools import islice

import pytest

from codecontests.formats.dataset import load_problems
from codecontests.problem import Problem
from codecontests.problem import Test as Example
from codecontests.testgen.inputs import Kind, infer_model


def infer_from_section(section, *examples, story="A story.", name="p"):
    description = f"{story}\n\nInput\n\n{section}\n\nOutput\n\nPrint the answer."
    return infer_model(Problem(name, description, tuple(Example(text, "") for text in examples)))


FULL_MODEL_CASES = {
    "cases with a sum": (
        "The first line contains the number of test cases $$$t$$$ ($$$1 \\le t \\le 10^4$$$). "
        "The first line of each test case contains two integers n and k (1 ≤ k ≤ n ≤ 200 000). "
        "The second line contains n distinct integers a_1, a_2, …, a_n (|a_i| ≤ 10^9). "
        "The sum of n over all test cases does not exceed 2 ⋅ 10^5.",
        "2\n2 1\n5 -7\n1 1\n3\n",
        """\
line t: int 1..10^4
cases t
  line n: int 1..200000; k: int 1..n
  line a[n]: int -10^9..10^9
  require distinct(a)
require sum(n) <= 2*10^5""",
    ),
    "tree without subscripts": (
        "The first line contains integer n (2 ≤ n ≤ 100). Each of the next n - 1 lines contains "
        "two integers ui and vi (1 ≤ ui, vi ≤ n) — an edge. The edges form a tree.",
        "3\n1 2\n2 3\n",
        """\
line n: int 2..100
repeat n - 1
  line u: int 1..n; v: int 1..n
require tree(n, u, v)""",
    ),
    "grid": (
        "The first line contains two positive integers n and m, not exceeding 50. Each of the next "
        "n lines contains m characters '.', '#' or 'S'. There is exactly one character 'S'.",
        "2 3\n.#S\n...\n",
        """\
line n: int 1..50; m: int 1..50
repeat n
  line x: text "#.S" length m..m
require occurs(x, 'S', 1, 1)""",
    ),
    "query formats": (
        "The first line contains integers n and q (1 ≤ n, q ≤ 1000). Each of the next q lines is "
        'one of: "1 x" (0 ≤ x < 64) — add x; "2 l r" (1 ≤ l ≤ r ≤ n) — ask. '
        "It is guaranteed that there is at least one query of the second type.",
        "5 2\n1 7\n2 1 4\n",
        """\
line n: int 1..1000; q: int 1..1000
mix q
  line kind: word "1"; x: int 0..63
  line kind_2: word "2"; l: int 1..n; r: int l..n
require sum(kind_2 == 2) >= 1""",
    ),
    "format block": (
        "Input is given in the following format:\nN M\nS\nA_1 B_1\n:\nA_M B_M\n\nConstraints\n\n"
        "* 2 ≦ N ≦ 10^5\n* 1 ≦ M ≦ 10^5\n* |S| = N\n* S consists of lowercase English letters.\n"
        "* 1 ≦ A_i < B_i ≦ N",
        "3 2\nabc\n1 2\n1 3\n",
        """\
line N: int 2..10^5; M: int 1..10^5
line S: text "a-z" length N..N
repeat M
  line A: int 1..N - 1; B: int A + 1..N""",
    ),
    "data sets": (
        "The input consists of multiple datasets, each in this format:\nn\na_1 a_2 ... a_n\n"
        "Here 1 ≤ n ≤ 20 and 0 ≤ a_i ≤ 99. The end of the input is a line with a zero.",
        "2\n4 5\n1\n9\n0\n",
        """\
cases until "0"
  line n: int 1..20
  line a[n]: int 0..99""",
    ),
}


@pytest.mark.parametrize("name", FULL_MODEL_CASES)
def test_infers_expected_model(name):
    section, example, expected = FULL_MODEL_CASES[name]
    model = infer_from_section(section, example)
    assert model.text == f"version 1\n{expected}\n"
    assert model.full


def test_unparsed_guarantee_is_listed_as_unread():
    guarantee = "It is guaranteed that n is a sum of two squares."
    model = infer_from_section(
        f"The only line contains an integer n (1 ≤ n ≤ 100). {guarantee}", "5\n"
    )
    assert model.bounded and not model.full
    assert model.unread == (guarantee,)


SIZE = "The first line contains an integer n (1 ≤ n ≤ 9). "
PAIRS = SIZE + "Each of the next n lines contains two integers x_i and y_i (1 ≤ x_i, y_i ≤ 50). "
GRID = SIZE + 'Each of the next n lines contains n characters: "." if the cell is free, or "#". '
ARRAY = SIZE + "The second line contains n integers a_1, …, a_n (1 ≤ a_i ≤ n). "
WORD = "The only line contains a string s (1 ≤ |s| ≤ 9) of lowercase English letters. "
TWO_INTEGERS = "The only line contains two integers a and b (1 ≤ a, b ≤ 50). "

GUARANTEE_CASES = {
    "lost inequality": (TWO_INTEGERS.replace("50)", "50, a b)"), "1 2", "2 2"),
    "each column": (
        PAIRS + "All x_i are distinct and all y_i are distinct.",
        "2\n1 2\n2 3",
        "2\n1 2\n3 2",
    ),
    "either column": (PAIRS + "If i ≠ j, x_i ≠ x_j or y_i ≠ y_j.", "2\n1 2\n1 3", "2\n1 2\n1 2"),
    "whole matrix": (
        SIZE + "Each of the next n lines contains n integers a_ij (1 ≤ a_ij ≤ n^2). "
        "It is guaranteed that all a_ij are distinct.",
        "2\n1 2\n4 3",
        "2\n1 2\n2 1",
    ),
    "described letter": (
        GRID + "It is guaranteed that there is at least one free cell.",
        "2\n.#\n##",
        "1\n#",
    ),
    "two letters": (GRID + 'There are exactly two characters "#".', "2\n.#\n#.", "2\n.#\n##"),
    "parallel arrays": (
        SIZE + "Next two lines contain n integers each: a_i and b_i (0 ≤ a_i ≤ 5, 6 ≤ b_i ≤ 9).",
        "2\n1 2\n6 7",
        "2\n1 2\n1 2",
    ),
    "palindrome": (WORD + "It is guaranteed that s is a palindrome.", "aba", "ab"),
    "divisor": (TWO_INTEGERS + "It is guaranteed that b is a divisor of a.", "6 3", "3 6"),
    "coprime": (TWO_INTEGERS + "It is guaranteed that a and b are co-prime.", "4 9", "4 6"),
    "odd prime": (TWO_INTEGERS + "It is guaranteed that a is an odd prime number.", "3 1", "9 1"),
    "all endpoints": (PAIRS + "All 2n numbers are distinct.", "2\n1 2\n3 4", "2\n1 2\n3 1"),
    "segments in order": (
        PAIRS.replace("x_i, y_i ≤", "x_i ≤ y_i ≤") + "It is guaranteed that y_i < x_{i+1}.",
        "2\n1 2\n3 3",
        "2\n1 3\n3 4",
    ),
    "absent point": (PAIRS + "There is no stone in cell (1, 1).", "1\n1 2", "1\n1 1"),
    "corner": (GRID + "It is guaranteed that the top-left cell is free.", "2\n.#\n##", "1\n#"),
    "named cell": (GRID + "It is guaranteed that the cell (n, n) is free.", "2\n##\n#.", "1\n#"),
    "last letter": (WORD + 'It is guaranteed that the last letter is "z".', "az", "za"),
    "first element": (ARRAY + "It is guaranteed that a_1 = 1.", "2\n1 2", "2\n2 1"),
    "each value": (
        SIZE + "The second line contains 2n integers a_1, …, a_{2n} (1 ≤ a_i ≤ n). "
        "Each number from 1 to n occurs exactly twice.",
        "2\n1 2 2 1",
        "2\n1 2 2 2",
    ),
    "partial permutation": (
        ARRAY.replace("≤ n)", "≤ n or a_i = -1)") + "All values that are not -1 are distinct.",
        "3\n-1 2 -1",
        "3\n2 2 -1",
    ),
    "rearrangement": (
        ARRAY + "The third line contains n integers b_1, …, b_n (1 ≤ b_i ≤ n). "
        "It is guaranteed that b is a permutation of a.",
        "3\n1 1 2\n2 1 1",
        "3\n1 1 2\n2 2 1",
    ),
    "parents with a root": (
        SIZE + "The second line contains n integers p_1, …, p_n, where p_i is the parent of "
        "vertex i, or 0 for the root.",
        "3\n2 0 2",
        "3\n2 1 0",
    ),
    "distances": (
        SIZE + "Each of the next n lines contains n integers d_ij (1 ≤ d_ij ≤ 9, d_ii = 0, "
        "d_ij = d_ji).",
        "2\n0 4\n4 0",
        "2\n0 4\n5 0",
    ),
    "both even": (TWO_INTEGERS.replace("50)", "50, both are even)"), "2 4", "2 3"),
    "one or prime": (TWO_INTEGERS.replace("50)", "50, b = 1 or b is prime)"), "2 1", "2 4"),
    "certain digits": (
        "The only line contains an integer n (111 ≤ n ≤ 777). n is an integer consisting of "
        "digits 1 and 7.",
        "717",
        "121",
    ),
    "time": ("The only line contains the time in the format hh:mm.", "09:30", "24:00"),
    "lost superscript": (TWO_INTEGERS.replace("50", "105"), "100000 2", "100001 2"),
    "power of ten": (
        TWO_INTEGERS.replace("50", "10^100"),
        "1" + "0" * 100 + " 1",
        "2" + "0" * 100 + " 1",
    ),
    "length by name": (
        "The only line contains a string of length n (2 ≤ n ≤ 5) of lowercase English letters.",
        "abc",
        "a",
    ),
    "after a permission": (
        PAIRS + "The points can be negative; all x_i are distinct.",
        "2\n1 2\n2 2",
        "2\n1 2\n1 3",
    ),
    "long numbers": (TWO_INTEGERS.replace("a, b ≤ 50", "a ≤ b ≤ 10^100"), "9 10", "10 9"),
}


@pytest.mark.parametrize("name", GUARANTEE_CASES)
def test_guarantee_constrains_validation_and_generation(name):
    section, valid, invalid = GUARANTEE_CASES[name]
    model = infer_from_section(section, valid)
    assert model.full
    assert model.violation(invalid)
    candidates = list(model.candidates(Kind.SHAPE, seed=0, count=5, max_bytes=2000))
    assert [model.violation(candidate.text) for candidate in candidates] == [None] * 5


@pytest.mark.parametrize(
    "guarantee",
    [
        "It is guaranteed that no two segments overlap (but they may touch).",
        "It is guaranteed that the points are correct, i.e. some order of them divides the "
        "plane step by step into parts that are all non-empty.",
        "It is guaranteed that for all i (1 ≤ i ≤ n) the point can be seen from the origin.",
        "At least one point lies outside the circle.",
        "No point is hidden by another.",
        "It is guaranteed that the points are distinct and none of them is on the wall.",
        "It is guaranteed that f(x_1, x_2, …, x_n) is a square.",
        "It is guaranteed that at every moment all the points are different.",
    ],
)
def test_partially_parsed_guarantee_is_listed_as_unread(guarantee):
    assert infer_from_section(PAIRS + guarantee, "2\n1 2\n3 4").unread == (guarantee,)


@pytest.mark.parametrize(
    "remark",
    [
        "The points are listed in the increasing order of their numbers.",
        "The input does not contain other characters.",
        "It is allowed that more than one point is in a place.",
        "It is guaranteed that if an answer exists, then there is one that is at most 100.",
    ],
)
def test_non_restrictive_remark_leaves_model_full(remark):
    assert infer_from_section(PAIRS + remark, "2\n3 2\n1 4").full


def test_guarantee_in_story_is_extracted():
    model = infer_from_section(TWO_INTEGERS, "5 2", story="It is guaranteed that a > b.")
    assert model.full and model.violation("2 5")


def test_problem_name_selects_subtask_limits():
    section = (
        "The only line contains an integer n. The limits for getting 30 points are: 1 ≤ n ≤ 10 "
        "The limits for getting 100 points are: 1 ≤ n ≤ 1000"
    )
    easy, hard, unknown = (
        infer_from_section(section, "5", name=n) for n in ("7_A1. X", "7_A2. X", "X")
    )
    assert easy.full and easy.violation("11")
    assert hard.full and not hard.violation("1000")
    assert not unknown.full


@pytest.mark.parametrize(
    "text",
    [
        "Here 1 < " + "p," * 40 + " and x is free.",
        "Here n ∈ " + "1" * 40 + "^2.",
        "It contains " + "n and " * 30 + "; x.",
    ],
)
def test_long_list_causes_no_catastrophic_backtracking(text):
    assert infer_from_section(SIZE + text, "5")


def test_missing_bound_is_guessed_and_not_enforced():
    model = infer_from_section("The only line contains an integer n.", "5\n")
    assert not model.bounded
    assert model.violation("123456\n") is None


def test_bound_violated_by_official_test_is_discarded():
    model = infer_from_section("The only line contains an integer n (1 ≤ n ≤ 100).", "5\n", "101\n")
    assert model.violation("101\n") is None
    assert not model.full


def test_inference_returns_none_without_tests():
    assert infer_from_section("The only line contains an integer n (1 ≤ n ≤ 100).") is None


def test_most_corpus_models_accept_hidden_tests(corpus):
    problems = list(islice(load_problems(corpus / "archive/problems.parquet"), 60))
    models = [(infer_model(replace(problem, private_tests=())), problem) for problem in problems]
    correct = [
        model and model.bounded and not any(model.violation(t.input) for t in problem.tests)
        for model, problem in models
    ]
    assert sum(map(bool, correct)) >= 42
