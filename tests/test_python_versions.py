"""What runs on which version of Python, and what a user of another version is told."""

import ast
import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path

import grimp
import pytest

from codecontests import errors

ROOT = Path(__file__).parents[1]
RUNNING_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"


@pytest.fixture(scope="module")
def model_files():
    """The project files that `python -m codecontests.model` imports, lazy imports included."""
    graph = grimp.build_graph(
        "codecontests", "judge", "beam_jobs", exclude_type_checking_imports=True, cache_dir=None
    )
    # Imported only on access to judge.Judge, which the model does not use.
    graph.remove_import(importer="judge", imported="judge.pool")
    modules, pending = set(), ["codecontests.model.__main__"]
    while pending:
        if (module := pending.pop()) and module not in modules:
            modules.add(module)
            pending += [module.rpartition(".")[0], *graph.find_modules_directly_imported_by(module)]
    paths = (ROOT / module.replace(".", "/") for module in modules)
    return {path / "__init__.py" if path.is_dir() else path.with_suffix(".py") for path in paths}


def expand_braces(pattern):
    if match := re.fullmatch(r"(.*)\{(.*)\}(.*)", pattern):
        return [match[1] + option + match[3] for option in match[2].split(",")]
    return [pattern]


def test_model_imports_parse_with_python_3_12_grammar(model_files):
    assert {ROOT / "codecontests/model/network.py", ROOT / "judge/__init__.py"} <= model_files
    for path in model_files:
        ast.parse(path.read_text(), path, feature_version=(3, 12))


def test_python_3_12_grammar_rejects_unparenthesized_exceptions():
    with pytest.raises(SyntaxError):
        ast.parse("try: pass\nexcept KeyError, OSError: pass", feature_version=(3, 12))


def test_model_imports_have_ruff_target_3_12(model_files):
    """Otherwise ruff unquotes forward references, which parse on 3.12 and raise NameError there."""
    ruff_settings = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["ruff"]
    targeted_files = {
        path
        for pattern, target in ruff_settings["per-file-target-version"].items()
        if target == "py312"
        for glob in expand_braces(pattern)
        for path in ROOT.glob(glob)
    }
    assert model_files - targeted_files == set()


@pytest.mark.parametrize(
    ("version", "extra", "expected"),
    [
        ((3, 14, 0), "build", "needs the 'build' extra"),
        ((3, 15, 0), "build", "needs Python 3.14"),
        ((3, 15, 0), "dask", "needs Python 3.14"),
        ((3, 15, 0), "serve", "needs the 'serve' extra"),
    ],
)
def test_missing_extra_error_depends_on_python_version(version, extra, expected):
    with pytest.raises(errors.InputError, match=expected), pytest.MonkeyPatch.context() as patch:
        patch.setattr(errors, "find_spec", lambda name: None)
        patch.setattr(sys, "version_info", version)
        errors.require_extra(extra)


@pytest.mark.skipif(
    sys.version_info < (3, 15) or find_spec("apache_beam") is not None,
    reason="Beam can be installed on this Python; `make test-3.15` runs this test",
)
@pytest.mark.parametrize("arguments", [["build"], ["strengthen", "dataset"], ["demo"]])
def test_beam_commands_name_the_required_python(cli, tmp_path, arguments):
    result = cli(*arguments, "--out", tmp_path / "output")
    assert result.returncode == 2
    assert "needs Python 3.14" in result.stderr


@pytest.fixture
def create_venv(tmp_path):
    """Run the script with no Python on PATH, and a stub of uv that runs `uv_script`."""
    bin_directory = tmp_path / "bin"
    bin_directory.mkdir()
    (bin_directory / "ls").symlink_to(shutil.which("ls"))

    def run_script(version, interpreter="", uv_script="echo 'no network' >&2; exit 2"):
        (bin_directory / "uv").write_text(f"#!/bin/sh\n{uv_script}\n")
        (bin_directory / "uv").chmod(0o755)
        return subprocess.run(
            [ROOT / "scripts/create-venv.sh", tmp_path / "venv", version, interpreter],
            env={**os.environ, "PATH": str(bin_directory), "PYENV_ROOT": str(tmp_path)},
            capture_output=True,
            text=True,
        )

    return run_script


def test_failed_python_download_prints_one_line(create_venv):
    result = create_venv("3.14")
    assert result.returncode == 1
    [message] = result.stderr.splitlines()
    assert "uv python install 3.14" in message


def test_interpreter_of_another_version_is_rejected(create_venv):
    result = create_venv("3.11", sys.executable)
    assert result.returncode == 1
    assert "is not Python 3.11" in result.stderr


def test_directory_that_is_not_a_venv_is_preserved(create_venv, tmp_path):
    (tmp_path / "venv").mkdir()
    (tmp_path / "venv/notes.txt").write_text("notes")
    assert create_venv(RUNNING_VERSION, sys.executable).returncode == 1
    assert (tmp_path / "venv/notes.txt").read_text() == "notes"


def test_downloaded_python_replaces_outdated_venv_once(create_venv, tmp_path):
    configuration = tmp_path / "venv/pyvenv.cfg"
    configuration.parent.mkdir()
    configuration.write_text("version = 3.11.7\n")
    uv_script = f"""
        if [ "$2" = install ]; then : > '{tmp_path}/installed'; exit; fi
        [ -e '{tmp_path}/installed' ] && echo '{sys.executable}'
    """
    result = create_venv(RUNNING_VERSION, uv_script=uv_script)
    assert result.returncode == 0, result.stderr
    assert f"version = {RUNNING_VERSION}." in configuration.read_text()
    assert create_venv(RUNNING_VERSION).returncode == 0  # a second download would fail
