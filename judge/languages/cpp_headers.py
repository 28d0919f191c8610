"""Select the header to precompile for a C++ source.

Even precompiled, all of bits/stdc++.h costs as much compile time as a typical program, because GCC
instantiates the templates in its inline functions every time. Most programs are therefore compiled
against a subset of common headers, and only the rest against the full header.
"""

import re
from dataclasses import dataclass

_FIRST_INCLUDE = re.compile(r"#\s*include\s*[<\"](.*?)[>\"]")
_ALL_HEADERS = "bits/stdc++.h"
_COMMON_HEADERS = """
    cassert cctype cerrno cfloat cinttypes climits cmath csignal cstdarg cstddef cstdint cstdio
    cstdlib cstring ctime algorithm array bitset deque fstream functional iomanip iostream iterator
    limits list map numeric optional queue set sstream stack string tuple unordered_map
    unordered_set utility vector
"""
_UNCOMMON_NAMES = re.compile(
    r"mt19937|random_(device|engine)|_distribution|chrono|complex|valarray|regex|thread|_ptr\b"
)


@dataclass(frozen=True, slots=True)
class PrecompiledHeader:
    name: str
    """As the source includes it."""
    text: str
    """The source that is precompiled under that name."""


def list_header_candidates(source: str) -> list[PrecompiledHeader | None]:
    """List headers in order of preference. Only the first include of `source` is replaced."""
    first_include = _FIRST_INCLUDE.search(source)
    if not first_include or first_include[1] not in (_ALL_HEADERS, "iostream"):
        return [None]
    full_header = PrecompiledHeader(first_include[1], f"#include <{first_include[1]}>\n")
    if full_header.name != _ALL_HEADERS or _UNCOMMON_NAMES.search(source):
        return [full_header]
    includes = "".join(f"#include <{name}>\n" for name in _COMMON_HEADERS.split())
    return [PrecompiledHeader(_ALL_HEADERS, includes), full_header]
