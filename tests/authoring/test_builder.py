from dataclasses import replace

import pytest

from codecontests import Problem, Test
from codecontests.authoring.builder import build_package
from codecontests.formats.problem_package import read_package
from codecontests.problem import GeneratedTest
from tests.package_fixtures import (
    FIRST_MAXIMUM,
    IGNORES_NEGATIVES,
    MAXIMUM_PROBLEM,
    PACKAGE_FILES,
    READ_CASES,
    create_solutions,
)


def test_command_writes_a_compact_suite(cli, package_directory, maximum_dataset, tmp_path):
    arguments = "--problems", maximum_dataset, "--out", tmp_path / "out"
    result = cli("package", package_directory, *arguments)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "labelled rejected, passing the examples: 2 of 2 fail" in result.stdout
    suite = read_package(package_directory).suite
    tests = {test.group: test for test in suite.tests}
    assert (tests["maximum"].input, tests["maximum"].answer) == (None, "5000\n")
    assert tests["small"].answer_digest.startswith("sha256:")
    assert [test.agreed for test in suite.tests] == [2, 2]
    assert suite.limits["python3"].cpu_seconds == 8
    assert not suite.keep_generated_tests


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("input.model", "line t: int 2..9", "official test example/0"),
        ("validator.py", "exit(len(open(0).read()) > 9000)", "input maximum/0 is invalid"),
        ("generator.py", "def generate_a(random): yield 1 / 0", "ZeroDivisionError"),
        ("generator.py", "def generate_a(random): yield '1\\n1\\n1'", "line feed"),
        ("generator.py", "def generate_a(random): yield from ()", "yields no input"),
        ("input.model", "line t: integer", "input.model: line 1"),
        ("generator.py", "x = 1", "no function named generate_"),
        ("checker.py", "pass", "gives accepted for 'empty'"),
        ("checker.py", PACKAGE_FILES["checker.py"].replace("(1, n)", "()"), "crashes"),
        ("solutions/rejected.py", FIRST_MAXIMUM + " ", "solutions/rejected.py"),
        ("solutions/brute_force.py", IGNORES_NEGATIVES, "wrong_answer on small/0"),
        ("package.toml", "[comparision]", "comparision: Extra inputs"),
        ("package.toml", "format_version = 2", "upgrade codecontests"),
    ],
)
def test_faulty_package_is_not_built(judge, package_directory, name, text, expected):
    (package_directory / name).parent.mkdir(exist_ok=True)
    (package_directory / name).write_text(text)
    report = build_package(package_directory, MAXIMUM_PROBLEM, judge)
    assert expected in "\n".join(report.errors)
    assert not (package_directory / "suite.json").exists()


def test_answer_needs_two_solutions(judge, package_directory):
    problem = replace(MAXIMUM_PROBLEM, solutions=create_solutions(FIRST_MAXIMUM))
    assert "lack an agreed answer" in build_package(package_directory, problem, judge).errors[0]


def test_mislabelled_first_solution_is_outvoted(judge, package_directory):
    solutions = create_solutions(IGNORES_NEGATIVES) + MAXIMUM_PROBLEM.solutions
    report = build_package(package_directory, replace(MAXIMUM_PROBLEM, solutions=solutions), judge)
    assert report.errors == []
    [disagreement] = report.disagreements
    assert disagreement.program.source == IGNORES_NEGATIVES
    assert "expected -1, found -2" in disagreement.description


def test_published_tests_are_kept_if_only_they_reject_a_submission(judge, package_directory):
    problem = replace(
        MAXIMUM_PROBLEM,
        generated_tests=(GeneratedTest("1\n6\n0 1 0 0 0 0\n", "2\n"),),
        incorrect_solutions=create_solutions(
            READ_CASES + "    print(1 if n == 6 else a.index(max(a)) + 1)",
            READ_CASES + "    print(1 if n == 7 else a.index(max(a)) + 1)",
        ),
    )
    report = build_package(package_directory, problem, judge)
    assert report.suite.keep_generated_tests
    descriptions = [disagreement.description[:29] for disagreement in report.disagreements]
    assert descriptions == ["only stored test generated/0 ", "labelled rejected, but passes"]


def test_checker_failure_is_not_a_rejection(judge, package_directory):
    fails_on_zero = "import sys\nif sys.argv[1:] and open(sys.argv[2]).read() == '0\\n': exit(3)"
    (package_directory / "checker.py").write_text(fails_on_zero + PACKAGE_FILES["checker.py"])
    [disagreement] = build_package(package_directory, MAXIMUM_PROBLEM, judge).disagreements
    assert disagreement.program.source == "print(0)"
    assert disagreement.description.startswith("gets judge_error on example/0")


def test_interactor_enforces_its_query_limit(judge, tmp_path):
    files = {
        "input.model": "line x: int 1..8",
        "generator.py": "def generate_examples(random): yield '1\\n'\n"
        "def generate_all(random): yield from (f'{x}\\n' for x in range(1, 9))",
        "interactor.py": """
from problemlib import require, run_interactor

def interact(test, program):
    secret, query_count = test.read_int(), 0
    while program.read_keyword("?", "!") == "?":
        require((query_count := query_count + 1) <= 3, "too many queries")
        program.send_line(int(secret > program.read_int(1, 8)))
    require(program.read_int() == secret, "wrong guess")

run_interactor(interact)
""",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    ask = "def ask(x):\n    print('?', x, flush=True)\n    return int(input())\n"
    bisects = ask + "x = 0\nfor step in 4, 2, 1: x += step * ask(x + step)\nprint('!', x + 1)"
    scans = ask + "x = 1\nwhile ask(x): x += 1\nprint('!', x)"
    problem = Problem(
        "8_A",
        public_tests=(Test("0\n", "? 1\n! 1\n"),),
        solutions=create_solutions(bisects, bisects + "\n"),
        incorrect_solutions=create_solutions(scans),
    )
    report = build_package(tmp_path, problem, judge)
    assert (report.errors, report.rejections_by_group) == ([], {"all": 1})
    assert [test.name for test in report.suite.tests[:2]] == ["examples/0", "all/3"]
