import pytest

from judge import Case, Comparison, Order, mismatch

DEFAULT, REAL, PAPER = Comparison(), Comparison(tolerance=1e-6), Comparison(paper=True)


@pytest.mark.parametrize(
    ("output", "answer", "comparison", "matches"),
    [
        ("1  2\r\n\n3", "1 2 3\n", DEFAULT, True),
        ("1 23", "12 3", DEFAULT, False),
        ("1", "1 2", DEFAULT, False),
        ("0011", "11", DEFAULT, False),
        ("3.0", "3", DEFAULT, False),
        ("yEs", "YES", DEFAULT, True),
        ("abc", "ABC", DEFAULT, False),
        ("abc", "ABC", Comparison(case=Case.IGNORED), True),
        ("yes", "YES", Comparison(case=Case.EXACT), False),
        ("0.500001", "0.5", REAL, True),
        ("0.500002", "0.5", REAL, False),
        ("1.0000005e9", "1000000000.0", REAL, True),
        ("1000.0001", "1000.0", Comparison(1e-6, relative=False), False),
        ("1000.000001", "1000.0", Comparison(1e-6, relative=False), True),
        ("3", "3.000000", REAL, True),
        ("1000000001", "1000000000", REAL, True),
        ("1000000001 0.5", "1000000000 0.5", REAL, False),
        ("nan", "0.5", REAL, False),
        ("1e999", "0.5", REAL, False),
        ("0.5", "1e999", REAL, False),
        ("1_0.0", "10.0", REAL, False),
        ("007 abc", "7 ABC", PAPER, True),
        ("1000000000000000001", "1000000000000000000", PAPER, True),
        ("100.0001", "100", PAPER, False),
        ("3 4\n1 2", "1 2\n3 4", Comparison(order=Order.ANY_LINES), True),
        ("2 1\n3 4", "1 2\n3 4", Comparison(order=Order.ANY_LINES), False),
        ("2 1\n3 4", "1 2\n3 4", Comparison(order=Order.ANY_WITHIN_LINES), True),
        ("1 3\n2 4", "1 2\n3 4", Comparison(order=Order.ANY_WITHIN_LINES), False),
        ("1 3\n2 4", "1 2\n3 4", Comparison(order=Order.ANY_TOKENS), True),
    ],
)
def test_mismatch_applies_comparison(output, answer, comparison, matches):
    assert (mismatch(output.encode(), answer.encode(), comparison) is None) == matches
