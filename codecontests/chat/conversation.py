"""A sequence of prompts for one task, each retried until its reply parses."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from pydantic import BaseModel

from codecontests.chat.budget import TokenUsage
from codecontests.chat.client import REFUSED, Chat
from codecontests.chat.prompting import Prompts
from codecontests.chat.response_parsing import (
    MalformedReply,
    describe_schema,
    parse_program,
    parse_yaml,
)
from codecontests.formats.code_extraction import parse_reply
from judge import Language, Program

MAX_ATTEMPTS = 3


class NoUsableReply(Exception):
    """The model gave no usable reply. This is a model failure, unlike `ChatStopped`."""

    def __init__(self, message: str, truncated_replies: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.truncated_replies = truncated_replies
        """The replies that reached the token limit."""


class PromptRefused(NoUsableReply):
    """The endpoint rejects the prompt permanently, usually because it exceeds the context."""


@dataclass
class Conversation:
    """Not thread-safe. A repeated prompt gets a new reply, and a rerun replays both replies."""

    chat: Chat
    id: str
    """Identifies the task in the transcript, such as a problem name and a sample number."""
    prompts: Prompts = field(default_factory=Prompts)
    usage: TokenUsage = field(default_factory=TokenUsage)
    """The usage of all calls, including replayed ones."""
    _request_counts: Counter[str] = field(default_factory=Counter)

    def request_yaml[Schema: BaseModel](
        self, stage: str, prompt: str, schema: type[Schema]
    ) -> Schema:
        """Request YAML that matches `schema`, whose outline is appended to `prompt`."""
        prompt += "\n\n" + self.prompts.render("form", outline=describe_schema(schema))
        return self.request_reply(stage, prompt, partial(parse_yaml, schema=schema))

    def request_program(self, stage: str, prompt: str, language: Language) -> Program:
        """If every attempt fails, fall back to a complete code block in a truncated reply."""
        try:
            return self.request_reply(stage, prompt, partial(parse_program, language=language))
        except NoUsableReply as error:
            for text in error.truncated_replies:
                reply = parse_reply(text, language)
                if reply.program and not reply.failure and "```" in text:
                    return reply.program
            raise

    def request_reply[Parsed](
        self, stage: str, prompt: str, parse: Callable[[str], Parsed]
    ) -> Parsed:
        """The parsed reply. `parse` raises `MalformedReply` to trigger a retry."""
        question = {"role": "user", "content": prompt}
        messages, truncated_replies = [question], list[str]()
        for _ in range(MAX_ATTEMPTS):
            self._request_counts[stage] += 1
            reply = self.chat.get_completion(
                messages, self.id, f"{stage} {self._request_counts[stage]}"
            )
            self.usage += reply.usage
            if reply.finish_reason == REFUSED:
                message = f"{stage}: the prompt was refused: {reply.text}"
                raise PromptRefused(message, truncated_replies)
            if reply.finish_reason == "length":
                retry_prompt = prompt + "\n\n" + self.prompts.render("cut_off")
                messages = [{"role": "user", "content": retry_prompt}]
                truncated_replies.append(reply.text)
                reason = "cut off"
                continue
            try:
                return parse(reply.text)
            except MalformedReply as error:
                messages = [
                    question,
                    {"role": "assistant", "content": reply.text or "(nothing)"},
                    {"role": "user", "content": self.prompts.render("malformed", fault=str(error))},
                ]
                reason = f"malformed: {error}"
        raise NoUsableReply(f"{stage}: the reply was {reason}", truncated_replies)
