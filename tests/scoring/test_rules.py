import pytest

from codecontests.formats.dataset import load_problems
from codecontests.problem import Problem, Solution, Test
from codecontests.scoring.rules import (
    has_several_answers,
    is_interactive,
    resolve_comparison,
    suite_for,
)
from judge import Case, Comparison, Language, Program


def make_problem(statement, *answers, **fields):
    return Problem("p", statement, tuple(Test("", answer) for answer in answers), **fields)


@pytest.mark.parametrize(
    ("statement", "tolerance"),
    [
        ("Its absolute or relative error must not exceed 10^{-6}.", 1e-6),
        ("Print it with an error of at most $$$10^{ - 9}$$$.", 1e-9),
        ("A relative error of 10 - 4 is allowed.", 1e-4),
        ("The output may have an error up to 1.0e-3.", 1e-3),
        ("Keep the error under 0.0001.", 1e-4),
        ("We allow an error of 5 × 10^−7 in the output.", 5e-7),
        ("Your answer may differ from ours by 1e - 8.", 1e-8),
        ("出力は 0.01 以下の誤差を含んでもよい。", 0.01),
        ("想定解との差が $10^{-4}$ 以下なら正解となる。", 1e-4),
        ("Output\n\nPrint the area with at least three digits after the point.", 1e-3),
        ("Output\n\nPrint the area with exactly one decimal place.", 1e-5),
        ("We guarantee that an error of 10^-2 in x changes nothing. Print y.", 1e-5),
        ("Each p is at least 0.01. Print the chance.", 1e-5),
    ],
)
def test_tolerance_of_real_answers(statement, tolerance):
    assert resolve_comparison(make_problem(statement, "1.5\n")).tolerance == pytest.approx(
        tolerance
    )


@pytest.mark.parametrize("answers", [["12\n"], ["1.2\n", "1.2.1\n"], ["..#.\n"]])
def test_non_real_answers_get_no_tolerance(answers):
    assert resolve_comparison(make_problem("Print it.", *answers)).tolerance is None


@pytest.mark.parametrize(
    ("statement", "answers", "case"),
    [
        ("Print YES or NO.", ["YES", "NO"], Case.YES_NO),
        ("Print Alice or Bob.", ["Alice", "Bob"], Case.YES_NO),
        ("Print Alice or Bob. You may print letters in any case.", ["Alice"], Case.IGNORED),
        ("Print NO, or YES and the word. Print YES in any case.", ["YES abBa"], Case.YES_NO),
        ("Swap the case of each letter.", ["aBc", "yes"], Case.EXACT),
        ("Print YES or NO. The checker is case-sensitive.", ["YES"], Case.EXACT),
    ],
)
def test_case_rule_is_inferred(statement, answers, case):
    assert resolve_comparison(make_problem(statement, *answers)).case is case


def test_accepted_solutions_can_show_that_case_is_ignored():
    def infer_case(source):
        solutions = (Solution(source, Language.PYTHON3),)
        return resolve_comparison(
            make_problem("Print First or Second.", "First", solutions=solutions)
        ).case

    assert infer_case("print('FIRST')") is Case.IGNORED
    assert infer_case("print('First')") is infer_case("print('first'.title())") is Case.YES_NO


def test_stored_comparison_overrides_inference_and_paper_overrides_both():
    rule, checker = Comparison(tolerance=0.5), Program("", Language.PYTHON3)
    stored = make_problem("An error of 1e-9 is allowed.", "1.0", comparison=rule, checker=checker)
    assert (suite_for(stored).comparison, suite_for(stored).checker) == (rule, checker)
    paper = suite_for(stored, paper=True)
    assert (paper.comparison.paper, paper.checker) == (True, None)


def test_limits_use_stated_values_or_defaults():
    assert suite_for(make_problem("", time_limit_seconds=1.5)).limits.cpu_seconds == 1.5
    limits = suite_for(make_problem("", memory_limit_bytes=0)).limits
    assert (limits.cpu_seconds, limits.memory_bytes) == (10, 512 * 2**20)


