from dataclasses import replace

import pytest

from codecontests.errors import InputError
from codecontests.problem import GeneratedTest, Solution, Test
from codecontests.scoring.rules import suite_for
from codecontests.testgen import GenerationMethod, Settings, generate_tests
from codecontests.testgen.selection import get_compressed_size
from judge import Language, Order, Program, Verdict

SETTINGS = Settings(tests=16, held_out=0)
CPP = """#include <bits/stdc++.h>
int a[{size}];
int main() {{
  int n = 0, best = -1e9;
  std::cin >> n;
  for (int i = 0; i < n; i++) std::cin >> a[i], best = std::max(best, a[i]);
  std::cout << best;
}}"""


def get_verdict(judge, solution, problem):
    return judge.judge(Program(solution.source, solution.language), suite_for(problem)).verdict


def parse_array(test):
    return list(map(int, test.input.split()[1:]))


@pytest.mark.parametrize("method", GenerationMethod)
def test_generated_tests_are_correct_and_depend_only_on_the_seed(judge, largest, method):
    first, again, other = (
        generate_tests(largest, judge, replace(SETTINGS, method=method, seed=seed)).problem
        for seed in (0, 0, 1)
    )
    assert first == again
    assert first.generated_tests != other.generated_tests
    assert len({test.input for test in first.tests}) == 2 + 16
    assert all(
        int(t.output) == max(parse_array(t)) and t.agreed == 4 for t in first.generated_tests
    )
    assert all(test.method for test in first.generated_tests)


def test_the_paper_drops_an_input_that_one_solution_disputes(judge, largest, create_solution):
    dissenter = create_solution("print(max(a) if max(a) in (9, 30) else 0)")
    problem = replace(largest, solutions=(*largest.solutions, dissenter))
    result = generate_tests(problem, judge, replace(SETTINGS, method=GenerationMethod.PAPER))
    assert {test.output for test in result.problem.generated_tests} == {"9\n", "30\n"}
    assert result.account.dropped["disagreement"] > 0


def test_wrong_and_slow_programs_are_rejected(judge, largest_of_many, create_solution):
    slow = create_solution("print(max(max(a[:i + 1]) for i in range(n)))")
    result = generate_tests(largest_of_many, judge, SETTINGS)
    assert (result.account.suspects, result.account.survivors) == (1, 0)
    assert get_verdict(judge, slow, largest_of_many) is Verdict.ACCEPTED
    assert get_verdict(judge, slow, result.problem) is Verdict.TIME_LIMIT


def test_large_tests_shrink_to_suit_a_slow_accepted_solution(
    judge, largest_of_many, create_solution
):
    slow = create_solution("while n > 20000: pass\nprint(max(a))")
    problem = replace(largest_of_many, solutions=(slow, *largest_of_many.solutions[:2]))
    result = generate_tests(replace(problem, time_limit_seconds=0.2), judge, SETTINGS)
    assert 2_000 < max(len(parse_array(test)) for test in result.problem.generated_tests) <= 20_000
    assert result.account.outvoted == []


def test_a_mislabelled_solution_is_outvoted_and_reported(judge, largest):
    (wrong,) = largest.incorrect_solutions
    problem = replace(largest, solutions=(*largest.solutions, wrong), incorrect_solutions=())
    result = generate_tests(problem, judge, SETTINGS)
    assert result.account.outvoted == [4]
    assert all(
        int(test.output) == max(parse_array(test)) for test in result.problem.generated_tests
    )
    assert get_verdict(judge, wrong, result.problem) is Verdict.WRONG_ANSWER


def create_copies(create_solution, body, count):
    return tuple(create_solution(f"{body}  # {index}") for index in range(count))


def test_inputs_that_several_accepted_solutions_fail_are_left_out(judge, largest, create_solution):
    """The faulty solutions are reviewers, not reference solutions."""
    faulty = create_copies(create_solution, "print(max(-500, *a))", 3)
    correct = tuple(replace(s, made_tests=True) for s in largest.solutions)
    problem = replace(largest, solutions=correct + faulty)
    result = generate_tests(problem, judge, replace(SETTINGS, solutions=4))
    assert (result.account.solutions, result.account.reviewers) == (4, 3)
    assert (result.account.added, result.account.survivors, result.account.outvoted) == (16, 0, [])
    assert {get_verdict(judge, solution, result.problem) for solution in faulty} == {
        Verdict.ACCEPTED
    }


def test_disputed_input_is_kept_if_only_it_rejects_an_incorrect_submission(
    judge, largest, create_solution
):
    solutions = create_copies(create_solution, "print(max(a))", 9) + create_copies(
        create_solution, "print(max(0, *a))", 2
    )
    result = generate_tests(replace(largest, solutions=solutions), judge, SETTINGS)
    assert (result.account.survivors, result.account.outvoted) == (0, [9, 10])


def test_solutions_that_hardcode_the_examples_are_ignored(judge, largest, create_solution):
    hardcoded = create_copies(create_solution, "print({5: 9, 6: 30}.get(n, 0))", 2)
    problem = replace(
        largest, solutions=create_copies(create_solution, "print(max(a))", 19) + hardcoded
    )
    result = generate_tests(replace(problem, incorrect_solutions=()), judge, SETTINGS)
    assert (result.account.added, result.account.outvoted) == (16, [19, 20])
    assert not result.problem.several_answers


