import random
from dataclasses import replace

import pytest

from codecontests.curation.duplicates import find_candidate_pairs, find_families
from codecontests.curation.signature import compute_signature
from codecontests.formats.dataset import load_problems
from codecontests.problem import Problem, Test

STATEMENT = (
    "A baker has {n} loaves in a row and wants to cut the row into the fewest pieces so that "
    "every piece holds loaves that are {equal} in weight. Help the baker before the shop opens "
    "and the first customers arrive with their baskets. Input The only line holds {n} "
    "({bound}) followed by the weights. Output Print the fewest pieces."
)
EXAMPLES = (Test("3 1 1 2\n", "2\n"), Test("1 5\n", "1\n"))
PLAIN = {"n": "n", "equal": "equal", "bound": "1 ≤ n ≤ 10^5"}
TEX = {"n": "$$$n$$$", "bound": r"$$$1 \leq n \le 10^{5}$$$"}


def create_problem(name, examples=EXAMPLES, **changes):
    return Problem(name, STATEMENT.format(**PLAIN | changes), examples)


def find_family_names(*problems):
    families = find_families([compute_signature(problem) for problem in problems])
    return [[[problems[index].name for index in group] for group in family] for family in families]


@pytest.mark.parametrize(
    "copy",
    [
        create_problem("other/1", **TEX),
        create_problem("other/1", bound="1 ≤ n ≤ 105"),
        create_problem("other/1", bound="<image>"),
        create_problem("other/1", examples=(), **TEX),
        create_problem("11_C. Bakery"),
        create_problem("900_A. Loaves"),
        create_problem("900_A. Bakery", examples=(Test("2 4 4", "1"),)),
        Problem("10_A", "Only a stub."),
        Problem("11_C. Пекарня", "Другой язык.", aliases=("10/A",)),
    ],
)
def test_copies_merge(copy):
    assert find_family_names(create_problem("10_A. Bakery"), copy) == [
        [["10_A. Bakery", copy.name]]
    ]


@pytest.mark.parametrize(
    "version",
    [
        create_problem("10_B. Bakery"),
        create_problem("11_C. Bakery", bound="1 ≤ n ≤ 100"),
        create_problem("11_C. Bakery", bound="1 ≤ n ≤ 10^5, weights up to 3000"),
        create_problem("11_C. Bakery (easy version)"),
        create_problem("other/1", bound="1 ≤ n ≤ 100"),
        create_problem("other/1", equal="not equal"),
    ],
)
def test_versions_are_separate_groups_of_one_family(version):
    assert find_family_names(create_problem("10_A. Bakery"), version) == [
        [["10_A. Bakery"], [version.name]]
    ]


def test_a_copy_of_equal_versions_joins_the_one_whose_tests_it_has():
    hard = replace(create_problem("10_A2. Bakery"), private_tests=(Test("9", "9"),))
    copy = replace(hard, name="other/1")
    assert find_family_names(create_problem("10_A1. Bakery"), hard, copy) == [
        [["10_A1. Bakery"], ["10_A2. Bakery", "other/1"]]
    ]


def test_copies_may_show_different_answers_only_where_several_are_right():
    def create_pair(ending):
        first = create_problem("10_A. Bakery", examples=EXAMPLES[:1])
        first = replace(first, description=first.description + ending)
        return first, Problem("other/1", first.description, (Test(EXAMPLES[0].input, "7"),))

    assert find_family_names(*create_pair(" If there are several, print any.")) == [
        [["10_A. Bakery", "other/1"]]
    ]
    assert len(find_family_names(*create_pair(""))) == 2


def test_equal_examples_or_boilerplate_do_not_link_problems():
    other = Problem("20_A. Stars", "Count the stars of the sky above the quiet town.", EXAMPLES)
    pictures = [Problem(f"p0000{n}", "See the picture.") for n in (1, 2)]
    assert len(find_family_names(create_problem("10_A. Bakery"), other, *pictures)) == 4


def test_candidate_pairs_grow_linearly_for_similar_problems():
    rng = random.Random(0)
    problems = [create_problem(f"x/{n}", bound=f"n ≤ {rng.randrange(10**9)}") for n in range(400)]
    assert len(find_candidate_pairs(list(map(compute_signature, problems)))) < 15 * len(problems)


def test_real_problems(corpus):
    contests = {177, 627, 635, 420, 421, 1077, 1092, 1351, 1532, 1210, 1321, 86, 29}
    archive = load_problems(corpus / "archive/problems.parquet")
    problems = [problem for problem in archive if problem.cf_contest_id in contests]
    problems += load_problems(corpus / "xcodeeval/problems.parquet")
    families = find_family_names(*problems)
    group = {name.split(".")[0]: g for family in families for g in family for name in g}
    assert all(len(group[f"1532_{index}"]) == 2 for index in "ABCDEF")
    assert all(len(group[id_]) == 2 for id_ in ("1210_A", "1321_C", "86_A", "29_B", "420_C"))
    assert all(len(group[id_]) == 1 for id_ in ("177_A1", "177_A2", "627_E", "635_A"))
    assert any(group["627_E"] in family and group["635_A"] in family for family in families)
