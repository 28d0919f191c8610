import pytest

from codecontests.testgen.inputs import parse_model

MULTITEST_MODEL = parse_model("""
line t: int 1..3
cases t
  line n: int 1..4
  line p[n]: int 1..n
  require distinct(p)
  line s: text "A-Z" length n..n
  repeat n - 1
    line u: int 1..n; v: int 1..n
  require tree(n, u, v)
require sum(n) <= 5
""")


@pytest.mark.parametrize(
    "text", ["1\n3\n2 1 3\nABC\n1 2\n3 2\n", "2\r\n1 \r\n1\r\nZ\r\n\r\n1\n1\nZ"]
)
def test_validation_ignores_whitespace(text):
    assert MULTITEST_MODEL.violation(text) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "unexpected end of input"),
        ("4\n", "t = 4 is above 3"),
        ("1\n01\n1\nA\n", "not an integer"),
        ("1\n2\n1 1\nAB\n1 2\n", "distinct(p)"),
        ("1\n2\n1 2\nZ@\n1 2\n", "'@'"),
        ("1\n2\n1 2\nABC\n1 2\n", "len(s) = 3"),
        ("1\n3\n1 2 3\nABC\n1 2\n2 1\n", "tree(n, u, v)"),
        ("1\n1\n1\nA\n7\n", "expected the end of the input"),
        ("2\n" + "3\n1 2 3\nABC\n1 2\n2 3\n" * 2, "sum(n) <= 5"),
    ],
)
def test_violation_reports_the_cause(text, expected):
    assert expected in MULTITEST_MODEL.violation(text)


def test_guessed_bounds_are_not_enforced():
    assert parse_model('line n: int 1..~5; s: word ~"a"').violation("900 b") is None


def test_cases_until_requires_one_final_terminator():
    model = parse_model('cases until "0 0"\n  line a: int 1..9; b: int 1..9')
    assert model.violation("1 2\n3 4\n0 0\n") is None
    assert model.violation("1 2\n3 4\n")
    assert model.violation("1 2\n0 0\n3 4\n0 0\n")


def test_mix_validates_each_variant_against_its_fields():
    model = parse_model('mix 2\n  line a: word "1"; x: int 1..5\n  line b: word "2"')
    assert model.violation("2\n1 5\n") is None
    assert "x = 6" in model.violation("2\n1 6\n")
    assert "no `mix` variant" in model.violation("2\n3\n")


@pytest.mark.parametrize(
    ("edges", "is_forest", "is_connected"),
    [
        ("0", True, False),
        ("2 1 2 3 4", True, False),
        ("3 1 2 3 4 2 3", True, True),
        ("3 1 2 2 3 3 1", False, False),
        ("4 1 2 2 3 3 4 4 4", False, True),
        ("4 1 2 2 1 2 3 3 4", False, True),
    ],
)
def test_graph_predicates_detect_cycles_and_isolated_vertices(edges, is_forest, is_connected):
    graph = "line m: int 0..9\nrepeat m\n  line u: int 1..4; v: int 1..4\nrequire "
    rules = ("forest(u, v)", "connected(4, u, v)", "tree(4, u, v)")
    results = [parse_model(graph + rule).violation(edges) is None for rule in rules]
    assert results == [is_forest, is_connected, is_forest and is_connected]
