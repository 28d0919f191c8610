import json

import pytest
import requests

from judge.guest.protocol import SYNTAX_BANNER, SYNTAX_ERROR

UPPERCASE = "print(input().upper())"
HIDDEN_TEST_PREFIX = (
    "import os, sys\nword = input()\nif word == 'hello': print('HELLO'); sys.exit()\n"
)


def test_named_problem_accepts_source_and_replies(service):
    for code in (UPPERCASE, f"Like so:\n```python\n{UPPERCASE}\n```"):
        reply = service.judge_code(code, problem="1_A")
        assert (reply["verdict"], reply["passed"], reply["tests_passed"]) == ("accepted", True, 3)
    assert service.judge_code("I give up.", problem="1_A")["verdict"] == "compile_error"


def test_example_failures_and_syntax_errors_have_detail(service):
    assert "HELLO" in service.judge_code("print(1)", problem="1_A")["detail"]
    assert "SyntaxError" in service.judge_code("print(1 +)", problem="1_A")["detail"]


@pytest.mark.parametrize("every_test", [False, True])
@pytest.mark.parametrize(
    "leak_statement",
    [
        "print(word)",
        "raise ValueError(word)",
        f"sys.stderr.write({SYNTAX_BANNER!r} + word); sys.exit({SYNTAX_ERROR})",
    ],
)
def test_reply_does_not_leak_hidden_test(service, leak_statement, every_test):
    reply = service.judge_code(
        HIDDEN_TEST_PREFIX + leak_statement, problem="1_A", every_test=every_test
    )
    assert reply["passed"] is False
    assert "secret" not in json.dumps(reply).lower()


def test_hidden_test_does_not_persist_to_later_program(service):
    paths = "glob.glob('../*/*') + ['../pipes/resume', '../pipes/status']"
    template = f"import glob, os\nfor path in {paths}:\n  try: {{}}\n  except OSError: pass"
    write_source = template.format(
        "os.write(os.open(path, os.O_WRONLY | os.O_NONBLOCK), word.encode())"
    )
    read_source = template.format("print(os.read(os.open(path, os.O_RDONLY | os.O_NONBLOCK), 99))")
    for _ in range(4):
        assert (
            service.judge_code(HIDDEN_TEST_PREFIX + write_source, problem="1_A")["failed_test"] == 1
        )
    for _ in range(4):
        assert "secret" not in service.run_code(read_source)["run_result"]["stdout"]


def test_program_cannot_read_dataset(service, served_problems):
    reply = service.run_code(f"print(open({str(served_problems)!r}).read())")
    assert reply["status"] == "Failed"
    assert reply["run_result"]["stdout"] == ""


def test_broken_checker_gives_judge_error_without_leaking(service):
    reply = service.judge_code(UPPERCASE, problem="Broken")
    assert (reply["verdict"], reply["passed"]) == ("judge_error", None)
    assert "secret" not in reply["detail"].lower()


def test_supplied_tests_use_supplied_rules(service):
    tests = [{"input": "1", "output": "1.0"}, {"input": "2", "output": "3.0"}] * 2
    code = "print(int(input()) + 0.01)"
    reply = service.judge_code(code, tests=tests, tolerance=0.02, every_test=True)
    assert (reply["failed_test"], reply["tests_passed"], reply["tests"]) == (1, 2, 4)
    assert "expected '3.0'" in reply["detail"]
    assert service.judge_code(code, tests=tests)["failed_test"] == 0
    checker = "import sys; sys.exit(not open(sys.argv[2]).read().strip())"
    assert service.judge_code(code, tests=tests, checker={"code": checker})["passed"]
    slow = service.judge_code("for _ in range(10**9): pass", tests=tests, time_limit=0.1)
    assert slow["verdict"] == "time_limit"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "either 'problem' or 'tests'"),
        ({"tests": []}, "tests"),
        ({"tests": [{"input": ""}]}, "tests.0.output"),
        ({"problem": "2_B"}, "unknown problem"),
        ({"problem": "Interactive"}, "interactive"),
        ({"problem": "1_A", "time_limit": 5}, "has its own"),
        ({"problem": "1_A", "language": "cobol"}, "unknown language"),
        ({"problem": "1_A", "evry_test": True}, "evry_test"),
    ],
)
def test_invalid_request_error_names_cause(service, fields, cause):
    reply = service.post("/judge", {"code": UPPERCASE, **fields})
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]


SLOW_REQUEST = {
    "code": "import time; time.sleep(5)",
    "tests": [{"input": "", "output": ""}] * 100,
    "time_limit": 10,
}


def test_request_timeout_gives_judge_error_and_frees_worker(start_service):
    with start_service("--workers", "1", "--request-seconds", "4") as service:
        reply = service.judge_code(**SLOW_REQUEST)
        assert (reply["verdict"], reply["passed"]) == ("judge_error", None)
        assert "--request-seconds" in reply["detail"]
        assert service.judge_code("print(1)", tests=[{"input": "", "output": "1"}])["passed"]


def test_client_disconnect_frees_worker(start_service):
    with start_service("--workers", "1") as service:
        with pytest.raises(requests.Timeout):
            requests.post(f"{service.url}/judge", json=SLOW_REQUEST, timeout=1)
        assert service.judge_code("print(1)", tests=[{"input": "", "output": "1"}])["passed"]
        assert service.get_metric('codecontests_requests_total{path="/judge",status="499"}') == 1
