import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager

import pytest
import requests


class ServiceClient:
    def __init__(self, process):
        self.process = process
        line = process.stderr.readline()
        self.url = re.search(r"http://\S+", line or "no reply")[0]

    def post(self, path, body, **options):
        return requests.post(self.url + path, json=body, timeout=300, **options)

    def get(self, path, **options):
        return requests.get(self.url + path, timeout=300, **options)

    def run_code(self, code, language="python", **fields):
        reply = self.post("/run_code", {"code": code, "language": language, **fields})
        assert reply.status_code == 200, reply.text
        return reply.json()

    def judge_code(self, code, **fields):
        reply = self.post("/judge", {"code": code, **fields})
        assert reply.status_code == 200, reply.text
        return reply.json()

    def get_metric(self, name):
        return float(re.search(rf"(?m)^{re.escape(name)} (\S+)", self.get("/metrics").text)[1])


@pytest.fixture(scope="session")
def start_service():
    @contextmanager
    def start(*arguments, token="", **environment):
        command = [sys.executable, "-m", "codecontests", "serve", "--port", "0", *arguments]
        environment = {**os.environ, "CODECONTESTS_TOKEN": token, **environment}
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as child:
            try:
                yield ServiceClient(child)
            finally:
                child.kill()

    return start


@pytest.fixture(scope="session")
def served_problems(tmp_path_factory):
    def create_test(word):
        return {"input": f"{word}\n", "output": f"{word.upper()}\n"}

    tests = {
        "public_tests": [create_test("hello")],
        "private_tests": [create_test("secret"), create_test("other")],
    }
    broken_checker = {"source": "import sys; sys.exit(print(open('answer').read()) or 3)"}
    rows = [
        {"name": "1_A. Uppercase", "time_limit": 1, **tests},
        {"name": "Interactive", "interactive": True, **tests},
        {
            "name": "Broken",
            "private_tests": [create_test("secret")],
            "checker": {**broken_checker, "language": "python3"},
        },
    ]
    path = tmp_path_factory.mktemp("served") / "problems.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


@pytest.fixture(scope="session")
def service(start_service, served_problems):
    with start_service("--workers", "2", "--problems", served_problems) as client:
        yield client
