"""A client for any OpenAI-compatible endpoint, with retries, a budget and a transcript."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any, Self

from pydantic import TypeAdapter

from codecontests.chat.budget import ChatStopped, RequestBudget, TokenUsage
from codecontests.chat.transcript import Transcript
from codecontests.errors import InputError, require_extra
from codecontests.formats.chat_settings import ChatSettings
from codecontests.formats.results import FAILED_FINISH_REASONS

if TYPE_CHECKING:
    from openai import OpenAI

type Message = Mapping[str, str]

REFUSED = "refused"
"""The finish reason of a prompt that the endpoint rejects permanently."""

_CONTEXT_EXCEEDED = re.compile(
    r"(?i)context[ _](?:length|size|window)|max_model_len|maximum (?:model|allowed) length"
    r"|max_(?:completion_|new_)?tokens\W* is too large"
)
_PROMPT_REJECTED = re.compile(
    rf"{_CONTEXT_EXCEEDED.pattern}|(?:prompt|tokens\)) is too long|content[ _](?:filter|policy)"
)
_TEMPLATE_TOKENS = 128
"""An upper bound on the tokens that a server's chat template adds to each message."""
_BYTES_PER_TOKEN = 3


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    finish_reason: str
    usage: TokenUsage


_COMPLETION = TypeAdapter(Completion)


class Chat:
    """A thread-safe chat client. The API key is read from the environment and never stored."""

    def __init__(self, settings: ChatSettings, transcript: str | PathLike[str]) -> None:
        require_extra("chat")
        self.settings = settings
        self.transcript = Transcript(Path(transcript))
        self._budget = RequestBudget(settings.concurrency, settings.max_calls, settings.max_tokens)
        self._key = os.environ.get(settings.key_variable, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError(f"{settings.key_variable} contains non-ASCII or control characters")
        self._unsupported: set[str] = set()
        self._client: OpenAI | None = None
        self._closed = False
        self._lock = Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """Reject further calls. Calls in flight are still recorded."""
        self._closed = True

    @property
    def spent(self) -> TokenUsage:
        """The usage of the requests sent to the endpoint, excluding replayed ones."""
        return self._budget.spent

    def get_completion(
        self, messages: Sequence[Message], conversation_id: str, stage: str
    ) -> Completion:
        """The model's reply, cached by `messages`, `conversation_id`, `stage` and the settings."""
        request = {
            "model": self.settings.model,
            "messages": list(messages),
            "temperature": self.settings.temperature,
            "max_tokens": self.settings.reply_tokens,
            "extra_body": dict(sorted(self.settings.extra.items())),
        }
        return self.transcript.get_or_compute(
            conversation_id, stage, request, _COMPLETION, lambda: self._send_within_budget(request)
        )

    def _send_within_budget(self, request: dict[str, Any]) -> Completion:
        messages = request["messages"]
        prompt_token_bound = sum(
            len(message["content"].encode()) + _TEMPLATE_TOKENS for message in messages
        )
        with self._budget.reserve_tokens(prompt_token_bound + self.settings.reply_tokens):
            if self._closed:
                raise ChatStopped("the chat is closed")
            completion = self._send_request(request)
            self._budget.record_usage(completion.usage)
        if completion.finish_reason in FAILED_FINISH_REASONS:
            raise ChatStopped(f"the endpoint failed to finish a reply ({completion.finish_reason})")
        return completion

    def _send_request(self, request: dict[str, Any], *, limit_tokens: bool = True) -> Completion:
        import openai

        parameters = {
            name: value for name, value in request.items() if name not in self._unsupported
        }
        if not limit_tokens:
            parameters.pop("max_tokens", None)
        elif "max_tokens" not in parameters:
            parameters["max_completion_tokens"] = request["max_tokens"]
        try:
            response = self._get_client().chat.completions.with_raw_response.create(**parameters)
        except openai.APIStatusError as error:
            # OpenAI's reasoning models take no temperature, and use max_completion_tokens.
            unsupported = str(error.code).startswith("unsupported_")
            if unsupported and error.param in parameters.keys() & {"max_tokens", "temperature"}:
                self._unsupported.add(str(error.param))
                return self._send_request(request, limit_tokens=limit_tokens)
            message = self._redact_key(error.message)
            if error.status_code in (400, 413, 422) and _PROMPT_REJECTED.search(error.message):
                # vLLM and SGLang reject a max_tokens above the remaining context, their default.
                if limit_tokens and _CONTEXT_EXCEEDED.search(error.message):
                    return self._send_request(request, limit_tokens=False)
                return Completion(message, REFUSED, TokenUsage(calls=1))
            hint = f" (the key is read from {self.settings.key_variable})"
            hint = hint if error.status_code in (401, 403) else ""
            raise ChatStopped(f"the endpoint refused the request{hint}: {message}") from None
        except openai.APIError as error:
            cause = self._redact_key(str(error.__cause__ or error))
            raise ChatStopped(
                f"no reply from {self._get_client().base_url.host}: {cause}"
            ) from None
        try:
            return _parse_completion(json.loads(response.text), request["messages"])
        except ValueError, LookupError, TypeError, AttributeError:
            message = self._redact_key(response.text)
            raise ChatStopped(f"the endpoint's reply is not a chat completion: {message}") from None

    def _get_client(self) -> OpenAI:
        from openai import OpenAI

        with self._lock:
            if self._client is None:
                base_url = self.settings.base_url or os.environ.get("OPENAI_BASE_URL")
                if not base_url and not self._key:
                    raise ChatStopped(f"set {self.settings.key_variable}, or give a base URL")
                self._client = OpenAI(
                    api_key=self._key or "none",
                    base_url=base_url,
                    max_retries=self.settings.retries,
                    timeout=self.settings.timeout_seconds,
                )
            return self._client

    def _redact_key(self, text: str) -> str:
        """Remove the API key, which servers quote when they reject it, and truncate `text`."""
        return " ".join((text.replace(self._key, "[key]") if self._key else text).split())[:400]


def _parse_completion(body: Any, messages: Sequence[Message]) -> Completion:
    """If `body` reports no usage, estimate it, so that the token budget still applies."""
    choice, reported = body["choices"][0], body.get("usage") or {}
    text = (choice["message"].get("content") or "").encode(errors="replace").decode()
    prompt_bytes = sum(len(message["content"].encode()) for message in messages)
    usage = TokenUsage(
        1,
        int(reported.get("prompt_tokens") or prompt_bytes // _BYTES_PER_TOKEN),
        int(reported.get("completion_tokens") or len(text.encode()) // _BYTES_PER_TOKEN),
    )
    return Completion(text, str(choice.get("finish_reason") or "stop"), usage)
