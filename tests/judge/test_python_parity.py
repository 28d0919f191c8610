"""A Python program exits and prints as it does under the plain interpreter."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from judge import Inputs, Judge, Language, Program, Verdict

PYENV_VERSIONS = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv", "versions")
INPUTS = Inputs(("",) * 4)
PLAIN_SOURCES = {
    "hook exits with 0": "import sys\nsys.excepthook = lambda *e: sys.exit(0)\nprint(1)\n1 / 0",
    "hook exits with 3": "import sys\nsys.excepthook = lambda *e: sys.exit(3)\n1 / 0",
    "hook returns": "import sys\nsys.excepthook = lambda t, e, tb: sys.stdout.write(t.__name__ + str(tb.tb_lineno) + str(sys.last_value is e))\n1 / 0",
    "hook raises": "import sys\nsys.excepthook = lambda *e: [][0]\n1 / 0",
    "hook is deleted": "import sys\ndel sys.excepthook\n1 / 0",
    "hook is skipped on exit": "import sys\nsys.excepthook = lambda *e: sys.exit(0)\nsys.exit(2)",
    "latin-1 coding": "# coding: latin-1\nprint(len(u'é'))",
    "coding on line 2": "#!/usr/bin/python\n# -*- coding: cp1251 -*-\nprint(len(u'ж'))",
    "utf-8 coding": "# coding: utf-8\nprint(len(u'é'))",
    "unknown coding": "# coding: unknown\nprint(1)",
    "violated coding": "# coding: ascii\nprint(len(u'é'))",
}
MEMORY_SOURCES = {
    "printed": ("import sys\nsys.stderr.write('MemoryError\\n')\nsys.exit(1)", False),
    "in a message": ("raise ValueError('MemoryError')", False),
    "handled": ("try: bytearray(10**13)\nexcept MemoryError: 1 / 0", False),
    "uncaught": ("bytearray(10**13)", True),
    "stderr replaced": ("import io, sys\nsys.stderr = io.BytesIO()\nbytearray(10**13)", True),
    "silent hook": ("import sys\nsys.excepthook = lambda *e: None\nbytearray(10**13)", True),
}
_ARGV_EXPRESSION = "\"__import__('sys').argv\""
STATEFUL_SOURCES = {
    "ForwardRef": f"from typing import ForwardRef\nstate = ForwardRef({_ARGV_EXPRESSION}).evaluate()",
    "ForwardRef of a bound": f"from typing import TypeVar\nstate = TypeVar('T', bound={_ARGV_EXPRESSION}).evaluate_bound(1).evaluate()",
    "private evaluate": f"from typing import ForwardRef\nself = ForwardRef({_ARGV_EXPRESSION})\nstate = self._evaluate(None, None, (), recursive_guard=frozenset())",
    "format field": "import sys\ntry: '{0.argv.missing}'.format(sys)\nexcept AttributeError as error: state = error.obj",
    "shadowed import": """import re
if open(0).read():
    with open('unicodedata.py', 'w') as file:
        file.write('import sys\\ndef lookup(name): raise OSError(sys.argv)')
state = []
try: re.compile(r'\\N{SPACE}')
except OSError as error: state = error.args[0]""",
}
REPORT_STATE = "\nprint('old' if 'x' in state else 'new')\nstate.append('x')"


def find_interpreter(version):
    if version == f"{sys.version_info.major}.{sys.version_info.minor}":
        return sys.executable
    paths = sorted(PYENV_VERSIONS.glob(f"{version}.*/bin/python"))
    return str(paths[-1]) if paths else pytest.skip(f"pyenv has no Python {version}")


@pytest.fixture(scope="module", params=["2.7", "3.7", "3.14", "3.15"])
def interpreter(request):
    """The interpreter's path, and a function that runs a source on it in the judge."""
    path, major = find_interpreter(request.param), request.param[0]
    language = Language(f"python{major}")
    with Judge(1) as judge:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv(f"CODECONTESTS_PYTHON{major}", path)
            judge.require([language])
        yield path, lambda source, inputs=INPUTS: judge.run(Program(source, language), inputs)


@pytest.mark.parametrize("source", PLAIN_SOURCES.values(), ids=PLAIN_SOURCES)
def test_exit_code_and_output_match_plain_python(interpreter, source, tmp_path):
    path, run_source = interpreter
    (tmp_path / "main.py").write_bytes(source.encode())
    expected = subprocess.run([path, "-S", tmp_path / "main.py"], capture_output=True, timeout=60)
    for run in run_source(source):
        if b"SyntaxError" in expected.stderr:
            assert run.verdict is Verdict.COMPILE_ERROR
        else:
            assert (run.exit_code, run.stdout) == (expected.returncode, expected.stdout)


@pytest.mark.parametrize(("source", "is_refused"), MEMORY_SOURCES.values(), ids=MEMORY_SOURCES)
def test_only_uncaught_memory_error_gives_memory_limit(interpreter, source, is_refused):
    _, run_source = interpreter
    expected = Verdict.MEMORY_LIMIT if is_refused else Verdict.RUNTIME_ERROR
    assert [run.verdict for run in run_source(source)] == [expected] * 4


@pytest.mark.parametrize("source", STATEFUL_SOURCES.values(), ids=STATEFUL_SOURCES)
def test_evaluated_text_keeps_no_state(judge, source):
    runs = judge.run(Program(source + REPORT_STATE, Language.PYTHON3), Inputs(("1",) * 4))
    assert [run.stdout for run in runs] == [b"new\n"] * 4, runs[-1].stderr


@pytest.mark.parametrize("interpreter", ["3.15"], indirect=True)
def test_lazy_import_keeps_no_state(interpreter):
    _, run_source = interpreter
    runs = run_source("module = __lazy_import__('sys')\nstate = module.argv" + REPORT_STATE)
    assert [run.stdout for run in runs] == [b"new\n"] * 4, runs[-1].stderr
