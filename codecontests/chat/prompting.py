"""Prompts are Jinja templates. A user's file replaces the bundled one of the same name."""

from pathlib import Path

from jinja2 import DictLoader, StrictUndefined, TemplateError, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment

from codecontests.errors import InputError
from codecontests.file_io import read_utf8

BUNDLED_DIRECTORY = Path(__file__).parents[1] / "flow" / "prompts"


class Prompts:
    def __init__(self, directory: Path | None = None) -> None:
        self._files = {file.name: file for file in BUNDLED_DIRECTORY.glob("*.md")}
        overrides = self._find_overrides(directory) if directory else {}
        self._files |= overrides
        self._environment = SandboxedEnvironment(
            loader=DictLoader({name: read_utf8(file) for name, file in self._files.items()}),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        for name, file in overrides.items():
            try:
                self._environment.get_template(name)
            except TemplateSyntaxError as error:
                raise InputError(f"{file}, line {error.lineno}: {error.message}") from error

    def render(self, name: str, **values: object) -> str:
        try:
            text = self._environment.get_template(f"{name}.md").render(values)
        except TemplateError as error:
            raise InputError(
                f"{self._files[f'{name}.md']} or a prompt that it includes: {error}; "
                f"it can use: {', '.join(values) or 'no values'}"
            ) from error
        if not text.strip():
            raise InputError(f"{self._files[f'{name}.md']} gives an empty prompt")
        return text.strip().encode(errors="replace").decode()

    def _find_overrides(self, directory: Path) -> dict[str, Path]:
        files = {file.name: file for file in directory.glob("[!.]*.md")}
        unknown = sorted(files.keys() - self._files.keys() - {"README.md"})
        if unknown or not files:
            reason = (
                f"{directory / unknown[0]} is not a prompt"
                if unknown
                else f"{directory} contains no prompt"
            )
            raise InputError(f"{reason}; the prompts are: {', '.join(sorted(self._files))}")
        return files
