"""The default data set, from a loopback mock of the hub."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from types import SimpleNamespace

import pyarrow.parquet as pq
import pytest

from codecontests.formats.dataset import to_table
from codecontests.problem import Problem, Test

REPO, COMMIT = "deepmind/code_contests", "a" * 40
SHARDS = {
    "train": "data/train-00000-of-00001-e991a271dbfa9925.parquet",
    "valid": "data/valid-00000-of-00001-5e672c5751f060d3.parquet",
    "test": "data/test-00000-of-00001-9c49eeff30aacaa8.parquet",
}


def create_published_file(split):
    table, file = to_table([Problem(f"1_A. {split}", "", (Test("", "1"),))]), BytesIO()
    pq.write_table(table.select(range(20)).replace_schema_metadata(), file)
    return file.getvalue()


FILES = {"README.md": b"card"} | {
    path: create_published_file(split) for split, path in SHARDS.items()
}


class HubHandler(BaseHTTPRequestHandler):
    """Large files are redirected to a store, with their size and hash in the redirect."""

    def do_HEAD(self):
        path = self.path.partition("?")[0]
        self.server.requested_paths.append(path)
        status, headers, body = self.build_response(path)
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        return body

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def build_response(self, path):
        if path.startswith(f"/api/datasets/{REPO}/tree/"):
            tree = [{"type": "file", "path": f, "size": len(FILES[f]), "oid": f} for f in FILES]
            return 200, {}, json.dumps(tree).encode()
        if path.startswith(f"/api/datasets/{REPO}"):
            info = {"id": REPO, "sha": COMMIT, "siblings": [{"rfilename": f} for f in FILES]}
            return 200, {}, json.dumps(info).encode()
        if (file := path.removeprefix(f"/datasets/{REPO}/resolve/{COMMIT}/")) in FILES:
            headers = {
                "Location": f"http://localhost:{self.server.server_port}/store/{file}",
                "X-Repo-Commit": COMMIT,
                "X-Linked-Etag": hashlib.sha256(FILES[file]).hexdigest(),
                "X-Linked-Size": len(FILES[file]),
            }
            return 302, headers, b""
        if (file := path.removeprefix("/store/")) in FILES:
            return 200, {}, FILES[file]
        return 401, {"X-Error-Code": "RepoNotFound"}, b""

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub(cli, tmp_path):
    (tmp_path / "samples.jsonl").write_text('{"task_id": "1_A", "completion": "print(1)"}')
    (tmp_path / "deepmind").mkdir()
    server = ThreadingHTTPServer(("127.0.0.1", 0), HubHandler)
    server.requested_paths = []
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    environment = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    environment["HF_HOME"] = str(tmp_path / "hub")
    environment["HF_ENDPOINT"] = f"http://127.0.0.1:{server.server_port}"

    def evaluate(*options):
        command = ("evaluate", "samples.jsonl", "--out", "run", *options)
        return cli(*command, cwd=tmp_path, env=environment)

    def stop():
        server.shutdown()
        server.server_close()

    yield SimpleNamespace(
        evaluate=evaluate,
        stop=stop,
        requested_paths=server.requested_paths,
        environment=environment,
    )
    stop()


def read_first_result(directory):
    result = json.loads((directory / "run/results.jsonl").read_text())
    return result["problem"], result["passed"]


def test_only_test_split_is_downloaded_and_cached(hub, tmp_path):
    assert hub.evaluate().returncode == 0
    assert read_first_result(tmp_path) == ("1_A. test", True)
    assert not any("train" in path or "valid" in path for path in hub.requested_paths)
    hub.requested_paths.clear()
    assert hub.evaluate().returncode == 0
    assert [path for path in hub.requested_paths if REPO in path] == [
        f"/api/datasets/{REPO}/revision/main"
    ]
    hub.stop()
    assert hub.evaluate().returncode == 0


def test_cached_split_does_not_replace_default_split_offline(hub, tmp_path):
    assert hub.evaluate("--split", "valid").returncode == 0
    assert read_first_result(tmp_path) == ("1_A. valid", True)
    hub.environment["HF_HUB_OFFLINE"] = "1"
    completed_process = hub.evaluate()
    assert (
        completed_process.returncode,
        f"cannot download {SHARDS['test']}" in completed_process.stderr,
    ) == (2, True)


def test_existing_hub_cache_works_offline(hub, tmp_path):
    code = f"import huggingface_hub as h; h.snapshot_download({REPO!r}, repo_type='dataset')"
    subprocess.run([sys.executable, "-c", code], env=hub.environment, check=True)
    hub.stop()
    assert hub.evaluate().returncode == 0
    assert read_first_result(tmp_path) == ("1_A. test", True)
    shutil.rmtree(tmp_path / "hub")
    assert "the hub did not serve it" in hub.evaluate().stderr


def test_unknown_hub_id_prints_one_line_error(hub):
    completed_process = hub.evaluate("--problems", "nobody/nothing")
    (line,) = completed_process.stderr.splitlines()
    assert (completed_process.returncode, "nobody/nothing is not a file or directory" in line) == (
        2,
        True,
    )
