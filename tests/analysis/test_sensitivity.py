import json
import re
from collections import Counter

import pytest

from codecontests import InputError, Problem, Test, alter, evaluate, load_problems, score, suite_for
from codecontests.analysis.perturbations import Alteration, perturb_problem
from codecontests.formats.dataset import write_problems

DESCRIPTION = (
    'You are given an array a of n integers. Find the number of "YES" marks, i.e. a mean.\n\n'
)
SPECIFICATION = (
    "Input\n\nThe first line has an integer n (1 ≤ n ≤ 9), then a_1, …, a_n.\n\n"
    "Output\n\nPrint the answer. Its absolute error must not exceed 10^{-2}.\n\n"
)
EXAMPLES = "Example\n\nInput\n\n2 some integer x\n\nOutput\n\n1.5\n\n"
NOTE = "Note\n\nHere n = 2."
PROBLEM = Problem(
    "mean",
    DESCRIPTION + SPECIFICATION + EXAMPLES + NOTE,
    public_tests=(Test("2 some integer x\n", "1.5\n"),),
    private_tests=(Test("1\n", "1.504\n"),),
)


def perturb_statement(alteration, seed=0, rate=0.5, problem=PROBLEM):
    return perturb_problem(problem, Alteration(alteration), seed, rate).description


def count_words(statement):
    return Counter(re.findall(r"\w+", statement))


@pytest.mark.parametrize("alteration", list(Alteration)[:7])
def test_word_alterations_preserve_examples_bounds_and_quotes(alteration):
    changed = perturb_statement(alteration)
    assert changed != PROBLEM.description
    for preserved in (EXAMPLES, '"YES"', "≤ 9)", "10^{-2}", "Input\n", "Output\n"):
        assert preserved in changed
    assert changed == perturb_statement(alteration)
    assert (changed == perturb_statement(alteration, seed=1)) == (alteration == "drop_types")


def test_renaming_is_consistent_and_preserves_articles():
    changed = perturb_statement("rename")
    a, n = re.search(r"an array (\w) of (\w) integers", changed).groups()
    assert len({a, n, "a", "n"}) == 4
    for part in (f"{a}_1, …, {a}_{n}.", f"1 ≤ {n} ≤", f"Here {n} = 2", "i.e. a mean"):
        assert part in changed


def test_letters_that_are_data_are_not_renamed():
    problem = Problem("p", "Swap L and R in s.\n\nExample\n\nInput\n\nLRRL\n")
    assert re.match(r"Swap L and R in [^s]\.", perturb_statement("rename", problem=problem))


def test_inconsistent_renaming_gives_one_variable_several_names():
    pattern = r"of (\w) integers.*integer (\w) \(1 ≤ (\w).*Here (\w)"
    assert (
        len(set(re.search(pattern, perturb_statement("rename_inconsistently"), re.DOTALL).groups()))
        > 1
    )


def test_word_alterations_have_expected_effects():
    before = count_words(PROBLEM.description)
    assert perturb_statement("drop_types").startswith("You are given an a of n. Find the number of")
    assert sorted(perturb_statement("typos")) == sorted(PROBLEM.description)
    assert count_words(perturb_statement("shuffle_words")) == before
    assert count_words(perturb_statement("delete_words")) < before
    assert re.match(r"You are (provided|supplied) an list", perturb_statement("synonyms", rate=1))
    assert perturb_statement("typos", rate=0) == PROBLEM.description


@pytest.mark.parametrize("flatten", [str, lambda statement: " ".join(statement.split())])
@pytest.mark.parametrize(
    ("alteration", "expected"),
    [
        ("no_description", SPECIFICATION + EXAMPLES + NOTE),
        ("no_specification", DESCRIPTION + EXAMPLES + NOTE),
        ("no_examples", DESCRIPTION + SPECIFICATION),
    ],
)
def test_section_is_removed(alteration, expected, flatten):
    problem = Problem("p", flatten(PROBLEM.description))
    assert perturb_statement(alteration, problem=problem).split() == expected.split()


def test_copies_keep_judging_rules_and_are_comparable(tmp_path):
    original, samples = tmp_path / "set.parquet", tmp_path / "samples.jsonl"
    write_problems([PROBLEM], original)
    copies = alter(original, tmp_path, rate=1)
    assert [copy.changed_count for copy in copies] == [1] * len(Alteration)
    for copy in copies:
        (problem,) = load_problems(copy.directory)
        assert suite_for(problem) == suite_for(PROBLEM)
        assert bool(problem.public_tests) == (copy.alteration != "no_examples")
    samples.write_text(json.dumps({"task_id": "mean", "completion": "print(1.5)"}))
    evaluate(samples, original, tmp_path / "a")
    evaluate(samples, tmp_path / "no_specification", tmp_path / "b")
    comparison = score(tmp_path / "a", tmp_path / "b")
    assert [run.metrics["pass@1"].value for run in comparison.runs.values()] == [1, 1]


def test_invalid_arguments_raise_input_error(tmp_path):
    write_problems([PROBLEM], tmp_path / "set.parquet")
    alter(tmp_path / "set.parquet", tmp_path, ["typos"])
    with pytest.raises(InputError, match="overwrite"):
        alter(tmp_path / "typos", tmp_path, ["typos"])
    with pytest.raises(InputError, match="unknown alteration 'typo'"):
        alter(tmp_path / "set.parquet", tmp_path, ["typo"])
