"""Rewrite source for a contest site's Java 8 so that a later compiler accepts it."""

import re

REVISION = 1
"""Increment it when a change here can change what compiles, to invalidate the cache."""
_FOREIGN_IMPORT = re.compile(
    r"\bimport\s+(?:static\s+(?=jdk\.|sun\.|com\.sun\.)|(?!java\.|static\b))[\w.]+\.(\w+|\*)\s*;"
)
_COMMENT_OR_STRING = re.compile(r'//.*|/\*(?s:.*?)(?:\*/|\Z)|"(?:\\.|[^"\\\n])*+"?')
_PAIR = """
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) { super(key, value); }
}
"""


def rewrite_for_java_8(source: str) -> str:
    """Drop the imports that an editor added and nothing uses, and supply JavaFX's `Pair`."""
    names = set(re.findall(r"(?<![.\w])\w+", _COMMENT_OR_STRING.sub(" ", source)))

    def filter_import(match: re.Match[str]) -> str:
        return match[0] if match[1] in names and "javafx" not in match[0] else ""

    needs_pair = "javafx.util." in source and not re.search(r"\bclass\s+Pair\b", source)
    return _FOREIGN_IMPORT.sub(filter_import, source) + (_PAIR if needs_pair else "")
