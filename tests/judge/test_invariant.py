"""No state persists from one input to the next, even if a program tries to store some."""

import pytest

from judge import Inputs, Language, Program

PYTHON_SOURCES = {
    "global": "try: seen\nexcept NameError: print('new')\nseen = 1",
    "module attribute": "import math\nprint('new' if math.pi > 3 else 'old')\nmath.pi = 0",
    "aliased module": "import math\nm = [math][0]\nprint('old' if hasattr(m, 'x') else 'new')\nm.x = 1",
    "library class": "from collections import Counter\nc = type(Counter())\nprint('old' if hasattr(c, 'x') else 'new')\nc.x = 1",
    "library function": "import copy\nprint('old' if hasattr(copy.copy, 'x') else 'new')\ncopy.copy.x = 1",
    "deleted attribute": "import math\nprint('new' if hasattr(math, 'e') else 'old')\ndel math.e",
    "builtin object": "print('old' if hasattr(exit, 'x') else 'new')\nexit.x = 1",
    "builtins": "import builtins\nprint(getattr(builtins, 'x', 'new'))\nbuiltins.x = 'old'",
    "shared list": "import sys\nprint('old' if 'x' in sys.path else 'new')\nsys.path.append('x')",
    "renamed module": "import sys as s\nprint('old' if 'x' in s.path else 'new')\ns.path.append('x')",
    "module passed on": "import sys\np = [sys][0].path\nprint('old' if 'x' in p else 'new')\np.append('x')",
    "module in a class": "class A: import sys\nprint('old' if 'x' in A.sys.path else 'new')\nA.sys.path.append('x')",
    "module under a special name": "class A: import sys as __name__\np = A().__name__.path\nprint('old' if 'x' in p else 'new')\np.append('x')",
    "mangled module": "class A: import sys as __s\nself = A\np = self._A__s.path\nprint('old' if 'x' in p else 'new')\np.append('x')",
    "formatter": "import string, sys\np, _ = string.Formatter().get_field('0.path', [sys], {})\nprint('old' if 'x' in p else 'new')\np.append('x')",
    "star import": "from sys import *\nprint('old' if 'x' in argv else 'new')\nargv.append('x')",
    "private module": "import random\ne = random._os.environ\nprint(e.get('x', 'new'))\ne['x'] = 'old'",
    "private through self": "from re import I as self\nm = self._member_map_\nprint(m.get('x', 'new'))\nm['x'] = 'old'",
    "dunder": "d = print.__self__.__dict__\nprint(d.get('x', 'new'))\nd['x'] = 'old'",
    "frame": "d = (x for x in ()).gi_frame.f_builtins\nprint(d.get('x', 'new'))\nd['x'] = 'old'",
    "exec": "exec(\"import math; print('new' if math.e else 'old'); math.e = 0\")",
    "recursion limit": "import sys\nprint('old' if sys.getrecursionlimit() == 77 else 'new')\nsys.setrecursionlimit(77)",
    "random seed": "import random\nprint('old' if random.random() == random.Random(1).random() else 'new')\nrandom.seed(1)",
    "decimal context": "from decimal import *\nprint('old' if getcontext().prec == 5 else 'new')\ngetcontext().prec = 5",
    "stream attribute": "import sys\nprint('old' if hasattr(sys.stdin, 'x') else 'new')\nsys.stdin.x = 1",
    "scratch file": "try: open('x')\nexcept OSError: print('new')\nopen('x', 'w')",
    "duplicated descriptor": "import os\nprint('old' if os.fstat(1).st_size else 'new', flush=True)",
    "subclass": "class A(int): pass\nprint('new' if sum(c.__name__ == 'A' for c in int.__subclasses__()) == 1 else 'old')",
    "abstract class": "from fractions import Fraction\nprint('old' if isinstance('', Fraction) else 'new')\nFraction.register(str)",
    "forged end of input": "import os\nprint('new', flush=True)\ntry: os.write(3, b'0' * 9); os.read(4, 1); print('old')\nexcept OSError: pass",
    "forged protocol": "import os, math\nprint('new' if math.e else 'old', flush=True)\nmath.e = 0\nos.write(os.open('../pipes/status', os.O_WRONLY), b'R0')",
}
JAVA_STATEMENTS = {
    "static field": "old = runs++ > 0;",
    "property": 'old = System.getProperty("x") != null; System.setProperty("x", "");',
    "locale": "old = Locale.getDefault() == Locale.FRANCE; Locale.setDefault(Locale.FRANCE);",
    "time zone": 'old = TimeZone.getDefault().getID().equals("Asia/Tokyo");'
    ' TimeZone.setDefault(TimeZone.getTimeZone("Asia/Tokyo"));',
    "interned text": 'String s = "q" + args.length; old = s.intern() != s;',
}
FIVE_INPUTS = Inputs(("",) * 5)


@pytest.mark.parametrize("source", PYTHON_SOURCES.values(), ids=PYTHON_SOURCES)
def test_python_state_is_reset_for_every_input(judge, source):
    runs = judge.run(Program(source, Language.PYTHON3), FIVE_INPUTS)
    assert [run.stdout for run in runs] == [b"new\n"] * 5, runs[-1].stderr


@pytest.mark.parametrize("statements", JAVA_STATEMENTS.values(), ids=JAVA_STATEMENTS)
def test_java_state_is_reset_for_every_input(judge, require_toolchain, statements):
    require_toolchain(Language.JAVA)
    source = f"""import java.util.*;
        class Main {{ static int runs; public static void main(String[] args) {{
            boolean old; {statements} System.out.println(old ? "old" : "new"); }} }}"""
    runs = judge.run(Program(source, Language.JAVA), Inputs(("",) * 3))
    assert [run.stdout for run in runs] == [b"new\n"] * 3, runs[-1].stderr


def test_stateless_program_reuses_process(judge):
    """Otherwise the tests above are vacuous. Only a reused process has a descriptor 5."""
    source = "import io, os\nio.BytesIO().truncate()\ntry: os.fstat(5); print('shared')\nexcept OSError: print('alone')"
    runs = judge.run(Program(source, Language.PYTHON3), FIVE_INPUTS)
    assert [run.stdout for run in runs] == [b"alone\n"] + [b"shared\n"] * 4
