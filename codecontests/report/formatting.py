"""Format values for display."""

import re

_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def format_percent(fraction: float) -> str:
    return f"{fraction:.2%}" if 0 < abs(fraction) < 0.001 else f"{fraction:.1%}"


def sanitize_text(text: str) -> str:
    """Replace surrogates, and control characters that allow terminal escape sequences."""
    return _CONTROL_CHARACTER.sub("\ufffd", text)
