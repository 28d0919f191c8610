import json
import os
import signal
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import psutil
import pytest
import requests
import sandbox_fusion

from codecontests.serve.settings import MAX_BODY_BYTES

HELLO = {"code": "print('hello')", "language": "python"}
JSON = {"Content-Type": "application/json"}
TOKEN = "0123456789abcdef"


def create_sleep_source(seconds):
    return f"import time; time.sleep({seconds}); print('finished')"


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_health_metrics_and_documentation(service):
    assert urlsplit(service.url).hostname == "127.0.0.1"
    assert service.get("/v1/ping").json() == "pong"
    health = service.get("/health").json()
    assert (health["problems"], health["workers"]) == (3, 2)
    assert "python3" in health["toolchains"]
    assert {"/judge", "/run_code"} <= service.get("/openapi.json").json()["paths"].keys()
    assert "openapi.json" in service.get("/docs").text
    name = 'codecontests_verdicts_total{path="/run_code",verdict="accepted"}'
    service.run_code("")
    before = service.get_metric(name)
    service.run_code("")
    assert service.get_metric(name) == before + 1


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://page.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Host": "page.example:8080"},
        {"Host": "127.0.0.1.page.example"},
    ],
)
def test_browser_requests_are_rejected(service, headers):
    assert service.post("/run_code", HELLO, headers=headers).status_code == 403
    assert service.get("/metrics", headers=headers).status_code == 403


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:9", "[::1]:8080", "[::1]"])
def test_loopback_host_names_are_accepted(service, host):
    assert service.get("/health", headers={"Host": host}).ok


def test_non_json_body_is_rejected(service):
    assert (
        service.post("/run_code", HELLO, headers={"Content-Type": "text/plain"}).status_code == 415
    )
    for body in (b"{", b"\xff", b"[" * 100_000, b'{"run_timeout": NaN}'):
        reply = requests.post(service.url + "/run_code", body, headers=JSON)
        assert reply.status_code in (400, 422)


def test_large_content_length_is_rejected_before_body(service):
    with socket.create_connection(("127.0.0.1", urlsplit(service.url).port)) as connection:
        connection.sendall(
            b"POST /run_code HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            b"Content-Length: %d\r\n\r\n" % (MAX_BODY_BYTES + 1)
        )
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_large_chunked_body_is_rejected(service):
    chunks = (b" " * 2**20 for _ in range(MAX_BODY_BYTES // 2**20 + 1))
    assert requests.post(service.url + "/run_code", chunks, headers=JSON).status_code == 413


@pytest.mark.parametrize(("token", "cause"), [("", "needs a token"), ("short", "16 characters")])
def test_non_loopback_address_requires_token(cli, token, cause):
    environment = {**os.environ, "CODECONTESTS_TOKEN": token}
    result = cli("serve", "--host", "0.0.0.0", "--port", 0, env=environment)
    assert result.returncode == 2
    assert cause in result.stderr


def test_port_in_use_is_reported(cli, service):
    result = cli("serve", "--port", urlsplit(service.url).port)
    assert result.returncode == 2
    assert "cannot listen" in result.stderr


def test_token_is_accepted_in_header_or_url(start_service):
    with start_service(token=TOKEN) as service:
        for authorization in ("", "Bearer", f"Bearer {TOKEN}0", "Basic !", "Bearer é", TOKEN):
            reply = service.post("/run_code", HELLO, headers={"Authorization": authorization})
            assert reply.status_code == 401
        assert service.get("/metrics").status_code == 401
        assert service.get("/v1/ping").ok
        headers = {"Authorization": f"Bearer {TOKEN}", "Host": "judge.example"}
        assert service.post("/run_code", HELLO, headers=headers).ok
        reply = sandbox_fusion.run_code(
            sandbox_fusion.RunCodeRequest(code="import os; print(os.environ)", language="python"),
            endpoint=service.url.replace("//", f"//judge:{TOKEN}@"),
        )
        assert reply.status == "Success"
        assert TOKEN not in reply.run_result.stdout


def test_full_queue_returns_retryable_504(start_service):
    released = threading.Event()

    def generate_blocked_body():
        released.wait(25)
        yield json.dumps(HELLO).encode()

    with start_service("--queue", "1") as service, ThreadPoolExecutor() as pool:
        first = pool.submit(
            service.post, "/run_code", None, data=generate_blocked_body(), headers=JSON
        )
        wait_until(lambda: service.get_metric("codecontests_queue") == 1)
        rejected = service.post("/run_code", HELLO)
        assert (rejected.status_code, rejected.headers["Retry-After"]) == (504, "1")
        request = sandbox_fusion.RunCodeRequest(**HELLO)
        retried = pool.submit(sandbox_fusion.run_code, request, service.url, max_attempts=8)
        rejection_metric = 'codecontests_requests_total{path="/run_code",status="504"}'
        wait_until(lambda: service.get_metric(rejection_metric) >= 2)
        released.set()
        assert retried.result().run_result.stdout == "hello\n"
        assert first.result().json()["status"] == "Success"


def test_short_run_bypasses_long_queue_and_long_run_times_out(start_service):
    with ThreadPoolExecutor() as pool, start_service("--workers", "1", "--wait", "0.5") as service:
        tests = [{"input": "", "output": "finished"}]
        long_request = pool.submit(
            service.judge_code, create_sleep_source(200), tests=tests, time_limit=120
        )
        wait_until(lambda: service.get_metric("codecontests_queue") == 1)
        assert service.run_code(**HELLO)["status"] == "Success"
        assert (
            service.post("/run_code", {**HELLO, "code": create_sleep_source(1)}).status_code == 504
        )
        assert not long_request.done()


def test_missing_compiler_gives_sandbox_error(start_service, tmp_path):
    with start_service(CODECONTESTS_CXX=str(tmp_path / "absent")) as service:
        reply = service.run_code("int main() {}", "cpp")
        assert reply["status"] == "SandboxError"
        assert "g++" in reply["message"]
        tests = [{"input": "", "output": ""}]
        assert service.judge_code("int main() {}", tests=tests)["passed"] is None
        assert service.post("/judge", {"code": "", "problem": "1_A"}).status_code == 422


@pytest.mark.parametrize("signal_number", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL])
def test_shutdown_finishes_pending_requests_and_leaves_no_process(start_service, signal_number):
    with start_service() as service, ThreadPoolExecutor() as pool:
        pending = pool.submit(service.run_code, create_sleep_source(1))
        wait_until(lambda: service.get_metric("codecontests_queue") == 1 or pending.done())
        children = psutil.Process(service.process.pid).children(recursive=True)
        service.process.send_signal(signal_number)
        if signal_number != signal.SIGKILL:
            assert pending.result()["run_result"]["stdout"] == "finished\n"
        service.process.wait(60)
        assert children
        _, alive = psutil.wait_procs(children, timeout=3)
        assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)
        assert "Traceback" not in service.process.stderr.read()
