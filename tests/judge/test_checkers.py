import pytest

from judge import Language, Limits, Program, Suite, Test, Verdict

DIVISOR_CHECKER = """
import sys
n, d = (int(open(name).read()) for name in sys.argv[1:3])
if not (1 < d < n and n % d == 0):
    sys.exit(f"{d} does not divide {n}")
"""
GUESSING_INTERACTOR = """
#include <cstdio>
int main(int, char **argv) {
    int secret, guess;
    fscanf(fopen(argv[1], "r"), "%d", &secret);
    for (int turn = 0; turn < 7 && scanf("%d", &guess) == 1; turn++) {
        puts(guess < secret ? "<" : guess > secret ? ">" : "=");
        fflush(stdout);
        if (guess == secret) return 0;
    }
    return 1;
}
"""
BINARY_SEARCH = """
low, high = 1, 100
while True:
    guess = (low + high) // 2
    print(guess, flush=True)
    reply = input()
    if reply == "=": break
    low, high = (guess + 1, high) if reply == "<" else (low, guess - 1)
"""
DIVISOR_TESTS = (Test("6", "2"), Test("15", "3"), Test("35", "5"))


def create_python_program(source):
    return Program(source, Language.PYTHON3)


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("n = int(input()); print(max(d for d in range(1, n) if n % d == 0))", "accepted"),
        ("print(2)", "wrong_answer"),
        ("print('not a number')", "wrong_answer"),
        ("print(open('answer').read())", "runtime_error"),
    ],
)
def test_checker_determines_verdict(judge, source, verdict):
    suite = Suite(DIVISOR_TESTS, checker=create_python_program(DIVISOR_CHECKER))
    assert judge.judge(create_python_program(source), suite).verdict == verdict


@pytest.mark.parametrize("checker", ["raise SystemExit(3)", "1 / 0", "def", "open('/etc/passwd')"])
def test_broken_checker_gives_judge_error(judge, checker):
    judgement = judge.judge(
        create_python_program("print(2)"),
        Suite(DIVISOR_TESTS, checker=create_python_program(checker)),
    )
    assert judgement.verdict is Verdict.JUDGE_ERROR
    assert "checker" in judgement.detail


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        (BINARY_SEARCH, "accepted"),
        (
            "import time\nfor _ in range(7): print(50, flush=True); input()\ntime.sleep(.2); input()",
            "wrong_answer",
        ),
        ("print(50, flush=True); input(); 1 / 0", "runtime_error"),
        ("import os; os.read(0, 1)", "time_limit"),
        (BINARY_SEARCH + "import time; time.sleep(30)", "time_limit"),
    ],
    ids=["bisects", "too many guesses", "crashes", "blocks on read", "does not exit"],
)
def test_interactor_determines_verdict(judge, require_toolchain, source, verdict):
    require_toolchain(Language.CPP)
    tests = (Test("37", ""), Test("100", ""), Test("1", ""))
    suite = Suite(tests, Limits(0.3), interactor=Program(GUESSING_INTERACTOR, Language.CPP))
    judgement = judge.judge(create_python_program(source), suite)
    assert judgement.verdict == verdict, judgement.detail


@pytest.mark.parametrize(
    ("source", "verdict"), [("print(7)", "accepted"), ("print(1)", "wrong_answer")]
)
def test_program_may_exit_before_reading_interactor_output(judge, source, verdict):
    interactor = (
        "import time\ntime.sleep(0.3)\nprint('x' * 10**6, flush=True)\nexit(input() != '7')"
    )
    suite = Suite((Test("", ""),), interactor=create_python_program(interactor))
    assert judge.judge(create_python_program(source), suite).verdict == verdict
