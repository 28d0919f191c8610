"""Decide whether a Java program is stateless across runs in one JVM.

A new class loader resets the program's static fields, so state can persist only in the JDK's. A
program is stateless if it references only stateless JDK classes, and only the allowed members of
the stateful ones.
"""

import re
from collections.abc import Sequence

from judge.languages.classfile import ClassFile

_ALLOWED_CLASSES = re.compile(
    r"""java/(
        lang/(Object|String|StringBuilder|StringBuffer|CharSequence|Math|StrictMath|Number|Enum
            |Boolean|Byte|Character|Short|Integer|Long|Float|Double|Void|Comparable|Iterable|Record
            |Runnable|Cloneable|AutoCloseable|Appendable|Throwable|\w*Exception|\w*Error
            |System|Thread|Class|invoke/(LambdaMetafactory|MethodHandles|MethodHandles\$Lookup))
        |util/(?!Timer|TimeZone|SimpleTimeZone|ResourceBundle|ServiceLoader)[\w$]+
        |util/(function|regex|stream|concurrent/atomic)/[\w$]+
        |math/\w+ |text/\w+ |nio/charset/\w+ |awt/Point
        |io/(Buffered\w+|ByteArray\w+|Data\w+|Print\w+|String\w+|(In|Out)putStream\w*|Reader|Writer
            |StreamTokenizer|Closeable|Flushable|Serializable|\w*Exception
            |File|File(In|Out)putStream|FileReader|FileWriter)
    )""",
    re.VERBOSE,
)
_ALLOWED_MEMBERS = {
    "java/lang/System": "in out err setIn setOut setErr exit arraycopy currentTimeMillis nanoTime"
    " lineSeparator getProperty getenv gc",
    "java/lang/Thread": "<init> start join run",
    "java/lang/Class": "desiredAssertionStatus getName getSimpleName",
    "java/lang/invoke/MethodHandles": "",
    "java/lang/invoke/MethodHandles$Lookup": "",
    "java/io/File": "<init> exists",
}
_DENIED_MEMBERS = frozenset(
    {"finalize", "intern", "parallel", "parallelStream", "parallelSort", "setDaemon", "getFD"}
)


def is_stateless(classes: Sequence[ClassFile]) -> bool:
    defined = {class_file.name for class_file in classes}
    for class_file in classes:
        referenced = {re.sub(r"^\[+(L(.*);|.)$", r"\2", name) for name in class_file.classes}
        if not all(map(_ALLOWED_CLASSES.fullmatch, referenced - defined - {""})):
            return False
        if class_file.methods & _DENIED_MEMBERS or class_file.superclass in _ALLOWED_MEMBERS:
            return False
        for owner, member in class_file.members:
            allowed_members = _ALLOWED_MEMBERS.get(owner, member).split()
            if member in _DENIED_MEMBERS or member not in allowed_members:
                return False
    return True
