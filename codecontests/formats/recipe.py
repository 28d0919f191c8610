"""A recipe: the sources, cut-off dates, seed and budgets that decide a data set."""

import os
import tomllib
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from codecontests.errors import InputError
from codecontests.formats.generation_settings import GenerationMethod, Settings
from codecontests.formats.splits import Cutoffs

SOURCE_KINDS = (
    "codeforces",
    "codenet",
    "description2code",
    "dataset",
    "open_r1",
    "apps",
    "codecontests_plus",
    "kattis",
)
"""Each is a module of `codecontests.sources` that defines `SOURCE`."""

_GENERATION_DEFAULTS = Settings()


def _parse_locations(value: object) -> object:
    values = value if isinstance(value, list | tuple) else [value]
    return [os.fspath(item) if isinstance(item, os.PathLike) else item for item in values]


def _parse_date(value: object) -> date:
    """Stricter than pydantic, which parses a number as Unix time."""
    try:
        return value if isinstance(value, date) else date.fromisoformat(str(value).strip())
    except ValueError:
        raise ValueError(f"'{value!s:.40}' is not a date of the form 2024-05-31") from None


IsoDate = Annotated[date, BeforeValidator(_parse_date)]
Locations = Annotated[list[Annotated[str, Field(min_length=1)]], BeforeValidator(_parse_locations)]


class _RecipeTable(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class SplitRules(_RecipeTable):
    train_until: IsoDate = Cutoffs().train_until
    valid_until: IsoDate = Cutoffs().valid_until
    min_tests: int = Field(default=5, ge=0)
    min_outputs: int = Field(default=2, ge=0)

    @model_validator(mode="after")
    def _check_date_order(self) -> Self:
        if self.valid_until < self.train_until and "valid_until" in self.model_fields_set:
            raise ValueError(f"valid_until is before train_until, {self.train_until}")
        return self

    @property
    def cutoffs(self) -> Cutoffs:
        """If `train_until` is after the default `valid_until`, the validation split is empty."""
        return Cutoffs(self.train_until, max(self.train_until, self.valid_until))


class CleaningRules(_RecipeTable):
    execute: bool = True
    rewrite_cpp: bool = False
    max_submissions: int | None = Field(default=None, ge=1)


class TestBudget(_RecipeTable):
    method: Annotated[GenerationMethod, BeforeValidator(lambda name: str(name).lower())] = (
        _GENERATION_DEFAULTS.method
    )
    count: int = Field(default=_GENERATION_DEFAULTS.tests, ge=0)
    solutions: int = Field(default=_GENERATION_DEFAULTS.solutions, ge=1)
    incorrect: int = Field(default=_GENERATION_DEFAULTS.incorrect, ge=0)
    held_out: float = Field(default=_GENERATION_DEFAULTS.held_out, ge=0, lt=1)
    megabytes: float = Field(default=_GENERATION_DEFAULTS.megabytes, gt=0, allow_inf_nan=False)
    cpu_seconds: float = Field(default=_GENERATION_DEFAULTS.cpu_seconds, gt=0, allow_inf_nan=False)


class Recipe(_RecipeTable):
    """The keys are described in docs/build.md."""

    version: Literal[1] = 1
    seed: int = 0
    exclude: list[str] = []
    sources: dict[str, Locations]
    splits: SplitRules = SplitRules()
    cleaning: CleaningRules = CleaningRules()
    tests: TestBudget = TestBudget()

    @model_validator(mode="after")
    def _check_sources(self) -> Self:
        if unknown := [kind for kind in self.sources if kind not in SOURCE_KINDS]:
            raise ValueError(
                f"unknown source '{unknown[0]}': choose from {', '.join(SOURCE_KINDS)}"
            )
        if not any(self.sources.values()):
            raise ValueError("no source is named: give one under [sources], or as an option")
        return self

    @property
    def generation(self) -> Settings:
        budget = self.tests.model_dump()
        return Settings(seed=self.seed, tests=budget.pop("count"), **budget)

    def to_dict(self) -> dict[str, Any]:
        """Return every key with its effective value, in the form that `load_recipe` reads."""
        keys = self.model_dump()
        keys["splits"]["valid_until"] = self.splits.cutoffs.valid_until
        return keys


def load_recipe(path: Path | None = None, **overrides: Any) -> Recipe:
    """Read a TOML recipe. `overrides` replace its keys or keys of its tables, unless None.

    Paths in the file are relative to the file.
    """
    keys = _read_toml(path) if path else {"sources": {}}
    try:
        return Recipe.model_validate(_apply_overrides(keys, overrides))
    except ValidationError as error:
        first_error = error.errors()[0]
        key = ".".join(map(str, first_error["loc"]))
        cause = "unknown key" if first_error["type"] == "extra_forbidden" else first_error["msg"]
        parts = [str(path or ""), key, cause.removeprefix("Value error, ")]
        raise InputError(": ".join(filter(None, parts))) from error


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        keys = tomllib.loads(path.read_text("utf-8-sig"))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not UTF-8 TOML: {error}") from error
    if keys.get("version", 1) != 1:
        raise InputError(f"{path} is a version {keys['version']} recipe: upgrade codecontests")
    sources = keys.setdefault("sources", {})
    if isinstance(sources, dict):
        keys["sources"] = {kind: _resolve_location(path, value) for kind, value in sources.items()}
    return keys


def _resolve_location(recipe_path: Path, location: object) -> object:
    if isinstance(location, list):
        return [_resolve_location(recipe_path, item) for item in location]
    if not (isinstance(location, str) and location):
        return location
    path = recipe_path.parent / Path(location).expanduser()
    may_be_hub_id = location.count("/") == 1 and not location.startswith((".", "~", "/"))
    return location if may_be_hub_id and not path.exists() else str(path)


def _apply_overrides(keys: Any, overrides: Mapping[str, Any]) -> Any:
    if not isinstance(keys, dict):
        return keys
    return keys | {
        key: _apply_overrides(keys.get(key, {}), value) if isinstance(value, Mapping) else value
        for key, value in overrides.items()
        if value is not None
    }
