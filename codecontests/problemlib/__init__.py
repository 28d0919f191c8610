"""The library of a problem package's Python programs.

It is copied into the sandbox as the top-level package `problemlib`, so it uses relative imports
and the standard library only. Generators import `problemlib.generator`.
"""

from .checker import run_checker
from .interactor import run_interactor
from .tokens import require
from .validator import run_validator

__all__ = ["require", "run_checker", "run_interactor", "run_validator"]
