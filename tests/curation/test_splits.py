from dataclasses import replace
from datetime import UTC, datetime

import pytest

from codecontests.curation.leakage import LeakError, check_leaks, extract_metadata
from codecontests.curation.merging import (
    drop_duplicate_submissions,
    merge_copies,
    sample_submissions,
)
from codecontests.curation.signature import compute_signature
from codecontests.curation.split_assignment import assign_splits
from codecontests.curation.splits import (
    PublicationDate,
    add_date_bounds,
    check_test_counts,
    drop_late_submissions,
)
from codecontests.errors import InputError
from codecontests.formats.splits import Cutoffs
from codecontests.problem import Problem, Solution, Test
from judge import Language


def parse_date(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


OLD, SUMMER, NEW = parse_date("2019-01-01"), parse_date("2021-08-01"), parse_date("2023-01-01")


def create_problem(name, date=None, text=None, **fields):
    return Problem(name, text or name, (Test(text or name, "1"),), date=date, **fields)


def get_splits_and_drops(*problems, exclude=()):
    assignments, dropped = assign_splits(list(map(compute_signature, problems)), Cutoffs(), exclude)
    return {item.name: item.split for item in assignments}, {
        item.name: item.reason for item in dropped
    }


@pytest.mark.parametrize(
    ("date", "split"),
    [
        (PublicationDate(parse_date("2021-07-14T23:59:59")), "train"),
        (PublicationDate(parse_date("2021-07-15")), "valid"),
        (PublicationDate(parse_date("2021-09-20T23:59:59")), "valid"),
        (PublicationDate(parse_date("2021-09-21")), "test"),
        (PublicationDate(public_by=OLD), "train"),
        (PublicationDate(public_by=NEW), "undated"),
        (PublicationDate(), "undated"),
    ],
)
def test_default_cutoffs_match_the_paper(date, split):
    assert Cutoffs().get_split(date) == split


@pytest.mark.parametrize(
    ("other", "split"),
    [
        ({"date": OLD}, {"b": "train"}),
        ({"public_by": OLD}, {"b": "train"}),
        ({"public_by": SUMMER}, {"b": "undated"}),
        ({}, {"a": "test"}),
    ],
)
def test_copies_take_the_earliest_date(other, split):
    assert (
        get_splits_and_drops(
            create_problem("a", NEW, "same"), create_problem("b", text="same", **other)
        )[0]
        == split
    )


def test_a_problem_is_excluded_by_the_name_of_any_copy():
    problems = (
        create_problem("a", OLD, "same"),
        create_problem("b", NEW, "same"),
        create_problem("c", NEW),
    )
    splits, dropped = get_splits_and_drops(*problems, exclude=["b"])
    assert (splits, dropped["a"]) == ({"c": "test"}, "excluded by the recipe")
    with pytest.raises(InputError, match="no source has a problem named 'd'"):
        get_splits_and_drops(*problems, exclude=["d"])


def test_versions_share_one_split():
    assert get_splits_and_drops(create_problem("1_A1. X", SUMMER), create_problem("1_A2. X", NEW))[
        0
    ] == {
        "1_A1. X": "valid",
        "1_A2. X": "valid",
    }
    splits, dropped = get_splits_and_drops(
        create_problem("1_A1. X", OLD), create_problem("1_A2. X", NEW)
    )
    assert splits == {"1_A1. X": "train"}
    assert dropped["1_A2. X"].endswith("1_A1. X")


def test_undated_problem_takes_the_date_of_its_contest():
    assert (
        get_splits_and_drops(create_problem("7_A. X", NEW), create_problem("7_B. Y"))[0]["7_B. Y"]
        == "test"
    )


def test_different_problems_of_one_name_both_stay():
    assert list(
        get_splits_and_drops(create_problem("a", OLD, "one"), create_problem("a", OLD, "two"))[0]
    ) == ["a", "a (2)"]


def test_training_submissions_must_be_known_to_be_early():
    solutions = tuple(Solution(str(date), Language.CPP, date=date) for date in (OLD, NEW, None))
    original = create_problem("a", OLD, solutions=solutions)
    kept, dropped = drop_late_submissions(original, Cutoffs())
    assert (kept.solutions, len(dropped)) == (solutions[:1], 2)
    kept, _ = drop_late_submissions(add_date_bounds(original, OLD), Cutoffs())
    assert [item.date for item in kept.solutions] == [OLD, None]


def test_merging_pools_tests_and_keeps_the_earliest_of_equal_submissions():
    def create_solution(source, date=OLD):
        return Solution(source, Language.PYTHON3, date=date)

    inside, outside = "if a:\n  b\n  c\n", "if a:\n  b\nc\n"
    first = Problem("a", "", (Test("1", "1"),), solutions=(create_solution(inside, NEW),))
    second = Problem(
        "b",
        public_tests=(Test("1\n", "1"), Test("2", "2")),
        solutions=(create_solution("if a :\n\n\tb\n\tc"),),
        incorrect_solutions=(create_solution(outside), create_solution(inside)),
        time_limit_seconds=3,
    )
    merged, dropped = drop_duplicate_submissions(merge_copies([first, second]))
    assert merged == replace(
        first,
        private_tests=(Test("2", "2"),),
        solutions=second.solutions,
        incorrect_solutions=(create_solution(outside),),
        time_limit_seconds=3,
        aliases=("b",),
    )
    assert len(dropped) == 2


def test_sampling_is_seeded_and_by_language():
    solutions = tuple(Solution(str(n), language) for n in range(20) for language in Language)
    samples = [sample_submissions(Problem("a", solutions=solutions), 3, s)[0] for s in (0, 0, 1)]
    assert samples[0] == samples[1] != samples[2]
    assert sorted(item.language for item in samples[0].solutions) == sorted([*Language] * 3)


def test_too_few_tests_or_distinct_outputs_are_reported():
    def check_outputs(*outputs):
        return check_test_counts(
            create_problem("a", private_tests=tuple(Test("", o) for o in outputs)), 5, 2
        )

    assert check_outputs(*"11112") is None
    assert "4 of 5" in check_outputs(*"1234")
    assert "1 of 2" in check_outputs(*"11111")


@pytest.mark.parametrize(
    ("train", "test", "message"),
    [
        (create_problem("a", NEW), create_problem("b", NEW), "a is in train, but may be later"),
        (
            create_problem("a", OLD, solutions=(Solution("", None),)),
            create_problem("b", NEW),
            "a submission",
        ),
        (create_problem("a", OLD), create_problem("b"), "b is in test, but may precede"),
        (
            create_problem("a", OLD, "same"),
            create_problem("b", NEW, "same"),
            "b in test is a copy of a",
        ),
        (
            create_problem("1_A1", OLD),
            create_problem("1_A2", NEW),
            "1_A2 in test is a version of 1_A1",
        ),
    ],
)
def test_leak_check_reports_each_kind_of_leak(train, test, message):
    with pytest.raises(LeakError, match=message):
        check_leaks(
            {"train": [extract_metadata(train)], "test": [extract_metadata(test)]}, Cutoffs()
        )
