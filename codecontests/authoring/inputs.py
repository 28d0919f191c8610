"""Generate a package's inputs and validate them, and the problem's stored inputs."""

import ast
import time
from dataclasses import dataclass

from codecontests.errors import InputError
from codecontests.execution.result_cache import open_cached_mapping
from codecontests.formats.problem_package import PackageTest
from codecontests.grading.package_tests import generate_group, get_input_path, store_input
from judge import Judge, Program

_GROUP_PREFIX = "generate_"


@dataclass(frozen=True, slots=True)
class GeneratedInput:
    group: str
    index: int
    input_hash: str
    byte_count: int

    @property
    def name(self) -> str:
        return f"{self.group}/{self.index}"

    def read_text(self) -> str:
        return get_input_path(self.input_hash).read_text(encoding="utf-8")

    def create_test(self, answer: str | None = None, digest: str | None = None) -> PackageTest:
        return PackageTest(
            group=self.group,
            index=self.index,
            input_hash=self.input_hash,
            answer=answer,
            answer_digest=digest,
        )


def generate_inputs(generator: Program, judge: Judge) -> tuple[list[GeneratedInput], float]:
    """The distinct inputs of every group, shortest first, and the seconds spent generating."""
    inputs: dict[str, GeneratedInput] = {}
    with open_cached_mapping(generator) as stored:
        groups = _list_groups(generator)
        for group in groups:
            if group not in stored or not all(
                get_input_path(input_hash).exists() for input_hash, _ in stored[group]["inputs"]
            ):
                stored[group] = _run_group(generator, group, judge)
            for index, (input_hash, byte_count) in enumerate(stored[group]["inputs"]):
                inputs.setdefault(input_hash, GeneratedInput(group, index, input_hash, byte_count))
        seconds = sum(stored[group]["seconds"] for group in groups)
    return sorted(inputs.values(), key=lambda generated: generated.byte_count), seconds


def _run_group(generator: Program, group: str, judge: Judge) -> dict[str, object]:
    start = time.monotonic()
    texts = generate_group(generator, group, judge)
    seconds = time.monotonic() - start
    for index, text in enumerate(texts):
        if not text.endswith("\n") or "\r" in text or " \n" in text:
            raise InputError(
                f"input {group}/{index} must end each line with a line feed, with no space or "
                "carriage return before it"
            )
    return {"inputs": [(store_input(text), len(text)) for text in texts], "seconds": seconds}


def _list_groups(generator: Program) -> list[str]:
    try:
        statements = ast.parse(generator.source).body
    except SyntaxError as error:
        raise InputError(f"the generator is not valid Python: {error}") from error
    names = [node.name for node in statements if isinstance(node, ast.FunctionDef)]
    groups = [name.removeprefix(_GROUP_PREFIX) for name in names if name.startswith(_GROUP_PREFIX)]
    if not groups:
        raise InputError(f"the generator has no function named {_GROUP_PREFIX}<group>")
    return groups
