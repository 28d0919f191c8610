"""The bundled testlib.h, compiled and run by the judge. Each role has one C++ program."""

import pytest

from codecontests.formats.problem_package import BUNDLED_TESTLIB
from codecontests.sources.checkers import create_testlib_checker
from judge import Inputs, Language, Program, Suite, Test, Verdict

# The input selects the behaviour. The global `data` is ambiguous from C++17, so this needs C++14.
CHECKER = r"""
#include "testlib.h"
using namespace std;
vector<int> data;
int read_sum(InStream &stream) {
    data = stream.readInts(2, 1, 9, "term");
    stream.ensuref(data[0] <= data[1], "%d exceeds %d", data[0], data[1]);
    return data[0] + data[1];
}
int main(int argc, char *argv[]) {
    registerTestlibCmd(argc, argv);
    string mode = inf.readToken();
    if (mode == "return") return 0;
    if (mode == "exit") exit(0);
    if (mode == "partial") quitf(_pc(0), "no points");
    if (mode == "sum") {
        int expected = read_sum(ans), found = read_sum(ouf);
        if (expected != found) expectedButFound(_wa, expected, found, "sum");
    }
    if (mode == "real")
        quitif(!doubleCompare(ans.readDouble(), ouf.readDouble(), 1e-6), _wa, "inexact");
    if (mode == "line") quitif(ans.readLine() != ouf.readLine(), _wa, "different lines");
    quitf(_ok, "correct");
}
"""
INTERACTOR = r"""
#include "testlib.h"
int main(int argc, char *argv[]) {
    registerInteraction(argc, argv);
    int secret = inf.readInt();
    for (int query_count = 1; query_count <= 4; query_count++) {
        int guess = ouf.readInt(1, 15, "guess");
        println(guess < secret ? "<" : guess > secret ? ">" : "=", guess);
        if (guess == secret) {
            tout << query_count << std::endl;
            quitf(_ok, "found");
        }
    }
    quitf(_wa, "too many queries");
}
"""
BINARY_SEARCH = """
low, high = 1, 15
while True:
    middle = (low + high) // 2
    print(middle, flush=True)
    reply = input().split()[0]
    if reply == "=":
        break
    low, high = (middle + 1, high) if reply == "<" else (low, middle - 1)
"""
VALIDATOR = r"""
#include "testlib.h"
int main(int argc, char *argv[]) {
    registerValidation(argc, argv);
    int count = inf.readInt(1, 3, "count");
    inf.readEoln();
    std::vector<int> values = inf.readInts(count, -5, 5, "value");
    inf.readEoln();
    ensuref(values[0] != 5, "the first value is %d", values[0]);
    if (values[0] == 4) return 0;
    inf.readToken(format("[a-c]{1,%d}-(on|off)", count), "name");
    inf.readSpace();
    inf.readStrictDouble(0, 1, 1, 2, "ratio");
    inf.readEoln();
    inf.readEof();
}
"""
VALID_INPUT = "2\n1 -5\nab-off 0.25\n"


def create_program(source):
    return create_testlib_checker(source, BUNDLED_TESTLIB)


def run_validator(judge, text):
    [run] = judge.run(create_program(VALIDATOR), Inputs((text,), verbatim=True))
    return run


