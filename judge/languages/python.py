"""Python 2 and 3, on CPython or PyPy. An initialized interpreter forks for each program."""

import json
import os
import re
import sys
import sysconfig
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from judge.guest.protocol import OUT_OF_MEMORY_BANNER, supports_reuse
from judge.languages.toolchain import Executable, find_executables, read_command_output
from judge.records import Limits, Program
from judge.sandbox.instance import Runtime
from judge.sandbox.instance_pool import SandboxPool
from judge.verdicts import ToolchainMissing

_PRELOAD = ("bisect", "collections", "copy", "functools", "heapq", "itertools", "re", "string")
_USES_NUMPY = re.compile(r"^(?>[^#\n]*?\b(import|from)\b).*\b(numpy|scipy)\b", re.MULTILINE)
_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    # Freed memory is kept for the next test, since faulting pages in again is slow.
    "MALLOC_MMAP_THRESHOLD_": str(32 * 2**20),
    "MALLOC_TRIM_THRESHOLD_": str(64 * 2**20),
}
_INSTALL_HINTS = {
    "python3": "sudo apt-get install python3",
    "python2": "pyenv install 2.7.18",
    "pypy3": "sudo apt-get install pypy3",
    "pypy2": "pyenv install pypy2.7",
}
_PROBE_SOURCE = """
import sys
sys.path[:] = filter(None, sys.path)  # the current directory may hold a submission named string.py
import ctypes, json, platform, sysconfig
paths = sysconfig.get_paths()
print(json.dumps([
    platform.python_implementation() + " " + platform.python_version(), sys.executable,
    [paths["stdlib"], getattr(sys, "base_prefix", sys.prefix) + "/lib"],
    [path for path in sys.path if path.endswith("-packages")]]))
"""


@dataclass(frozen=True, slots=True)
class PythonToolchain:
    version: str
    runtime: Runtime
    is_reusable: bool

    def build(self, program: Program, sandboxes: SandboxPool) -> Executable:
        files = {**dict(program.headers), "main.py": program.source}
        runtime = self.runtime
        has_numpy = any(Path(directory, "numpy").is_dir() for directory in runtime.site or ())
        if "py" in program.source and _USES_NUMPY.search(program.source) and has_numpy:
            runtime = replace(runtime, preload=(*_PRELOAD, "numpy"))
        is_reusable = self.is_reusable and runtime is self.runtime
        return Executable(
            runtime,
            {name: text.encode(errors="replace") for name, text in files.items()},
            _get_command,
            oom_message=OUT_OF_MEMORY_BANNER,
            reuse_command=_get_command if is_reusable else None,
            runtime_bytes=0 if is_reusable else 32 * 2**20,
        )


def find_toolchain(major: int, pypy: bool) -> PythonToolchain:
    name = f"{'pypy' if pypy else 'python'}{major}"
    variable = f"CODECONTESTS_{name.upper()}"
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv", "versions")
    default_paths: dict[str, list[str | Path]] = {
        "python3": [sys.executable],
        "python2": [*pyenv.glob("2.7*/bin/python"), "python2.7", "python2"],
        "pypy3": ["pypy3", *pyenv.glob("pypy3*/bin/pypy3")],
        "pypy2": ["pypy2", "pypy", *pyenv.glob("pypy2*/bin/pypy")],
    }
    if name == "python3" and not os.environ.get(variable) and (build := _find_optimized_build()):
        return build
    for path in find_executables(variable, *map(str, default_paths[name])):
        if (python := _inspect_interpreter(path)) and f" {major}." in python.version:
            return python
    raise ToolchainMissing(
        f"{name} was not found. Install it ({_INSTALL_HINTS[name]}), or set {variable} to its path"
    )


def find_host_toolchain() -> PythonToolchain:
    """Return the interpreter that runs the judge, regardless of the one for submissions."""
    if python := _inspect_interpreter(sys.executable):
        return python
    raise ToolchainMissing(f"{sys.executable} cannot import ctypes, which the sandbox needs")


@cache
def get_host_runtime() -> Runtime:
    """Return the runtime for compiled languages: this interpreter, without packages."""
    libraries = [os.path.dirname(os.__file__), f"{sys.base_prefix}/lib"]
    return _create_runtime(sys.executable, libraries)


def _find_optimized_build() -> PythonToolchain | None:
    """Return the system's build of this Python version, if the host's is unoptimized.

    It uses the host's packages. pyenv omits profile-guided optimization, without which programs use
    about 25% more CPU time.
    """
    system_path = f"/usr/bin/python{sysconfig.get_config_var('LDVERSION')}"
    is_optimized = "--enable-optimizations" in (sysconfig.get_config_var("CONFIG_ARGS") or "")
    if is_optimized or sys.base_prefix == "/usr" or not os.path.exists(system_path):
        return None
    host = _inspect_interpreter(sys.executable)
    return host and _inspect_interpreter(system_path, host.runtime.site)


@cache
def _inspect_interpreter(
    path: str, packages: tuple[str, ...] | None = None
) -> PythonToolchain | None:
    if not (probe_output := read_command_output(path, "-Ec", _PROBE_SOURCE)):
        return None
    version, executable, libraries, site = json.loads(probe_output)
    site = site if packages is None else list(packages)
    runtime = replace(
        _create_runtime(executable, libraries + site),
        environment=tuple(_ENVIRONMENT.items()),
        site=tuple(site),
        preload=_PRELOAD,
    )
    implementation, major, minor = re.split(r"[ .]", version)[:3]
    return PythonToolchain(
        version, runtime, supports_reuse(implementation == "PyPy", (int(major), int(minor)))
    )


def _create_runtime(executable: str, libraries: list[str]) -> Runtime:
    interpreter = os.path.realpath(executable)
    pypy_libraries = Path(interpreter).parent.glob("libpypy*")
    paths = [interpreter, *libraries, *map(os.path.realpath, libraries), *map(str, pypy_libraries)]
    return Runtime(interpreter, tuple(dict.fromkeys(paths)))


def _get_command(limits: Limits) -> tuple[str, ...]:
    return ("../program/main.py",)
