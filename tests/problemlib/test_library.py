import pytest

from codecontests.problemlib.generator import format_lines, pack_cases
from codecontests.problemlib.randomness import TREE_SHAPES, Random
from codecontests.problemlib.tokens import Rejection, TokenReader
from codecontests.testgen.inputs import parse_model


def test_random_values_never_change():
    """Every bundled input's hash depends on these."""
    random = Random("seed")
    values = random.draw_int(1, 10**18), random.draw_ints(3, -9, 9), random.draw_permutation(5)
    assert values == (767762036032929664, [-1, 5, 0], [2, 1, 4, 5, 3])


@pytest.mark.parametrize("shape", TREE_SHAPES)
@pytest.mark.parametrize("size", [1, 2, 600])
def test_trees_are_trees(shape, size):
    model = parse_model(
        "line n: int 1..600\nrepeat n - 1\n  line u: int 1..n; v: int 1..n\nrequire tree(n, u, v)"
    )
    assert model.violation(format_lines(size, *Random("a").draw_tree(size, shape))) is None


def test_drawn_collections_meet_their_contracts():
    random = Random("b")
    assert len({frozenset(edge) for edge in random.draw_graph(6, 15, connected=True)}) == 15
    assert sorted(random.draw_distinct(5, 3, 7)) == [3, 4, 5, 6, 7]
    assert len(set(random.draw_distinct(40, 1, 100))) == 40
    parts = random.draw_partition(20, 6, minimum=3)
    assert (len(parts), sum(parts), min(parts)) == (6, 20, 3)
    assert {random.draw_log_int(5, 9) for _ in range(200)} == {5, 6, 7, 8, 9}


def test_packed_inputs_respect_both_limits():
    cases = [(size, f"{size}\n") for size in (1, 1, 1, 4, 2)]
    assert list(pack_cases(cases, 2, 5)) == ["2\n1\n1\n", "2\n1\n4\n", "1\n2\n"]


@pytest.mark.parametrize("text", [b"", b"+1", b"01", b"-0", b"1_0", b"1.0", b"11", b"9" * 5000])
def test_malformed_or_out_of_range_integer_is_rejected(text):
    with pytest.raises(Rejection):
        TokenReader(text).read_int(0, 10)


@pytest.mark.parametrize("text", [b"nan", b"inf", b"1e999", b"1_0", b"0x1"])
def test_real_must_be_finite_and_decimal(text):
    with pytest.raises(Rejection):
        TokenReader(text).read_real()
