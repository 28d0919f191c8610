import json
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from codecontests.chat.budget import ChatStopped, TokenUsage
from codecontests.chat.client import Chat
from codecontests.chat.conversation import Conversation, NoUsableReply
from codecontests.chat.response_parsing import (
    MalformedReply,
    describe_schema,
    parse_program,
    parse_yaml,
)
from codecontests.errors import InputError
from codecontests.flow.response_schemas import OwnTests, Ranking, Reflection
from codecontests.formats.chat_settings import ChatSettings
from judge import Language

HELLO = [{"role": "user", "content": "hello"}]


@pytest.fixture
def create_chat(endpoint, tmp_path):
    def connect(script, **settings):
        if isinstance(script, list):
            replies = iter(script)
            server = endpoint(lambda request: next(replies))
        else:
            server = endpoint(script)
        return Chat(ChatSettings("m", server.url, **settings), tmp_path), server

    return connect


def create_error(status, message, **fields):
    return status, {"error": {"message": message, **fields}}


def send_concurrently(chat, count):
    def send_request(conversation_id):
        try:
            return chat.get_completion(HELLO, str(conversation_id), "s")
        except ChatStopped:
            return None

    with ThreadPoolExecutor(count) as threads:
        return list(filter(None, threads.map(send_request, range(count))))


def test_rate_limits_and_server_errors_are_retried_and_charged_once(create_chat):
    chat, server = create_chat([create_error(429, "slow down"), create_error(503, "busy"), "hi"])
    assert chat.get_completion(HELLO, "d", "s").text == "hi"
    assert (len(server.requests), chat.spent) == (3, TokenUsage(1, 100, 10))


def test_persistent_rate_limit_stops_the_run_and_is_not_recorded(create_chat):
    chat, _ = create_chat([create_error(429, "slow down")] * 2 + ["hi"], retries=1)
    with pytest.raises(ChatStopped, match="slow down"):
        chat.get_completion(HELLO, "d", "s")
    assert chat.get_completion(HELLO, "d", "s").text == "hi"


def test_replay_requires_the_same_request_and_conversation_id(create_chat):
    first, _ = create_chat(["one", "two"])
    assert [
        first.get_completion(HELLO, conversation_id, "s").text for conversation_id in "aba"
    ] == ["one", "two", "one"]
    replay, server = create_chat([], max_calls=0)
    assert replay.get_completion(HELLO, "b", "s").text == "two"
    assert not server.requests
    other_temperature, _ = create_chat(["three"], temperature=1.0)
    assert other_temperature.get_completion(HELLO, "a", "s").text == "three"


def test_the_key_is_sent_and_never_written(create_chat, tmp_path, monkeypatch):
    monkeypatch.setenv("MY_KEY", "sk-made-up\n")
    chat, server = create_chat(
        ["hi", create_error(401, "bad key sk-made-up")], key_variable="MY_KEY"
    )
    chat.get_completion(HELLO, "a", "s")
    with pytest.raises(ChatStopped, match=r"MY_KEY.*bad key \[key\]"):
        chat.get_completion(HELLO, "b", "s")
    assert server.keys == {"Bearer sk-made-up"}
    (file,) = tmp_path.rglob("*.json")
    assert "sk-made-up" not in file.read_text()


def test_calls_in_flight_are_bounded(create_chat):
    active_threads, active_counts, barrier = set(), [], threading.Barrier(3)

    def reply_slowly(request):
        active_threads.add(threading.get_ident())
        barrier.wait(60)
        time.sleep(0.05)
        active_counts.append(len(active_threads))
        active_threads.remove(threading.get_ident())
        return "hi"

    chat, _ = create_chat(reply_slowly, concurrency=3)
    assert len(send_concurrently(chat, 9)) == 9
    assert max(active_counts) == 3


def test_concurrent_calls_respect_max_calls(create_chat):
    chat, server = create_chat(lambda request: "hi", max_calls=5)
    assert len(send_concurrently(chat, 12)) == len(server.requests) == 5


def test_concurrent_calls_respect_max_tokens(create_chat):
    chat, _ = create_chat(lambda request: "hi", max_tokens=600, reply_tokens=10)
    send_concurrently(chat, 12)
    assert chat.spent.tokens == 550


def test_usage_is_estimated_where_the_server_gives_none(create_chat):
    chat, _ = create_chat([{"content": "x" * 300, "usage": None}])
    assert chat.get_completion(HELLO, "d", "s").usage == TokenUsage(1, 1, 100)


def test_parameters_that_a_reasoning_model_rejects_are_adapted(create_chat):
    def reject_parameters(request):
        for name in request.keys() & {"max_tokens", "temperature"}:
            return create_error(400, "not supported", param=name, code="unsupported_parameter")
        return "hi"

    chat, server = create_chat(
        reject_parameters, reply_tokens=77, extra={"reasoning_effort": "low"}
    )
    assert chat.get_completion(HELLO, "d", "s").text == "hi"
    assert server.requests[-1]["max_completion_tokens"] == 77
    assert server.requests[-1]["reasoning_effort"] == "low"


