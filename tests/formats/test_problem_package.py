import pytest

from codecontests import InputError
from codecontests.formats.problem_package import read_package


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("package.toml", "[limits.cpp]\ncpu_seconds = inf", "cpu_seconds: .*finite"),
        ("package.toml", "[comparison]\ntolerance = -1e-6", "tolerance must be 0 or more"),
        ("tests/a.ans", "1", "a.in"),
        ("tests/a.in", "1", "a.ans"),
    ],
)
def test_error_names_the_faulty_part(tmp_path, name, text, expected):
    (tmp_path / "tests").mkdir()
    (tmp_path / name).write_text(text)
    with pytest.raises((InputError, FileNotFoundError), match=expected):
        read_package(tmp_path)
