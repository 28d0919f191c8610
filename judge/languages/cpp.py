"""C++ by GCC: static binaries, with precompiled headers and the contest sites' flags."""

import fcntl
import os
import re
import shutil
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from judge.cache import compute_content_key, get_cache_directory
from judge.languages import cpp_dialects, cpp_faults
from judge.languages.cpp_dialects import CompileResult
from judge.languages.cpp_headers import PrecompiledHeader
from judge.languages.python import get_host_runtime
from judge.languages.toolchain import (
    COMPILE_LIMITS,
    CompileError,
    Executable,
    build_cached,
    create_compile_error,
    find_executables,
    read_command_output,
)
from judge.records import Program
from judge.sandbox.instance import GUEST_DIRECTORY, LaunchRequest, Runtime, SandboxInstance
from judge.sandbox.instance_pool import SandboxPool
from judge.verdicts import JudgeError, ToolchainMissing

_FLAGS = ("-O2", "-DONLINE_JUDGE", "-fpermissive", "-fno-pie", "-pipe")
_SANITIZER_FLAGS = (
    "-fsanitize=bounds,signed-integer-overflow,integer-divide-by-zero,vla-bound,null",
    "-fsanitize-undefined-trap-on-error",
    "-D_GLIBCXX_ASSERTIONS",
)
_LINK_FLAGS = ("-static", "-no-pie", "-pthread", "-s")
_GOLD_FLAGS = ("-fuse-ld=gold", "-fno-use-linker-plugin", "-Wl,--build-id=none")
_ENVIRONMENT = (("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=16777216"),)
_COMPATIBILITY_SOURCE = b"""
/* glibc's cbrt is inexact on some perfect cubes, unlike that of Windows. */
__attribute__((weak)) double cbrt(double x) { return __builtin_cbrtl(x); }
/* In a static binary, a small overrun of the last global would corrupt library data. */
__attribute__((used)) static char padding[4096];
"""
_COMPILE_WALL_SECONDS = 600
_MAX_CRASH_COUNT = 2
_INSTALL_HINT = "sudo apt-get install g++"


@dataclass(frozen=True, slots=True)
class GccToolchain:
    version: str
    driver: str
    readable: tuple[str, ...]
    link_flags: tuple[str, ...]
    byte_column_flags: tuple[str, ...]
    """Flags for byte columns in diagnostics. From version 11, GCC defaults to display width."""

    def build(self, program: Program, sandboxes: SandboxPool) -> Executable:
        identity = (self.version, _FLAGS, _LINK_FLAGS, cpp_dialects.REVISION, program)
        binary = build_cached(lambda: self._compile_program(program, sandboxes), *identity)
        return Executable(
            _get_program_runtime(self, sandboxes),
            {"main": binary},
            lambda limits: ("../program/main",),
            oom_message=b"std::bad_alloc",
        )

    def _get_sandbox(self, sandboxes: SandboxPool) -> SandboxInstance:
        host = get_host_runtime()
        header_directory = str(_get_header_directory(sandboxes.directory))
        readable = (*host.readable, *self.readable, header_directory)
        return sandboxes.get_instance(
            "compiler",
            replace(host, readable=readable, environment=_ENVIRONMENT, has_reuse_pipes=False),
        )

    def _compile_program(self, program: Program, sandboxes: SandboxPool) -> bytes:
        sandbox = self._get_sandbox(sandboxes)
        included = {name: text.encode() for name, text in program.headers}
        included["site.o"] = _compile_helper(
            self, sandboxes, _COMPATIBILITY_SOURCE, "-c", "-fno-builtin"
        )

        def compile_source(
            source: str,
            standard: str,
            header: PrecompiledHeader | None,
            extra_flags: tuple[str, ...] = (),
        ) -> CompileResult:
            flags = (f"-std={standard}", *_FLAGS, *(_SANITIZER_FLAGS if program.sanitized else ()))
            header_guard: AbstractContextManager[None] = nullcontext()
            if header:  # -pthread defines a macro, so the header needs it too
                directory = self._precompile_header(sandbox, header, (*flags, "-pthread"))
                header_guard = cpp_faults.verify_on_error(directory / f"{header.name}.gch")
                flags += ("-I", str(directory))
            files = {**included, "main.cpp": source.encode(errors="replace")}
            flags += (*extra_flags, *self.byte_column_flags)
            with header_guard:
                binary = self._run_compiler(
                    sandbox, files, *flags, "-I.", "main.cpp", "site.o", *self.link_flags
                )
            return CompileResult(source, binary, sandbox.read_stderr().decode(errors="replace"))

        try:
            return cpp_dialects.compile_with_fallbacks(program.source, compile_source)
        except CompileError:
            self._check_installation(sandbox)
            raise

    def _precompile_header(
        self, sandbox: SandboxInstance, header: PrecompiledHeader, flags: tuple[str, ...]
    ) -> Path:
        """Return a directory with `header` precompiled. GCC ignores an incompatible one."""
        directory = (
            _get_header_directory(sandbox.root.parent)
            / compute_content_key(self.version, cpp_dialects.REVISION, header, flags)[:16]
        )
        target = directory / f"{header.name}.gch"
        # GCC opens this one when the source includes the header a second time.
        wrapper, wrapper_text = directory / header.name, f"#include_next <{header.name}>\n".encode()

        def is_usable() -> bool:
            is_intact = cpp_faults.is_intact(target, verify_content=False)
            return is_intact and wrapper.exists() and wrapper.read_bytes() == wrapper_text

        if not is_usable():
            target.parent.mkdir(parents=True, exist_ok=True)
            with open(directory / "lock", "w") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                if not is_usable():
                    files = {"all.h": header.text.encode()}
                    self._compile_trusted(sandbox, files, *flags, "-x", "c++-header", "all.h")
                    wrapper.write_bytes(wrapper_text)
                    os.replace(shutil.move(sandbox.scratch / "out", directory / "partial"), target)
                    cpp_faults.record_checksum(target)
        return directory

    def _check_installation(self, sandbox: SandboxInstance) -> None:
        files = {"main.cpp": b"#include <new>\nint main() { return !new int; }\n"}
        compile_probe = partial(self._compile_trusted, sandbox, files, "main.cpp", *self.link_flags)
        build_cached(compile_probe, self, "works")

    def _compile_trusted(
        self, sandbox: SandboxInstance, files: dict[str, bytes], *arguments: str
    ) -> bytes:
        try:
            return self._run_compiler(sandbox, files, *arguments)
        except CompileError as error:
            raise ToolchainMissing(
                f"{self.driver} cannot build a static program. Install it and the static C and "
                f"C++ libraries ({_INSTALL_HINT}). Compiler output: {error}"
            ) from None

    def _run_compiler(
        self, sandbox: SandboxInstance, files: dict[str, bytes], *arguments: str
    ) -> bytes:
        launch = LaunchRequest(
            (self.driver, *arguments, "-o", "out"),
            address_space_bytes=COMPILE_LIMITS.memory_bytes,
            file_bytes=COMPILE_LIMITS.output_bytes,
            cpu_seconds=int(COMPILE_LIMITS.cpu_seconds),
            compiler=True,
        )
        for _ in range(_MAX_CRASH_COUNT):
            sandbox.prepare_run(b"", files)
            process = sandbox.start_process(launch)
            if not process.wait(_COMPILE_WALL_SECONDS):
                raise JudgeError(f"the C++ compiler timed out after {_COMPILE_WALL_SECONDS} s")
            if not process.exit_code:
                return sandbox.read_scratch_file("out") or b""
            stderr = sandbox.read_stderr()
            if fault := cpp_faults.find_host_fault(process.exit_code, stderr):
                raise JudgeError(f"the C++ compiler failed; check the machine's memory: {fault}")
            if not cpp_faults.has_crashed(stderr):
                break
        raise create_compile_error(sandbox)


