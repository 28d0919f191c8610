from random import Random

from codecontests.testgen.invariants import infer_invariants
from codecontests.testgen.mutation import generate_mutants


def mutate_inputs(*official):
    invariants = infer_invariants(official)
    mutants = list(generate_mutants(official, invariants, invariants.accepts, Random(0), 30))
    assert len(set(mutants) - set(official)) == len(mutants) >= 20
    return [[line.split() for line in text.splitlines()] for text in mutants]


def test_counts_and_permutations_are_preserved():
    for (count,), *lines in mutate_inputs("2\n5\n2 1 4 5 3\n6\n1 2 3 6 5 4\n"):
        assert len(lines) == 2 * int(count)
        for (size,), values in zip(lines[::2], lines[1::2], strict=True):
            assert sorted(map(int, values)) == list(range(1, int(size) + 1))


def test_sorted_arrays_stay_sorted_and_in_range():
    for _, values in mutate_inputs("5\n3 10 10 41 90\n", "6\n4 8 15 16 23 42\n"):
        numbers = [3, *map(int, values), 90]
        assert numbers == sorted(numbers)


def test_trees_stay_trees():
    for (size,), *edges in mutate_inputs("6\n1 2\n2 3\n4 2\n5 1\n5 6\n"):
        reached = {"1"}
        for _ in edges:
            reached |= {end for edge in edges if reached & set(edge) for end in edge}
        assert reached == {str(vertex) for vertex in range(1, int(size) + 1)}


def test_grids_keep_their_shape_and_alphabet():
    for header, *rows in mutate_inputs("3 4\n..#.\n#..#\n....\n"):
        assert header == ["3", "4"]
        assert [len(row) for (row,) in rows] == [4, 4, 4]
        assert all(set(row) <= set(".#") for (row,) in rows)


def test_order_within_a_line_is_kept():
    assert all(int(low) < int(high) for ((low, high),) in mutate_inputs("1 50\n", "70 99\n"))