@pytest.mark.parametrize(
    ("statement", "interactive", "several"),
    [
        ("This is an interactive problem.", True, False),
        ("Remember to flush the output.", True, False),
        ("この問題はリアクティブ問題です。", True, False),
        ("This is not an interactive problem. A flush beats a pair.", False, False),
        ("If there are several answers, print any of them.", False, True),
        ("If there are several answers, print the smallest.", False, False),
        ("Choose any vertex.\n\nOutput\n\nPrint the sum.", False, False),
        ("Output\n\nPrint the edges in any order.", False, True),
        ("If several digits satisfy the condition, print one of them.", False, True),
        ("Sample Output 1\n0\n\nOther outputs, such as 9, are also accepted.", False, True),
        ("You do not need to minimize the number of swaps.", False, True),
        ("If there is more than one route, any of them is acceptable.", False, True),
        ("Output\n\nPrint a valid colouring.", False, True),
        ("Print YES. The spelling yes will also be accepted in any case.", False, False),
        ("If there are several piles, he may choose any.\n\nOutput\n\nPrint YES.", False, False),
        ("Output\n\nPrint the minimum cost.\n\nExample Input\nAnother valid answer.", False, False),
    ],
)
def test_interactive_and_several_answers_are_detected(statement, interactive, several):
    problem = make_problem(statement)
    assert (is_interactive(problem), has_several_answers(problem)) == (interactive, several)


def test_interactive_detection_agrees_with_codeforces_tags(corpus):
    problems = list(load_problems(corpus / "contests/problems.parquet", solutions=False))
    tagged = [p.name for p in problems if "interactive" in p.cf_tags]
    assert [p.name for p in problems if is_interactive(p)] == tagged != []


@pytest.mark.parametrize(
    ("statement", "relative"),
    [
        ("The output should not contain an absolute error greater than 10^-5.", False),
        ("絶対誤差が 10^-6 以下なら正解とする。", False),
        ("The absolute or relative error may not exceed 10^-6.", True),
        ("The relative or absolute error may not exceed 10^-6.", True),
        ("The absolute error may be 10^-6: formally, |a - b| / max(1, |b|) is compared.", True),
        ("No number exceeds 9 in absolute value. An error of 10^-6 is allowed.", True),
    ],
)
def test_relative_error_is_allowed_unless_only_absolute_error_is_named(statement, relative):
    assert resolve_comparison(Problem("p", statement, ())).relative is relative


RELATIVE_ERROR = "Output\n\nPrint it with absolute or relative error at most 10^{-6}."


@pytest.mark.parametrize(
    ("statement", "answer", "output", "expected"),
    [
        (RELATIVE_ERROR, "1000000001", "1000000000", True),
        (RELATIVE_ERROR, "1000000001 0.5", "1000000000 0.5", False),
        (RELATIVE_ERROR, "12345678901234567 0.5", "12345678901234568.0 0.5", False),
        (RELATIVE_ERROR, "2 0.5", "1.9999999 0.5", True),
        (RELATIVE_ERROR, "1000000001\n0.5", "1e+09\n0.5", True),
        ("The absolute error must be at most 10⁻².", "0.3333", "0.33", True),
        ("The error must be at most 10<sup>-2</sup>.", "0.3333", "0.33", True),
        ("Your answer a is accepted if |a - b| / max(1, |b|) ≤ 10^{-4}.", "1.0", "1.00005", True),
        (
            "Output\n\nPrint the sum rounded to two decimal places.",
            "1234567.89",
            "1234560.00",
            False,
        ),
        ("Output\n\nPrint the exact decimal notation.", "854.9", "8.549e2", False),
        ("Output\n\nPrint the next version.", "1.10", "1.1", False),
        ("Output\n\nPrint the date.", "12.10", "12.1", False),
        ("Output\n\nDraw it. Spaces matter.", " *\n**\n", "*\n**\n", False),
        ("Output\n\nDraw it. Spaces matter.", " *\n**\n", " * \r\n**", True),
    ],
)
def test_inferred_comparison_judges_output(judge, statement, answer, output, expected):
    suite = suite_for(Problem("p", statement, (Test("", answer),)))
    assert judge.judge(Program(f"print({output!r})", Language.PYTHON3), suite).passed is expected


def test_byte_order_mark_and_ctrl_z_are_not_part_of_a_test(judge):
    suite = suite_for(Problem("p", "", (Test("\ufeff1\r\n\x1a", "\ufeff2\r\n\x1a"),)))
    assert judge.judge(Program("print(int(open(0).read()) + 1)", Language.PYTHON3), suite).passed