@cache
def _get_program_runtime(gcc: GccToolchain, sandboxes: SandboxPool) -> Runtime:
    source = (GUEST_DIRECTORY / "spawn.c").read_bytes()
    library = _compile_helper(gcc, sandboxes, source, "-shared", "-fPIC", "-nostdlib", "-lc")
    return replace(get_host_runtime(), spawn_library=library)


@cache
def _compile_helper(gcc: GccToolchain, sandboxes: SandboxPool, source: bytes, *flags: str) -> bytes:
    files, arguments = {"helper.c": source}, ("-O2", "-x", "c", "helper.c", *flags)
    return build_cached(
        lambda: gcc._compile_trusted(gcc._get_sandbox(sandboxes), files, *arguments),
        gcc,
        source,
        flags,
    )


def _get_header_directory(worker_directory: Path) -> Path:
    """Return the shared header directory, or a private one if the cache is not writable."""
    shared, private = get_cache_directory() / "headers", worker_directory / "headers"
    for directory in (shared, private):
        with suppress(OSError):
            directory.mkdir(parents=True, exist_ok=True)
    return shared if os.access(shared, os.W_OK) else private


def find_toolchain() -> GccToolchain:
    candidates = find_executables("CODECONTESTS_CXX", "g++", "/usr/bin/g++")
    for driver in map(os.path.realpath, candidates):
        version = read_command_output(driver, "--version").partition("\n")[0]
        if "++" in version:  # not a wrapper such as ccache, which needs the user's files
            prefix = Path(driver).parents[1]
            target = read_command_output(driver, "-dumpmachine")
            parts = ("bin", "include", "lib", "lib64", "libexec", target)
            readable = ("/usr/include", *(str(prefix / part) for part in parts))
            gold_flags = _GOLD_FLAGS if os.path.exists("/usr/bin/ld.gold") else ()
            before_11 = re.match(r"(\d|10)\b", read_command_output(driver, "-dumpversion"))
            column_flags = () if before_11 else ("-fdiagnostics-column-unit=byte",)
            return GccToolchain(version, driver, readable, _LINK_FLAGS + gold_flags, column_flags)
    raise ToolchainMissing(
        f"g++ was not found. Install it ({_INSTALL_HINT}), or set CODECONTESTS_CXX to its path"
    )
