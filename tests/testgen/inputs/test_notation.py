import pytest

from codecontests.errors import InputError
from codecontests.testgen.inputs import parse_model

MODEL = """\
version 1
line t: int 1..10^4
cases t
  line n: int 2..2*10^5; r: real 0..1 digits 3
  line a[n]: int -10^9..~7
  line s: text "-#;a-z" length n..n; big: numeral length 1..1000
  mix n - 1
    line add: word "+"; u: int 1..n; v: int 1..n
    require u != v
    line ask: word "?" "!"
require sum(n) <= 2*10^5
unread The answer exists.
"""


def test_text_format_round_trips():
    assert parse_model(MODEL).text == MODEL


def test_parser_ignores_bom_crlf_and_tabs():
    windows_text = "\ufeff# edited\r\n" + MODEL.replace("\n", " \r\n").replace("  ", "\t")
    assert parse_model(windows_text) == parse_model(MODEL)


def test_parser_accepts_non_breaking_spaces():
    assert parse_model(MODEL.replace(" ", "\xa0")) == parse_model(MODEL)


@pytest.mark.parametrize(
    ("text", "bounded", "full"),
    [
        ("line n: int 1..9", True, True),
        ("line n: int 1..~9", False, False),
        ('line s: text ~"ab" length 1..9', False, False),
        ("line n: int 1..9\nunread It is lucky.", True, False),
    ],
)
def test_guessed_bounds_and_unread_guarantees_clear_full(text, bounded, full):
    model = parse_model(text)
    assert (model.bounded, model.full) == (bounded, full)


@pytest.mark.parametrize(
    ("directive", "expected"),
    [
        ("line a[m]: int 1..9", "'m' is not declared"),
        ("line n: int 1..9", "already declared"),
        ("line a: float", "expected a type"),
        ("repeat n", "needs an indented block"),
        ("  line a: int 1..9", "unexpected indentation"),
        ("loop n", "expected line, repeat"),
        ("require __import__('os')", "no function"),
        ("require n.real > 0", "not allowed"),
        ("require n < 9^9^9", "cannot parse"),
        ("mix n\n  line a: int 1..9", "starts with a word"),
        ("version 2", "reads version 1"),
    ],
)
def test_parse_error_includes_line_number(directive, expected):
    with pytest.raises(InputError, match=f"line 2: .*{expected}"):
        parse_model(f"line n: int 1..9\n{directive}")


def test_shape_round_trips_and_limits_word_count():
    text = 'version 1\nline time: shape "[01][0-9]:[0-5][0-9]" "2[0-3]:[0-5][0-9]"\n'
    assert parse_model(text).text == text
    with pytest.raises(InputError, match="line 1: a shape may match at most"):
        parse_model('line x: shape "' + "[a-z]" * 9 + '"')
