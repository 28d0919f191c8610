"""A mock of Codeforces and of a chat model, on loopback."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

INDEXES = "ABCDE"
PAGE = f'<html><meta name="X-Csrf-Token" content="{"a" * 32}"><p class="problem-statement"></html>'


def build_response(path: str, contest: int, problem_count: int) -> str:
    contests = range(1, 2 + (problem_count - 1) // len(INDEXES))
    indexes = INDEXES[: problem_count - (contest - 1) * len(INDEXES)]
    accepted = {"verdict": "OK", "programmingLanguage": "Python 3"}
    match path.rpartition("/")[2]:
        case "completions":
            return json.dumps({"choices": [{"message": {"content": "```python\nprint(1)\n```"}}]})
        case "submitSource":
            return json.dumps({"source": "print(1)"})
        case "contest.list":
            result = [{"id": n, "phase": "FINISHED", "startTimeSeconds": 2e9} for n in contests]
        case "contest.standings":
            result = {"problems": [{"index": index} for index in indexes]}
        case "contest.status":
            result = [
                {"id": ord(index), "problem": {"index": index}, **accepted} for index in indexes
            ]
        case "contest.ratingChanges" | "problemset.problems":
            result = []
        case _:
            return PAGE
    return json.dumps({"status": "OK", "result": result})


@contextmanager
def start_mock_server(problem_count: int) -> Iterator[str]:
    """Yield the URL of a mock site with `problem_count` problems."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            address = urlsplit(self.path)
            contest = int(dict(parse_qsl(address.query)).get("contestId", 1))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(build_response(address.path, contest, problem_count).encode())

        do_POST = do_GET

        def log_message(self, *arguments: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
