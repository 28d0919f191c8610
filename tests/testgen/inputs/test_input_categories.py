from itertools import product

import pytest
from hypothesis import find, settings

from codecontests.testgen.inputs import Kind, parse_model

ARRAYS = """
line t: int 1..1000
cases t
  line n: int 1..5000
  line a[n]: int 1..10^9
require sum(n) <= 5000
"""
MODELS = {
    "arrays": ARRAYS,
    "grid": """
line n: int 1..10^4; m: int 1..10^4
require n*m <= 10^4
repeat n
  line s: text "#.ST" length m..m
require occurs(s, "S", 1, 1)
require occurs(s, "T", 1, 1)""",
    "graph": """
line n: int 2..1000; m: int n - 1..min(1000, n*(n - 1)/2)
repeat m
  line u: int 1..n - 1; v: int u + 1..n; w: int 1..9
require simple(u, v)
require connected(n, u, v)""",
    "queries": """
line n: int 2..1000; q: int 1..1000
line p[n - 1]: int 1..n
require parents(p)
mix q
  line a: word "1"; l: int 1..n; r: int l..n
  line b: word "2"; x: int 1..n; y: int 1..n
  require x != y""",
    "sums": """
line n: int 1..100; s: int n..1000
require n % 2 == 0
line a[n]: int 1..1000
require sum(a) == s
line b[n]: int -200..200
require increasing(b)""",
    "forest": """
line n: int 2..1000; m: int 0..n - 1
repeat m
  line u: int 1..n; v: int 1..n
require forest(u, v)""",
    "strings": """
line s: text "ab" length 1..500
line t: text "ab" length 1..len(s)
require subsequence(t, s)
line cell: shape "[a-h][1-8]"
line x: numeral length 3..9
require occurs(x, "0", 2, 9)""",
    "lookups": """
line n: int 1..100; q: int 1..100
line a[n]: int 1..50
repeat q
  line i: int 1..n; x: int 1..at(a, i)""",
    "data sets": 'cases until "0"\n  line p: int 2..999; r: real 0..1 digits 2\n  require prime(p)',
    "brackets": 'line s: text "()" length 2..100\nrequire len(s) % 2 == 0\nrequire balanced(s)',
}


def generate_inputs(model, kind, count=8, max_bytes=3000, seed=0):
    candidates = model.candidates(kind, seed=seed, count=count, max_bytes=max_bytes)
    return [candidate.text for candidate in candidates]


@pytest.mark.parametrize(("name", "kind"), list(product(MODELS, Kind)))
def test_candidates_are_valid_distinct_and_within_max_bytes(name, kind):
    model = parse_model(MODELS[name])
    inputs = generate_inputs(model, kind)
    assert inputs and len(set(inputs)) == len(inputs)
    assert {model.violation(text) for text in inputs} == {None}
    assert max(map(len, inputs)) <= 3000


def test_candidates_are_determined_by_seed():
    model = parse_model(ARRAYS)
    assert (
        generate_inputs(model, Kind.RANDOM)
        == generate_inputs(model, Kind.RANDOM)
        != generate_inputs(model, Kind.RANDOM, seed=1)
    )


def test_exhaustive_cases_are_packed_into_one_file():
    [text] = generate_inputs(parse_model(ARRAYS), Kind.EXHAUSTIVE, count=1, max_bytes=20_000)
    arrays = set(text.splitlines()[2::2])
    assert {" ".join(values) for values in product("123", repeat=3)} <= arrays


def test_maximum_inputs_reach_size_and_case_count_limits():
    prefixes = [
        text.split()[:3]
        for text in generate_inputs(parse_model(ARRAYS), Kind.MAXIMUM, max_bytes=10**6)
    ]
    assert ["1", "5000", "1000000000"] in prefixes
    assert "1000" in [prefix[0] for prefix in prefixes]


def test_maximum_input_is_scaled_to_max_bytes():
    [text] = generate_inputs(parse_model(ARRAYS), Kind.MAXIMUM, count=1, max_bytes=20_000)
    assert 8_000 < len(text) <= 20_000


def test_repeated_blocks_satisfy_sum_limit():
    model = parse_model(ARRAYS.replace("cases", "repeat"))
    inputs = generate_inputs(model, Kind.MAXIMUM, max_bytes=10**6)
    assert {model.violation(text) for text in inputs} == {None}
    assert {"1", "1000"} <= {text.split()[0] for text in inputs}


def test_sum_over_nested_lists_approaches_its_limit():
    model = parse_model(
        'line t: int 1..9\ncases t\n  line n: int 1..50\n  repeat n\n    line s: text "ab" '
        "length 1..900\nrequire sum(len(s)) <= 900"
    )
    inputs = generate_inputs(model, Kind.MAXIMUM, max_bytes=10**5)
    assert 850 < max(text.count("a") + text.count("b") for text in inputs) <= 900


def test_unsatisfiable_model_yields_no_candidates():
    assert not generate_inputs(parse_model("line n: int 1..9\nrequire n > 9"), Kind.RANDOM)


def test_strategy_generates_valid_inputs():
    model = parse_model("line n: int 1..50\nline a[n]: int 1..9")
    generate_only = settings(database=None, derandomize=True, phases=["generate"])
    example = find(model.strategy(), lambda text: len(text.split()) > 6, settings=generate_only)
    assert int(example.split()[0]) > 5 and model.violation(example) is None
