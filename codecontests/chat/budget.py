"""Thread-safe limits on concurrent calls, total calls and total tokens."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Condition

from codecontests.errors import InputError


class ChatStopped(InputError):
    """The budget or the endpoint allows no more calls. Not a model failure: a rerun resumes."""


@dataclass(frozen=True, slots=True)
class TokenUsage:
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.completion_tokens

    def __add__(self, other: TokenUsage) -> TokenUsage:
        return TokenUsage(
            self.calls + other.calls,
            self.prompt_tokens + other.prompt_tokens,
            self.completion_tokens + other.completion_tokens,
        )


class RequestBudget:
    def __init__(self, concurrency: int, max_calls: int | None, max_tokens: int | None) -> None:
        self.spent = TokenUsage()
        self._concurrency, self._max_calls, self._max_tokens = concurrency, max_calls, max_tokens
        self._in_flight: list[int] = []
        self._condition = Condition()

    @contextmanager
    def reserve_tokens(self, token_bound: int) -> Iterator[None]:
        """Reserve `token_bound` tokens for one call. Call `record_usage` inside the block."""
        with self._condition:
            while self._in_flight and (
                len(self._in_flight) >= self._concurrency or self._check_limits(token_bound)
            ):
                self._condition.wait()
            if reason := self._check_limits(token_bound):
                raise ChatStopped(reason)
            self._in_flight.append(token_bound)
        try:
            yield
        finally:
            with self._condition:
                self._in_flight.remove(token_bound)
                self._condition.notify_all()

    def record_usage(self, usage: TokenUsage) -> None:
        with self._condition:
            self.spent += usage

    def _check_limits(self, token_bound: int) -> str | None:
        calls = self.spent.calls + len(self._in_flight) + 1
        tokens = self.spent.tokens + sum(self._in_flight) + token_bound
        if self._max_calls is not None and calls > self._max_calls:
            return f"the budget of {self._max_calls:,} calls is spent"
        if self._max_tokens is not None and tokens > self._max_tokens:
            return (
                f"the budget of {self._max_tokens:,} tokens does not cover another call "
                f"({self.spent.tokens:,} spent, and the next may take {token_bound:,})"
            )
        return None