@pytest.mark.parametrize(
    "response", [(200, {"choices": []}), (200, "<html>"), create_error(404, "no m")]
)
def test_invalid_endpoint_response_raises_chat_stopped(create_chat, response):
    chat, _ = create_chat([response])
    with pytest.raises(ChatStopped):
        Conversation(chat, "d").request_yaml("s", "go", Reflection)


def test_prompt_above_context_length_raises_no_usable_reply(create_chat):
    chat, server = create_chat(
        lambda request: create_error(400, "exceeds the maximum context length")
    )
    with pytest.raises(NoUsableReply, match="context length"):
        Conversation(chat, "d").request_yaml("s", "go", Reflection)
    assert ["max_tokens" in request for request in server.requests] == [True, False]


def test_max_tokens_above_remaining_context_is_omitted_on_retry(create_chat):
    def enforce_context_length(request):
        too_long = create_error(400, "This model's maximum context length is 8192 tokens.")
        return too_long if request.get("max_tokens", 0) > 8000 else "hi"

    chat, _ = create_chat(enforce_context_length)
    assert chat.get_completion(HELLO, "d", "s").text == "hi"


def test_aborted_reply_counts_as_usage_and_is_not_recorded(create_chat):
    chat, _ = create_chat([{"content": "h", "finish": "abort"}, "hi"])
    with pytest.raises(ChatStopped, match="abort"):
        chat.get_completion(HELLO, "d", "s")
    assert (chat.get_completion(HELLO, "d", "s").text, chat.spent.calls) == ("hi", 2)


@pytest.mark.parametrize(
    "settings",
    [
        {"extra": {"max_tokens": 10**6}},
        {"extra": {"n": 8}},
        {"base_url": "localhost:8000"},
        {"base_url": "http://localhost:PORT/v1"},
    ],
)
def test_invalid_chat_settings_are_rejected(settings):
    with pytest.raises(InputError):
        ChatSettings("m", **settings)


def test_malformed_and_truncated_replies_are_retried(create_chat):
    truncated = {"content": "points:\n- valid so far", "finish": "length"}
    chat, server = create_chat(["point: 1", truncated, "points: [whole]"])
    conversation = Conversation(chat, "d")
    assert conversation.request_yaml("s", "go", Reflection).points == ["whole"]
    assert "points: Field required" in server.requests[1]["messages"][-1]["content"]
    assert "briefer" in server.requests[2]["messages"][-1]["content"]
    assert conversation.usage == TokenUsage(3, 300, 30)


@pytest.mark.parametrize(
    ("entry", "message"), [(json.dumps({"format_version": 2}), "upgrade"), ('{"form', "damaged")]
)
def test_newer_or_corrupt_transcript_is_rejected(create_chat, tmp_path, entry, message):
    chat, _ = create_chat(["hi"])
    chat.get_completion(HELLO, "d", "s")
    next(tmp_path.rglob("*.json")).write_text(entry)
    with pytest.raises(InputError, match=message):
        chat.get_completion(HELLO, "d", "s")


TESTS = "tests:\n- input: 007\n  output: NO\n"


@pytest.mark.parametrize(
    "reply",
    [
        TESTS,
        TESTS.replace("\n", "\r\n"),
        f"Sure: here they are.\n\n{TESTS}",
        f"```\nnot this\n```\n```yaml\n{TESTS}```\nI hope that helps: bye",
        f"<think>```yaml\ntests: []\n```</think>```yaml\n{TESTS}",
        '```json\n{"tests": [{"input": "007", "output": "NO"}]}\n```',
    ],
)
def test_yaml_is_found_and_its_scalars_stay_text(reply):
    (test,) = parse_yaml(reply, OwnTests).tests
    assert (test.input, test.output) == ("007", "NO")


@pytest.mark.parametrize("reply", ["", "Sorry.", "tests: []", "tests: [", "[" * 1200])
def test_unusable_yaml_is_malformed(reply):
    with pytest.raises(MalformedReply):
        parse_yaml(reply, OwnTests)


@pytest.mark.parametrize("schema", [Reflection, Ranking, OwnTests])
def test_an_outline_is_valid_once_it_is_filled_in(schema):
    outline = describe_schema(schema).replace("  - ...", "")
    assert "7" in parse_yaml(re.sub("<.*>", "7", outline), schema).model_dump_json()
    with pytest.raises(MalformedReply, match="your own answer"):
        parse_yaml(outline, schema)


def test_complete_program_in_truncated_reply_is_the_fallback(create_chat):
    texts = ["```python\nprint(1", "```python\nprint(2)\n```\nThis prog", "print(3"]
    chat, server = create_chat([{"content": text, "finish": "length"} for text in texts])
    assert (
        Conversation(chat, "d").request_program("s", "go", Language.PYTHON3).source == "print(2)\n"
    )
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    "reply",
    [
        "```yaml\ncode: |\n  if 1:\n      print(1)\n```",
        "code: |\n  ```python\n  if 1:\n      print(1)\n  ```\n",
        "code: |-\n  if 1:\n      print(1)",
        "<think>\ncode: |\n  draft()\n</think>```python\nif 1:\n    print(1)\n```",
        "Here:\n```python\nif 1:\n    print(1)\n```",
    ],
)
def test_a_program_is_read_from_yaml_or_a_code_block(reply):
    assert parse_program(reply, Language.PYTHON3).source.strip() == "if 1:\n    print(1)"