def test_a_solution_that_hangs_on_a_tiny_input_is_outvoted(judge, largest, create_solution):
    hangs = create_solution("while a == [-1000]: pass\nprint(max(a))")
    problem = replace(largest, solutions=(*largest.solutions, hangs), time_limit_seconds=0.2)
    result = generate_tests(problem, judge, replace(SETTINGS, tests=60))
    assert result.account.outvoted == [4]
    assert get_verdict(judge, hangs, result.problem) is Verdict.TIME_LIMIT


def test_tests_that_violate_the_model_move_to_invalid_tests(judge, largest):
    valid, invalid = GeneratedTest("1\n5\n", "5\n"), GeneratedTest("1\n1001\n", "1001\n")
    result = generate_tests(
        replace(largest, generated_tests=(valid, invalid)), judge, SETTINGS
    ).problem
    assert result.invalid_tests == (invalid,)
    assert valid in result.generated_tests
    assert invalid not in result.generated_tests


def test_probes_find_invalid_tests_where_there_is_no_model(judge, largest):
    texts = ("2\n4 5\n", "2\n4 5 3\n", "3\n4 5\n", "12\n" + "5 " * 12 + "\n")
    problem = replace(
        largest,
        input_model="",
        public_tests=largest.public_tests[:1],
        generated_tests=tuple(GeneratedTest(text, "5\n") for text in texts),
        solutions=tuple(Solution(CPP.format(size=size), Language.CPP) for size in (9, 10)),
    )
    result = generate_tests(problem, judge, SETTINGS)
    assert [test.input for test in result.problem.invalid_tests] == list(texts[1:])


def test_output_order_is_inferred_from_accepted_solutions(judge, largest, create_solution):
    bodies = ("sorted(set(a))", "sorted(set(a))[::-1]", "dict.fromkeys(a)")
    problem = replace(
        largest,
        description="Print the different values, in any order.",
        public_tests=(Test("2\n3 3\n", "3\n"),),
        solutions=tuple(create_solution(f"print(*{body})") for body in bodies),
        incorrect_solutions=(),
    )
    result = generate_tests(problem, judge, SETTINGS).problem
    assert result.comparison.order is Order.ANY_WITHIN_LINES
    assert get_verdict(judge, create_solution("print(*set(a))"), result) is Verdict.ACCEPTED
    assert get_verdict(judge, create_solution("print(a[0])"), result) is Verdict.WRONG_ANSWER


def test_several_answers_are_flagged_and_fail_no_accepted_solution(judge, any_index):
    result = generate_tests(any_index, judge, SETTINGS).problem
    assert result.several_answers
    assert result.generated_tests
    assert {get_verdict(judge, solution, result) for solution in result.solutions} == {
        Verdict.ACCEPTED
    }


def test_a_checker_lets_tests_have_several_answers(judge, any_index, index_checker):
    problem = replace(any_index, checker=Program(index_checker, Language.PYTHON3))
    result = generate_tests(problem, judge, SETTINGS).problem
    assert any(
        parse_array(test).count(max(parse_array(test))) > 1 for test in result.generated_tests
    )
    assert {test.agreed for test in result.generated_tests} == {4}


def test_held_out_submissions_stay_unmarked(judge, largest):
    result = generate_tests(largest, judge, replace(SETTINGS, held_out=0.25)).problem
    assert sorted(solution.made_tests for solution in result.solutions) == [False, True, True, True]
    assert result.incorrect_solutions[0].made_tests


def test_size_and_cpu_budgets_are_enforced(judge, largest_of_many):
    small = generate_tests(largest_of_many, judge, replace(SETTINGS, megabytes=0.02)).problem
    assert 0 < sum(map(get_compressed_size, small.generated_tests)) <= 20_000
    statistics = generate_tests(largest_of_many, judge, Settings(cpu_seconds=1e-6)).account
    assert statistics.stopped == "cpu_budget"
    assert 0 < statistics.added <= 20


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"interactive": True}, "interactive"),
        ({"public_tests": ()}, "no_official_tests"),
        ({"solutions": ()}, "too_few_solutions"),
        ({"public_tests": (Test("1\n1\n", "2\n"),)}, "too_few_solutions"),
    ],
)
def test_statistics_report_why_no_test_was_generated(judge, largest, change, reason):
    result = generate_tests(replace(largest, **change), judge, SETTINGS)
    assert (result.account.stopped, result.problem.generated_tests) == (reason, ())


def test_a_model_that_rejects_an_official_test_is_refused(judge, largest):
    problem = replace(largest, input_model="line n: int 1..5\nline a[n]: int 1..99\n")
    with pytest.raises(InputError, match="Largest rejects official test 2"):
        generate_tests(problem, judge, SETTINGS)


def test_no_majority_is_kept_where_the_model_may_have_missed_a_guarantee(
    judge, largest, create_solution
):
    solutions = tuple(
        create_solution(f"print(max(a) if max(a) in (9, 30) else {x})") for x in "1123"
    )
    result = generate_tests(replace(largest, solutions=solutions), judge, SETTINGS).problem
    assert {test.output for test in result.generated_tests} <= {"9\n", "30\n"}


def test_a_divided_answer_is_kept_only_on_inputs_known_to_be_valid(judge, any_index):
    ties = "line n: int 1..9\nline a[n]: int 1..1\n"
    full = replace(any_index, public_tests=(Test("1\n1\n", "0\n"),), input_model=ties)
    partial = replace(full, input_model=full.input_model + "unread An answer exists.\n")
    assert generate_tests(full, judge, SETTINGS).account.added > 0
    assert generate_tests(partial, judge, SETTINGS).account.added == 0