@pytest.mark.parametrize(
    ("mode", "answer", "output", "expected_verdict", "expected_detail"),
    [
        ("sum", "1 4", "2 3", Verdict.ACCEPTED, ""),
        ("sum", "1 4", "\ufeff 2\r\n\t3 \n\n", Verdict.ACCEPTED, ""),
        ("sum", "1 4", "2 4", Verdict.WRONG_ANSWER, "sum: expected '5', found '6'"),
        ("sum", "1 4", "3 2", Verdict.WRONG_ANSWER, "3 exceeds 2"),
        ("sum", "1 4", "0 5", Verdict.WRONG_ANSWER, "term = '0' is not in the range [1, 9]"),
        ("sum", "1 4", "2 03", Verdict.WRONG_ANSWER, "expected an integer"),
        ("sum", "1 4", f"2 {2**32 + 3}", Verdict.WRONG_ANSWER, "expected an integer"),
        ("sum", "1 4", "2", Verdict.WRONG_ANSWER, "end of the file"),
        ("sum", "1 4", "2 3 0", Verdict.WRONG_ANSWER, "extra output"),
        ("sum", "4 1", "2 3", Verdict.JUDGE_ERROR, "4 exceeds 1"),
        ("real", "1000", "1.0000009e3", Verdict.ACCEPTED, ""),
        ("real", "1000", "1000.002", Verdict.WRONG_ANSWER, "inexact"),
        ("real", "1000", "nan", Verdict.WRONG_ANSWER, "expected a number"),
        ("line", "a b", "a b\r\n", Verdict.ACCEPTED, ""),
        ("line", "a b", "a  b", Verdict.WRONG_ANSWER, "different lines"),
        ("return", "", "", Verdict.JUDGE_ERROR, "without calling quit"),
        ("exit", "", "", Verdict.JUDGE_ERROR, "without calling quit"),
        ("partial", "", "", Verdict.JUDGE_ERROR, "no points"),
    ],
)
def test_checker_verdicts(judge, mode, answer, output, expected_verdict, expected_detail):
    program = Program(f"import os; os.write(1, {output.encode()!r})", Language.PYTHON3)
    suite = Suite((Test(mode, answer),), checker=create_program(CHECKER))
    judgement = judge.judge(program, suite)
    assert judgement.verdict is expected_verdict, judgement.detail
    assert expected_detail in judgement.detail


@pytest.mark.parametrize(
    ("source", "expected_verdict", "expected_detail"),
    [
        (BINARY_SEARCH, Verdict.ACCEPTED, ""),
        ("while True: print(1, flush=True); input()", Verdict.WRONG_ANSWER, "too many queries"),
        ("print(16, flush=True); input()", Verdict.WRONG_ANSWER, "guess = '16'"),
        ("pass", Verdict.WRONG_ANSWER, "end of the file"),
    ],
    ids=["correct", "query_limit", "out_of_range", "no_output"],
)
def test_interactor_verdicts(judge, source, expected_verdict, expected_detail):
    suite = Suite((Test("11", ""),), interactor=create_program(INTERACTOR))
    judgement = judge.judge(Program(source, Language.PYTHON3), suite)
    assert judgement.verdict is expected_verdict, judgement.detail
    assert expected_detail in judgement.detail


def test_the_checker_reads_what_the_interactor_writes_to_tout(judge):
    suite = Suite(
        (Test("12", "2"), Test("11", "3")),
        interactor=create_program(INTERACTOR),
        checker=Program(
            "import sys; sys.exit(int(open('output').read()) != int(open('answer').read()))",
            Language.PYTHON3,
        ),
    )
    judgement = judge.judge(Program(BINARY_SEARCH, Language.PYTHON3), suite)
    assert (judgement.verdict, judgement.failed_test) == (Verdict.WRONG_ANSWER, 1)


def test_the_validator_accepts_valid_input(judge):
    run = run_validator(judge, VALID_INPUT)
    assert run.verdict is Verdict.ACCEPTED, run.stderr


@pytest.mark.parametrize(
    ("original", "replacement", "expected_message"),
    [
        ("2\n", "2 \n", "end of a line"),
        ("2\n", "2\r\n", "end of a line"),
        ("1 -5", "1  -5", "found whitespace"),
        ("1 -5", "1\n-5", "expected ' '"),
        ("1 -5", "1 -6", "not in the range"),
        ("1 -5", "5 -5", "the first value is 5"),
        ("1 -5", "4 -5", "without calling readEof"),
        ("ab-", "abc-", "does not match"),
        ("off", "of", "does not match"),
        ("0.25", "0.255", "digits after the point"),
        ("0.25", ".25", "digits after the point"),
        ("0.25\n", "0.25", "end of a line"),
        ("0.25\n", "0.25\n\n", "end of the file"),
    ],
)
def test_the_validator_rejects_invalid_input(judge, original, replacement, expected_message):
    run = run_validator(judge, VALID_INPUT.replace(original, replacement))
    assert run.exit_code == 3
    assert expected_message in run.stderr.decode()
