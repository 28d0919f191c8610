import asyncio
import base64
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
import sandbox_fusion
from sandbox_fusion import RunCodeRequest, SummaryMapping, summary_run_code_result

DOUBLE = "print(int(input()) * 2)"
CPP = '#include <cstdio>\nint main() { int n; scanf("%d", &n); printf("%d\\n", 2 * n); }'
JAVA = """public class Main { public static void main(String[] a) {
    System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }"""
OUTCOMES = SummaryMapping(CompileFailed="compile", RunFailed="run", RunTimeout="timeout")


def encode_base64(content):
    return base64.b64encode(content).decode()


def run_with_client(service, **fields):
    return sandbox_fusion.run_code(RunCodeRequest(**fields), endpoint=service.url, max_attempts=1)


@pytest.mark.parametrize(("language", "code"), [("python", DOUBLE), ("cpp", CPP), ("java", JAVA)])
def test_sandbox_fusion_client_runs_each_language(service, language, code):
    if language == "java" and "java" not in service.get("/health").json()["toolchains"]:
        pytest.skip("Java is not installed")
    reply = run_with_client(service, code=code, language=language, stdin="21\n")
    assert (reply.status, reply.run_result.stdout) == ("Success", "42\n")
    assert (reply.compile_result is None) == (language == "python")


def test_sandbox_fusion_async_client(service):
    request = RunCodeRequest(code="print(1)", language="python")
    reply = asyncio.run(sandbox_fusion.run_code_async(request, endpoint=service.url))
    assert reply.run_result.stdout == "1\n"


@pytest.mark.parametrize(
    ("language", "code", "outcome", "return_code"),
    [
        ("python", "exit(7)", "run", 7),
        ("python", "print(", "run", 1),
        ("python", "for _ in range(10**9): pass", "timeout", None),
        ("python", "import time; time.sleep(20)", "timeout", None),
        ("cpp", "int main() { return missing; }", "compile", None),
    ],
)
def test_failures_match_sandbox_fusion_format(service, language, code, outcome, return_code):
    reply = run_with_client(service, code=code, language=language, run_timeout=0.4)
    assert reply.status == "Failed"
    assert summary_run_code_result(reply, OUTCOMES) == outcome
    assert (reply.run_result and reply.run_result.return_code) == return_code


def test_verl_request_applies_memory_limit(service):
    fields = {"compile_timeout": 10, "run_timeout": 10, "files": {}, "fetch_files": []}
    code = "print(len(b'x' * 100 * 2**20))"
    assert service.run_code(code, stdin=None, memory_limit_MB=1024, **fields)["status"] == "Success"
    reply = service.run_code(code, memory_limit_MB=64, **fields)
    assert (reply["status"], reply["message"]) == ("Failed", "memory limit exceeded")
    assert reply["run_result"]["return_code"] != 0


def test_long_run_is_restarted_with_requested_limits(service):
    assert (
        service.run_code("import time; time.sleep(0.5); print(1)")["run_result"]["stdout"] == "1\n"
    )
    assert service.run_code("print('x' * 2**21)")["run_result"]["stdout"] == "x" * 2**21 + "\n"
    assert service.run_code("print('x' * 2**24)")["message"] == "output limit exceeded"


def test_input_is_passed_unchanged(service):
    reply = service.run_code("print(open(0, 'rb').read())", stdin="é\r\nb")
    assert reply["run_result"]["stdout"] == f"{'é'.encode() + bytes([13, 10, 98])}\n"


def test_files_are_written_fetched_and_removed(service):
    files = {
        "in/a.bin": encode_base64(b"\0\xff"),
        "helper.py": encode_base64(b"TIMES = 2"),
        "none": None,
    }
    code = "import helper; open('b', 'wb').write(open('in/a.bin', 'rb').read() * helper.TIMES)"
    reply = run_with_client(
        service, code=code, language="python", files=files, fetch_files=["b", "absent"]
    )
    assert reply.files == {"b": encode_base64(b"\0\xff\0\xff")}
    for _ in range(4):
        assert service.run_code("import os; print(os.listdir())")["run_result"]["stdout"] == "[]\n"


def test_supplied_header_is_compiled(service):
    code = '#include "code.h"\nint main() { return CODE; }'
    reply = service.run_code(code, "cpp", files={"code.h": encode_base64(b"#define CODE 5\n")})
    assert reply["run_result"]["return_code"] == 5


@pytest.mark.parametrize("name", ["../x", "a/../../x", "{outside}", "", ".", "a\0b", "x" * 300])
def test_file_names_outside_scratch_directory_are_rejected(service, tmp_path, name):
    name = name.format(outside=tmp_path / "x")
    for fields in ({"files": {name: "eA=="}}, {"fetch_files": [name]}):
        reply = service.post("/run_code", {"code": "", "language": "python", **fields})
        assert reply.status_code == 422
        assert "file's name" in reply.json()["detail"]
    assert not list(tmp_path.iterdir())


def test_symlink_cannot_fetch_outside_file(service, served_problems):
    code = f"import os; os.symlink({str(served_problems)!r}, 'link')"
    assert service.run_code(code, fetch_files=["link"])["files"] == {}


@pytest.mark.parametrize(
    "fields",
    [
        {"language": "rust"},
        {"run_timeout": 0},
        {"run_timeout": 1e9},
        {"memory_limit_MB": 10**6},
        {"code": "#" * (2**20 + 1)},
        {"code": "\ud800"},
        {"files": {"a": "abc"}},
        {"files": {"a": "", "a/b": ""}},
        {"files": {"\ud800": ""}},
    ],
    ids=lambda fields: ascii(fields)[:40],
)
def test_validation_error_names_field(service, fields):
    reply = service.post("/run_code", {"code": "", "language": "python", **fields})
    assert reply.status_code == 422
    assert next(iter(fields)) in reply.json()["detail"]
    assert len(reply.text) < 500


def test_batched_runs_get_their_own_results(service):
    code = "n = int(input())\nprint(n)\nif n == 20: import time; time.sleep(0.4)\nexit(n % 7 == 3)"
    with ThreadPoolExecutor(48) as pool:
        replies = list(pool.map(lambda n: service.run_code(code, stdin=str(n)), range(96)))
    actual = [
        (reply["run_result"]["stdout"], reply["run_result"]["return_code"]) for reply in replies
    ]
    assert actual == [(f"{n}\n", int(n % 7 == 3)) for n in range(96)]


def test_program_is_compiled_once_for_many_requests(start_service):
    code = f"// {uuid.uuid4()}\n{CPP}"
    with (
        start_service("--workers", "2", "--wait", "200") as service,
        ThreadPoolExecutor(16) as pool,
    ):
        replies = list(
            pool.map(
                lambda n: service.run_code(code, "cpp", stdin=str(n), compile_timeout=200),
                range(32),
            )
        )
        assert service.get_metric("codecontests_builds_total") == 1
    assert [reply["run_result"]["stdout"] for reply in replies] == [f"{2 * n}\n" for n in range(32)]
