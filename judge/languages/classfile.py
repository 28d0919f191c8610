"""Read what a Java class declares and refers to (JVM specification, chapter 4)."""

import struct
from dataclasses import dataclass

_TEXT, _CLASS, _WIDE, _MEMBERS = 1, 7, (5, 6), (9, 10, 11)
_SIZES = dict.fromkeys((3, 4, 9, 10, 11, 12, 17, 18), 4) | dict.fromkeys((7, 8, 16, 19, 20), 2)
_SIZES |= {5: 8, 6: 8, 15: 3}
_PUBLIC, _STATIC = 1, 8


@dataclass(frozen=True, slots=True)
class ClassFile:
    name: str
    superclass: str
    is_public: bool
    has_main: bool
    methods: frozenset[str]
    classes: frozenset[str]
    """Every referenced class."""
    members: frozenset[tuple[str, str]]
    """Every referenced (class, field or method)."""


def parse_class_file(data: bytes) -> ClassFile:
    offset = 8

    def read_bytes(size: int) -> bytes:
        nonlocal offset
        offset += size
        return data[offset - size : offset]

    def read_int(size: int = 2) -> int:
        return int.from_bytes(read_bytes(size))

    def read_declarations() -> list[tuple[int, str, str]]:
        declarations = []
        for _ in range(read_int()):
            declarations.append((read_int(), get_text(read_int()), get_text(read_int())))
            for _ in range(read_int()):
                read_bytes(2)
                read_bytes(read_int(4))
        return declarations

    def get_text(index: int) -> str:
        """Return a UTF-8 constant, or the name that a class or member constant refers to."""
        tag, value = pool[index]
        return (
            value.decode(errors="replace") if tag == _TEXT else get_text(int.from_bytes(value[:2]))
        )

    pool, constant_count = [(0, b"")], read_int()
    while len(pool) < constant_count:
        tag = read_int(1)
        pool += [(tag, read_bytes(read_int() if tag == _TEXT else _SIZES[tag]))] * (
            1 + (tag in _WIDE)
        )
    flags, name, superclass = read_int(), get_text(read_int()), get_text(read_int())
    read_bytes(2 * read_int())
    read_declarations()
    methods = read_declarations()
    references = [struct.unpack(">HH", value) for tag, value in pool if tag in _MEMBERS]
    return ClassFile(
        name,
        superclass,
        bool(flags & _PUBLIC),
        any(m[0] & _STATIC and m[1:] == ("main", "([Ljava/lang/String;)V") for m in methods),
        frozenset(method[1] for method in methods),
        frozenset(get_text(index) for index, (tag, _) in enumerate(pool) if tag == _CLASS),
        frozenset((get_text(owner), get_text(member)) for owner, member in references),
    )
