from dataclasses import replace

import pytest

from codecontests.formats.chat_settings import ChatSettings
from codecontests.problem import GeneratedTest
from codecontests.testgen import Settings, generate_tests

VALIDATOR = """import sys
n, *a = map(int, sys.stdin.read().split())
assert len(a) == n and all(abs(x) <= 1000 for x in a)
"""
GENERATOR = """import random
random.seed(input())
n = random.randint(1, 9)
print(n)
print(*(random.randint(-1000, 9) for _ in range(n)))
"""


@pytest.fixture
def generate_with_chat(judge, endpoint, tmp_path):
    """Generate tests with a model that gives these programs."""

    def generate(problem, **programs):
        def reply(request):
            prompt = request["messages"][0]["content"]
            (source,) = (source for role, source in programs.items() if f" {role}." in prompt)
            return f"```python\n{source}```"

        server = endpoint(reply)
        chat = ChatSettings("scripted", server.url)
        settings = Settings(tests=12, held_out=0, chat=chat, transcript=str(tmp_path))
        return generate_tests(problem, judge, settings), server.requests

    return generate


def test_a_sound_validator_and_generator_are_used_and_replayed(generate_with_chat, largest):
    invalid = GeneratedTest("1\n5000\n", "5000\n")
    problem = replace(largest, input_model="", generated_tests=(invalid,))
    result, _ = generate_with_chat(problem, validator=VALIDATOR, generator=GENERATOR)
    assert result.account.asked_for == {"validator": "kept", "generator": "kept"}
    assert result.problem.invalid_tests == (invalid,)
    assert (result.account.suspects, result.account.survivors) == (1, 0)
    again, requests = generate_with_chat(problem)
    assert (again.problem, requests) == (result.problem, [])


@pytest.mark.parametrize(
    ("validator", "generator", "reasons"),
    [
        ("raise SystemExit(1)\n", "print(1)\n", ("rejects this valid input", "the same input")),
        ("print()\n", GENERATOR.replace("print(n)", "print(n + 1)"), ("junk", "invalid input")),
    ],
)
def test_unsound_programs_are_refused(generate_with_chat, largest, validator, generator, reasons):
    result, _ = generate_with_chat(
        replace(largest, input_model=""), validator=validator, generator=generator
    )
    for outcome, reason in zip(result.account.asked_for.values(), reasons, strict=True):
        assert reason in outcome
    kinds = {test.method.partition(":")[0] for test in result.problem.generated_tests}
    assert "mutation" in kinds
    assert "generator" not in kinds


def test_a_sound_checker_is_stored(generate_with_chat, any_index, index_checker):
    result, _ = generate_with_chat(any_index, checker=index_checker)
    assert result.problem.checker.source.strip() == index_checker.strip()


@pytest.mark.parametrize(
    ("checker", "reason"),
    [
        ("print()\n", "accepts outputs that are empty"),
        (
            "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n",
            "rejects 2 of 4 accepted solutions",
        ),
    ],
)
def test_an_unsound_checker_is_refused(generate_with_chat, any_index, checker, reason):
    result, _ = generate_with_chat(any_index, checker=checker)
    assert result.problem.checker is None
    assert reason in result.account.asked_for["checker"]


def test_no_request_is_sent_with_a_full_input_model(generate_with_chat, largest):
    assert generate_with_chat(largest)[1] == []
