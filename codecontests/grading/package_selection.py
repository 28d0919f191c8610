"""Find the package that applies to a problem: the bundled one, overridden by the user's."""

from dataclasses import dataclass, fields, replace
from functools import cache, cached_property, lru_cache
from os import PathLike
from pathlib import Path

from codecontests.errors import InputError
from codecontests.execution.keys import compute_key
from codecontests.formats.problem_package import (
    BUNDLED_DIRECTORY,
    SUITE_FILE,
    ProblemPackage,
    find_package_directories,
    hash_stored_input,
    hash_text,
    read_package,
)
from codecontests.formats.table_reader import locate_errors
from codecontests.formats.task_ids import ProblemIndex, list_spellings, normalize_id
from codecontests.grading.input_validation import check_input_model
from codecontests.problem import Problem
from codecontests.scoring.rules import is_interactive
from judge import Program


@dataclass(frozen=True, slots=True)
class PackageReference:
    """Names a bundled package in a trainer's row."""

    name: str
    hash: str


@dataclass(frozen=True, slots=True)
class BundledPackage:
    reference: PackageReference
    parts: ProblemPackage


@dataclass(frozen=True)
class PackageSelection:
    """The packages that apply to one problem."""

    bundled: BundledPackage | None
    user: ProblemPackage | None

    @cached_property
    def merged(self) -> ProblemPackage:
        base = self.bundled.parts if self.bundled else ProblemPackage()
        return merge_packages(base, self.user) if self.user else base

    @property
    def built(self) -> ProblemPackage | None:
        """The package that `merged` takes its `suite` from."""
        if self.user and self.user.suite:
            return self.user
        return self.bundled.parts if self.bundled else None

    @property
    def reference(self) -> PackageReference | None:
        """The bundled package's name and hash, unless the user's overrides a part of it."""
        return self.bundled.reference if self.bundled and not self.user else None

    def is_bundled_checker(self, checker: Program | None) -> bool:
        return bool(checker and self.bundled and checker == self.bundled.parts.checker)


def find_bundled_package(problem: Problem) -> BundledPackage | None:
    """The package with the id of `problem` and one of its examples.

    An interactive problem's example is a dialogue that each data set records in its own way, so
    there the id suffices.
    """
    names = _index_bundled_names()
    for key in dict.fromkeys(map(normalize_id, list_spellings(problem))):
        package = load_bundled_package(names[key]) if key in names else None
        if package and (suite := package.parts.suite):
            hashes = (hash_stored_input(t.input) for t in problem.public_tests or problem.tests)
            if any(map(suite.example_hashes.__contains__, hashes)) or (
                package.parts.interactor and is_interactive(problem)
            ):
                return package
    return None


@lru_cache(maxsize=512)
def load_bundled_package(name: str) -> BundledPackage:
    if name not in _index_bundled_names().values():
        raise InputError(f"no bundled package is named {name[:80]!r}; upgrade codecontests")
    parts = read_package(BUNDLED_DIRECTORY / name)
    return BundledPackage(PackageReference(name, compute_key(parts).hex()), parts)


def read_user_packages(
    directory: str | PathLike[str] | None, index: ProblemIndex
) -> dict[int, ProblemPackage]:
    """The packages in `directory`, by the position of their problem in `index`.

    `directory` may itself be one package.
    """
    if directory is None:
        return {}
    root, packages = Path(directory), dict[int, ProblemPackage]()
    for path in find_package_directories(root):
        task_id = path.resolve().name if path == root else path.relative_to(root).as_posix()
        with locate_errors(root, task_id):
            position = index.find_index(task_id)
            if position in packages:
                raise InputError("this problem has another package")
        packages[position] = read_package(path, root=None if path == root else root)
        check_input_model(packages[position], path)
        _require_built(packages[position], path)
    if not packages:
        raise InputError(
            f"{root} holds no problem package, such as <task_id>/checker.* or "
            "<task_id>/interactor.*"
        )
    return packages


def merge_packages(base: ProblemPackage, override: ProblemPackage) -> ProblemPackage:
    """`base`, with each part that `override` has in its place."""
    parts = {
        part.name: getattr(override, part.name) or getattr(base, part.name) for part in fields(base)
    }
    old, new = base.metadata, override.metadata
    metadata = new.model_copy(
        update={
            "comparison": new.comparison or old.comparison,
            "limits": old.limits | new.limits,
            "excluded_tests": old.excluded_tests | new.excluded_tests,
        }
    )
    return replace(ProblemPackage(**parts), metadata=metadata)


def _require_built(package: ProblemPackage, directory: Path) -> None:
    suite, checker = package.suite, package.checker
    if package.generator and not suite:
        cause = f"it has a generator but no {SUITE_FILE}"
    elif suite and suite.checker_hash != (hash_text(checker.source) if checker else None):
        cause = f"its checker has changed since {SUITE_FILE} was written"
    else:
        return
    raise InputError(f"{directory}: {cause}; build it with `codecontests package {directory}`")


@cache
def _index_bundled_names() -> dict[str, str]:
    return {normalize_id(path.name): path.name for path in BUNDLED_DIRECTORY.iterdir()}
