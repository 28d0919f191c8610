"""Java: a persistent compiler process, and one JVM for all tests of a stateless program."""

import io
import os
import re
import zipfile
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from judge.languages import classfile
from judge.languages.java_dialects import REVISION, rewrite_for_java_8
from judge.languages.java_reuse_analysis import is_stateless
from judge.languages.python import get_host_runtime
from judge.languages.toolchain import (
    COMPILE_LIMITS,
    CompileError,
    Executable,
    build_cached,
    create_compile_error,
    find_executables,
)
from judge.records import Limits, Program
from judge.sandbox.instance import GUEST_DIRECTORY, LaunchRequest, Runtime, SandboxInstance
from judge.sandbox.instance_pool import SandboxPool
from judge.sandbox.process import Process
from judge.sandbox.resource_monitor import monitor_process
from judge.verdicts import JudgeError, ToolchainMissing, Verdict

_YOUNG_BYTES = 32 * 2**20
_JVM_BYTES = 96 * 2**20
_JVM_FLAGS = (
    *(
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-XX:-UseContainerSupport",
        "-XX:+DisableAttachMechanism",
    ),
    *("-XX:ReservedCodeCacheSize=64m", "-XX:CompressedClassSpaceSize=64m", "-Xlog:disable"),
    *("-Xshare:auto", "-Xss256m"),
    *("-DONLINE_JUDGE=true", "-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US"),
)
_JAVAC_OPTIONS = "-proc:none -nowarn -XDstringConcat=inline -cp none -d ."
_C1_ONLY = "-XX:TieredStopAtLevel=1"  # C2 costs more than it saves in short runs
_JAR, _LAUNCHER = "../program/main.jar", "../program/launcher.jar"
_INSTALL_HINT = "sudo apt-get install default-jdk-headless"
_compilers: dict[SandboxInstance, Process] = {}


@dataclass(frozen=True, slots=True)
class JdkToolchain:
    version: str
    home: str
    runtime: Runtime

    def build(self, program: Program, sandboxes: SandboxPool) -> Executable:
        launcher = _build_launcher(self, sandboxes)
        identity = (self.version, launcher, REVISION, program)
        jar = build_cached(lambda: self._compile_program(program, sandboxes), *identity)
        with zipfile.ZipFile(io.BytesIO(jar)) as archive:
            classes = [
                classfile.parse_class_file(archive.read(name)) for name in archive.namelist()
            ]
        main_class = _find_main_class(classes)

        def get_fresh_command(limits: Limits) -> tuple[str, ...]:
            # Under load a background JIT compiler lags, which increases the program's CPU time.
            return self._build_command(limits, "-Xbatch", "-cp", _JAR, main_class)

        def get_reuse_command(limits: Limits) -> tuple[str, ...]:
            return self._build_command(
                limits, _C1_ONLY, "-cp", _LAUNCHER, "Launcher", _JAR, main_class
            )

        return Executable(
            self.runtime,
            {"main.jar": jar, "launcher.jar": launcher},
            get_fresh_command,
            oom_message=b"java.lang.OutOfMemoryError",
            reuse_command=get_reuse_command if is_stateless(classes) else None,
            startup_seconds=0.15,
            runtime_bytes=_YOUNG_BYTES + _JVM_BYTES,
        )

    def _build_command(self, limits: Limits, *arguments: str) -> tuple[str, ...]:
        """The old generation alone can hold the problem's limit, so one large array fits."""
        heap = (f"-Xmx{(limits.memory_bytes + _YOUNG_BYTES) >> 10}k", f"-Xmn{_YOUNG_BYTES}")
        return (f"{self.home}/bin/java", *_JVM_FLAGS, *heap, *arguments)

    def _compile_program(self, program: Program, sandboxes: SandboxPool) -> bytes:
        try:
            return self._run_javac(program.source, _JAVAC_OPTIONS, sandboxes)
        except CompileError:
            with suppress(CompileError):
                return self._run_javac(
                    rewrite_for_java_8(program.source), f"{_JAVAC_OPTIONS} -source 8", sandboxes
                )
            raise

    def _run_javac(self, source: str, options: str, sandboxes: SandboxPool) -> bytes:
        sandbox = sandboxes.get_instance("compiler", self.runtime)
        sandbox.prepare_run(
            b"", {"source": source.encode(errors="replace"), "options": options.encode()}
        )
        if (process := _compilers.get(sandbox)) and process.is_running:
            process.resume()
        else:
            sandbox.install_program({"launcher.jar": _build_launcher(self, sandboxes)})
            limits = Limits(memory_bytes=2**30)
            command = self._build_command(limits, _C1_ONLY, "-cp", _LAUNCHER, "Launcher")
            process = _compilers[sandbox] = sandbox.start_process(
                _create_compiler_launch(command, reuse=True)
            )
        verdict, _ = monitor_process(sandbox, process, COMPILE_LIMITS, COMPILE_LIMITS.output_bytes)
        if not process.is_reusable:
            raise JudgeError(f"the Java compiler did not start: {sandbox.read_stderr()!r}")
        _check_compiler_exit(verdict, process)
        if verdict is not Verdict.ACCEPTED:
            raise create_compile_error(sandbox)
        return _create_jar(sandbox.scratch)


