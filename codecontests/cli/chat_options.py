"""Options of the commands that call a chat model."""

import json
from typing import Annotated, Any

from typer import Option

from codecontests.errors import InputError

Model = Annotated[str, Option(help="The model's name at the endpoint.")]
BaseUrl = Annotated[
    str | None,
    Option(
        metavar="URL", help="An OpenAI-compatible endpoint. Default: OPENAI_BASE_URL, or OpenAI."
    ),
]
KeyVariable = Annotated[
    str, Option(metavar="NAME", help="The environment variable that holds the key.")
]
Temperature = Annotated[float, Option(min=0)]
ReplyTokens = Annotated[int, Option(min=1, help="The maximum tokens in a reply.")]
Extra = Annotated[
    str, Option(metavar="JSON", help='More request fields: \'{"reasoning_effort": "low"}\'.')
]
Concurrency = Annotated[int, Option(min=1, help="The maximum concurrent calls.")]
Retries = Annotated[int, Option(min=0, help="After a rate limit, server error or lost connection.")]
Timeout = Annotated[float, Option(min=0.1, help="Seconds to wait for one reply.")]
MaxCalls = Annotated[int | None, Option(min=0, help="New calls in this run. 0 only replays.")]
MaxTokens = Annotated[int | None, Option(min=0, help="New tokens in this run, sent and received.")]


def parse_request_fields(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except ValueError as error:
        raise InputError(f"--extra is not JSON: {error}") from error
    if not isinstance(fields, dict):
        raise InputError('--extra takes a JSON object, such as {"top_p": 0.95}')
    return fields
