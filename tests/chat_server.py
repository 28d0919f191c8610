import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


@dataclass
class MockEndpoint:
    url: str = ""
    requests: list = field(default_factory=list)
    keys: set = field(default_factory=set)


def _build_response(reply):
    if isinstance(reply, tuple):
        return reply
    reply = {"content": reply} if isinstance(reply, str) else reply
    choice = {
        "message": {"content": reply["content"]},
        "finish_reason": reply.get("finish", "stop"),
    }
    usage = reply.get("usage", {"prompt_tokens": 100, "completion_tokens": 10})
    return 200, {"choices": [choice], "usage": usage}


@pytest.fixture
def endpoint(monkeypatch):
    """A function that starts a chat server on loopback and returns its `MockEndpoint`.

    Its argument `respond` maps a request to the reply's text, to a dict of `content`, `finish` and
    `usage`, or to a complete response as (status, body).
    """
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    servers = []

    def start_server(respond):
        recorded = MockEndpoint()

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                recorded.requests.append(request)
                recorded.keys.add(self.headers["Authorization"])
                status, body = _build_response(respond(request))
                data = json.dumps(body).encode()
                self.send_response(status)
                self.send_header("Content-Type", "application/json")
                self.send_header("Content-Length", str(len(data)))
                self.send_header("Retry-After-Ms", "10")
                self.end_headers()
                self.wfile.write(data)

            def log_message(self, *arguments):
                pass

        servers.append(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=servers[-1].serve_forever, args=(0.01,), daemon=True).start()
        recorded.url = f"http://127.0.0.1:{servers[-1].server_port}/v1"
        return recorded

    yield start_server
    for server in servers:
        server.shutdown()
        server.server_close()