def find_toolchain() -> JdkToolchain:
    java_home_javac = f"{os.environ.get('JAVA_HOME')}/bin/javac"
    for javac in find_executables("CODECONTESTS_JAVAC", "javac", java_home_javac):
        home = Path(javac).resolve().parents[1]
        release = (home / "release").read_text() if (home / "release").exists() else ""
        if version := re.search(r'^JAVA_VERSION="(\d\d.*)"', release, re.MULTILINE):
            host_runtime = get_host_runtime()
            targets = {str(path.resolve()) for path in home.glob("*/**/*") if path.is_symlink()}
            config_paths = sorted(path for path in targets if path.startswith("/etc/java"))
            runtime = replace(
                host_runtime,
                readable=(*host_runtime.readable, str(home), *config_paths),
                libraries=(f"{home}/lib/server", f"{home}/lib"),
            )
            return JdkToolchain(f"Java {version[1]}", str(home), runtime)
    raise ToolchainMissing(
        f"javac 11 or later was not found. Install it ({_INSTALL_HINT}), "
        "or set CODECONTESTS_JAVAC to its path"
    )


@cache
def _build_launcher(jdk: JdkToolchain, sandboxes: SandboxPool) -> bytes:
    source = (GUEST_DIRECTORY / "Launcher.java").read_bytes()

    def compile_source() -> bytes:
        sandbox = sandboxes.get_instance("compiler", jdk.runtime)
        sandbox.prepare_run(b"", {"Launcher.java": source})
        javac = (_C1_ONLY, "com.sun.tools.javac.Main", "Launcher.java")
        process = sandbox.start_process(
            _create_compiler_launch(jdk._build_command(Limits(), *javac), reuse=False)
        )
        verdict, _ = monitor_process(sandbox, process, COMPILE_LIMITS, COMPILE_LIMITS.output_bytes)
        _check_compiler_exit(verdict, process)
        if verdict is not Verdict.ACCEPTED:
            output = (sandbox.read_stdout() + sandbox.read_stderr()).decode(errors="replace")
            raise ToolchainMissing(f"{jdk.home} does not compile Java in the sandbox: {output}")
        return _create_jar(sandbox.scratch)

    return build_cached(compile_source, jdk.version, source)


def _check_compiler_exit(verdict: Verdict, process: Process) -> None:
    """Raise JudgeError if a signal ended the JVM, which exits with 128 + n on signal n."""
    if verdict is Verdict.RUNTIME_ERROR and not 0 <= (process.exit_code or 0) <= 128:
        raise JudgeError(f"the Java compiler was killed (exit code {process.exit_code})")


def _create_compiler_launch(command: tuple[str, ...], reuse: bool) -> LaunchRequest:
    return LaunchRequest(
        command, 16 * 2**30, COMPILE_LIMITS.output_bytes, compiler=True, reuse=reuse
    )


def _create_jar(directory: Path) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(directory.rglob("*.class")):
            archive.writestr(zipfile.ZipInfo(str(path.relative_to(directory))), path.read_bytes())
    return buffer.getvalue()


def _find_main_class(classes: list[classfile.ClassFile]) -> str:
    """Return the class with a main method, preferring top-level, then public, then by name."""
    candidates = [class_file for class_file in classes if class_file.has_main]
    if not candidates:
        raise CompileError("no class declares public static void main(String[])")
    best = min(candidates, key=lambda c: ("$" in c.name, not c.is_public, _rank_name(c.name)))
    return best.name.replace("/", ".")


def _rank_name(name: str) -> tuple[bool, bool]:
    return not name.endswith("Main"), not name.endswith("Solution")
