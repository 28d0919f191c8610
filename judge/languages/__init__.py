"""How each language's programs are compiled and started."""

from judge.languages import cpp, java, python
from judge.languages.toolchain import Toolchain
from judge.records import Language


def find_toolchain(language: Language, pypy: bool = False) -> Toolchain:
    """Return the toolchain of `language`, or raise ToolchainMissing with its install command."""
    if language is Language.CPP:
        return cpp.find_toolchain()
    if language is Language.JAVA:
        return java.find_toolchain()
    return python.find_toolchain(2 if language is Language.PYTHON2 else 3, pypy)
