"""Parse a reply as YAML that matches a Pydantic model, or as a program."""

import re
import textwrap
from collections.abc import Iterator
from typing import get_args, get_origin

import yaml
from pydantic import BaseModel, ValidationError

from codecontests.formats.code_extraction import parse_reply
from codecontests.formats.reply_markers import strip_reasoning
from judge import Language, Program

_FENCED = re.compile(r"(?msi)^( *)```(?:ya?ml|json)? *\n(.*?)(?:^\1``` *$|\Z)")
_CODE_KEY = re.compile(r'(?m)^code: *[|>"\']|^\s*\{?\s*"code":')
_MAX_REPORTED_ERRORS = 5


class MalformedReply(ValueError):
    """The message is sent to the model, so it is part of the next request's transcript key."""


class _Code(BaseModel):
    code: str


def parse_yaml[Schema: BaseModel](reply: str, schema: type[Schema]) -> Schema:
    """Every scalar is loaded as a string first, which preserves values such as `007` and `NO`."""
    document = _extract_document(reply, schema)
    for placeholder in re.findall(r"<.* .*>", describe_schema(schema)):
        if placeholder in document:
            raise MalformedReply(f"{placeholder} must be replaced by your own answer")
    try:
        return schema.model_validate(yaml.load(document, yaml.BaseLoader))
    except ValidationError as error:
        errors = error.errors()[:_MAX_REPORTED_ERRORS]
        messages = (f"{'.'.join(map(str, e['loc'])) or 'the document'}: {e['msg']}" for e in errors)
        raise MalformedReply("; ".join(messages)) from error
    except (yaml.YAMLError, RecursionError) as error:
        raise MalformedReply(f"it is not valid YAML: {error}") from error


def parse_program(reply: str, language: Language) -> Program:
    """The value of a YAML `code` field, or else the reply's code block."""
    is_yaml = _CODE_KEY.search(strip_reasoning(reply))
    text = parse_yaml(reply, _Code).code if is_yaml else reply
    program = parse_reply(text, language).program
    if program is None:
        raise MalformedReply("it holds no program")
    return program


def describe_schema(schema: type[BaseModel]) -> str:
    """An outline of the YAML for `schema`, with each field's description as a placeholder."""
    return "\n".join(_describe_fields(schema))


def _describe_fields(schema: type[BaseModel]) -> Iterator[str]:
    for name, field in schema.model_fields.items():
        annotation, value = field.annotation, f"<{field.description or name}>"
        if get_origin(annotation) is list:
            (item,) = get_args(annotation)
            scalar = ("|", value) if item is str else (value,)
            first, *other_lines = _describe_fields(item) if issubclass(item, BaseModel) else scalar
            yield from (
                f"{name}:",
                f"  - {first}",
                *(f"    {line}" for line in other_lines),
                "  - ...",
            )
        elif annotation is str:
            yield from (f"{name}: |", f"  {value}")
        else:
            yield f"{name}: {value}"


def _extract_document(reply: str, schema: type[BaseModel]) -> str:
    """The last fenced block with a key of `schema`, or else the text from the first key on."""
    text = strip_reasoning(reply).replace("\r\n", "\n")
    keys = "|".join(schema.model_fields)
    blocks = [textwrap.dedent(block) for _, block in _FENCED.findall(text)]
    if matching_blocks := [block for block in blocks if re.search(rf'\b(?:{keys})"?:', block)]:
        return matching_blocks[-1]
    start = re.search(rf"(?m)^(?:{keys}):", text)
    return text[start.start() :].partition("\n```")[0] if start else text
