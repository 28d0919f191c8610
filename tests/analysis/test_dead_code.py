import pytest

from codecontests.analysis.dead_code import find_dead_code

PROGRAMS = [
    "import os  # dead\nimport sys, re\nprint(sys.argv)",
    "from math import *\nimport os.path as p  # dead\nimport a.b\na.b.c()",
    "import gc  # dead\ndef f():  # dead\n return g(gc)  # dead\ndef g(x):  # dead\n f()  # dead",
    "def f():\n return g()\n print(1)  # dead\ndef g():\n pass\nf()",
    "MOD = 10**9 + 7  # dead\nI = lambda: input()  # dead\nskipped = input()\nn = 0\nn += 1",
    "if False:\n print(1)  # dead\nelse:\n print(2)\nwhile 1:\n break\n x()  # dead",
    "class A:\n def __init__(s): pass\n def used(s): pass\n def idle(s): pass  # dead\nA().used()",
    "import threading\nclass T(threading.Thread):\n def run(self): print(1)\nT().start()",
    "import atexit\n@atexit.register\ndef last(): print(1)",
    "from functools import cache  # dead\n@cache\ndef f(): pass  # dead",
    "class Main:\n print(1)",
    "def push(): pass\ndef pop(): pass\neval(input() + '()')",
    "def f():\n x = 0\n def g():\n  nonlocal x\n g()\nf()",
    "try:\n f()\nexcept E:\n import os  # dead\n raise\n f()  # dead",
]


@pytest.mark.parametrize("source", PROGRAMS)
def test_exactly_the_marked_lines_are_dead(source):
    marked = {
        line_number
        for line_number, line in enumerate(source.split("\n"), 1)
        if line.endswith("# dead")
    }
    assert {statement.lineno for statement in find_dead_code(source).dead} == marked


def test_layout_and_docstrings_do_not_change_dead_fraction():
    documented = '"""Doc."""\n\n# why\nimport os\n\nprint(\n1\n)\n'
    assert (
        find_dead_code(documented).fraction == find_dead_code("import os; print(1)").fraction == 0.5
    )


@pytest.mark.parametrize(
    "source", ["print 1", "a\0", "(" * 500, "-" * 9000 + "1", "'\ud800'"], ids=len
)
def test_unparsable_source_returns_none(source):
    assert find_dead_code(source) is None
