"""Properties that every bundled package must have."""

import ast

import pytest

from codecontests import load_problems
from codecontests.formats.problem_package import BUNDLED_DIRECTORY, hash_text
from codecontests.grading.package_selection import find_bundled_package, load_bundled_package
from codecontests.grading.package_tests import load_tests
from codecontests.testgen.inputs import parse_model

NAMES = sorted(path.name for path in BUNDLED_DIRECTORY.iterdir() if path.is_dir())
NONDETERMINISTIC_MODULES = {"random", "numpy", "os", "time", "secrets"}


def list_faults(package):
    suite, checker = package.suite, package.checker
    if suite.checker_hash != (hash_text(checker.source) if checker else None):
        yield "the checker has changed since the build"
    if min(test.agreed for test in suite.tests) < 2:
        yield "an answer comes from one solution"
    model = package.input_model and parse_model(package.input_model)
    if not (package.validator or (model and model.full)):
        yield "a guarantee is not validated"
    expected_verdicts = {test.expected for test in package.metadata.checker_tests}
    if checker and expected_verdicts != {"accepted", "wrong_answer"}:
        yield "the checker lacks an accepted or a rejected test output"
    for node in ast.walk(ast.parse(package.generator.source)):
        modules = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if NONDETERMINISTIC_MODULES & {*modules, getattr(node, "module", None)}:
            yield "the generator imports a nondeterministic module"


def test_every_package_is_complete_and_built():
    faults = {name: list(list_faults(load_bundled_package(name).parts)) for name in NAMES}
    assert {name: messages for name, messages in faults.items() if messages} == {}
    assert len(NAMES) == 282


def test_every_problem_of_the_splits_has_a_package(corpus):
    problems = [
        problem
        for split in ("test", "valid")
        for problem in load_problems(corpus / "splits", split, solutions=False)
    ]
    assert sorted(find_bundled_package(problem).reference.name for problem in problems) == NAMES


@pytest.mark.parametrize("name", NAMES[::40])
def test_generator_reproduces_its_hashes(judge, name, tmp_path, monkeypatch):
    """benchmarks/verified_suite.py generates the inputs of all packages."""
    judge.require(["python3"])
    monkeypatch.setenv("CODECONTESTS_CACHE", str(tmp_path))
    package = load_bundled_package(name).parts
    load_tests(package.suite.tests, package.generator, judge)
    expected_hashes = {test.input_hash for test in package.suite.tests} - {None}
    assert {hash_text(path.read_text()) for path in tmp_path.glob("tests/*")} == expected_hashes
