import pytest
from hypothesis import given
from hypothesis import strategies as st

from codecontests.problem import Test
from codecontests.sources.codenet import parse_statement
from codecontests.sources.example_extraction import extract_examples
from codecontests.sources.solutions import parse_language
from codecontests.sources.tex import render_math, render_tex
from judge import Language


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"1\le a_{i}\leq 2\cdot10^{18}", "1 ≤ a_i ≤ 2 ⋅ 10^{18}"),
        (r"\left\lfloor\frac{n+1}{2}\right\rfloor", "⌊(n+1)/2⌋"),
        (r"x \not\in \{1, \ldots, 10\,000\}", "x ∉ {1, …, 10000}"),
        (r"\text{a, b} \bmod \sqrt{\alpha}", "a, b mod √α"),
        (r"\unheard x", r"\unheard x"),
    ],
)
def test_math_renders_as_text(tex, text):
    assert render_tex(tex) == text


@given(
    st.lists(st.sampled_from(["{", "}", "^", "_", "\\", "\\frac", "\\not", "$", " ", "{" * 900]))
)
def test_malformed_math_preserves_preceding_text(fragments):
    assert render_math(f"$7{''.join(fragments)}$").lstrip("$").startswith("7")


@pytest.mark.parametrize(
    "examples",
    [
        "<h2>Sample Input</h2><pre>\n1 &lt; 2\n</pre>"
        "<H2>Output for the Sample Input</H2><pre>3</pre>",
        "<h2>入出力例</h2><h3>入力例１</h3><pre>1 &lt; 2<br></pre>"
        "<h3>出力例１</h3><pre>3 \n\n</pre>",
        "<h3>Example</h3><p>Input:</p><pre>1 &lt; 2</pre><p>Output:</p><pre>3</pre>",
        "<h3>Example 1</h3><pre>1 &lt; 2</pre><h3>Output 1</h3><pre>3</pre>",
        "<table><tr><th>Input<th>Output<tr><td><pre>1 &lt; 2</pre><td><pre>3</pre></table>",
    ],
)
def test_examples_are_distinguished_from_format_sections(examples):
    formats = "<h2>Input</h2><pre><var>N</var></pre><h2>Output</h2><pre>x<sup>-10</sup></pre>"
    problem = parse_statement(f"<h1>Title</h1>{formats}{examples}<p>Because.</p>")
    assert problem.public_tests == (Test("1 < 2\n", "3\n"),)
    assert problem.description == (
        "Input\n\nN\n\nOutput\n\nx^{-10}\n\n"
        "Example\n\nInput\n\n1 < 2\n\nOutput\n\n3\n\nNote\n\nBecause."
    )


@pytest.mark.parametrize(
    "examples",
    [
        "Example\nInput:\n1\n\n2\nOutput:\na\n\nb\nExplanation\nBy counting.",
        "SAMPLE INPUT\n1\n\n2\n\nSAMPLE OUTPUT\na\n\nb\n\nIn the first case there is only one way.",
        "Example:\nInput: 1\n\n2\nOutput: a\n\nb",
    ],
)
def test_examples_in_plain_text(examples):
    statement = f"Count them.\nInput\nTwo numbers.\nOutput\nTwo letters.\n{examples}"
    assert extract_examples(statement) == (Test("1\n\n2\n", "a\n\nb\n"),)


def test_example_in_prose_does_not_make_format_sections_a_test():
    assert extract_examples("Example\nTake 3.\nInput\nA number.\nOutput\nIts double.") == ()


def test_language_names_are_parsed():
    names = {
        Language.CPP: ["GNU C++17 (64)", "Clang++17 Diagnostics", "cpp"],
        Language.JAVA: ["Java 21", "JAVA", "Java8 (OpenJDK 1.8.0)"],
        Language.PYTHON3: ["PyPy 3-64", "Python (3.4.3)", "PyPy3 (2.4.0)", "py3"],
        Language.PYTHON2: ["Python", "Python (2.7.6)", "PyPy2 (5.6.0)", "py2"],
        None: ["JavaScript", "GNU C11", "C# 10", ""],
    }
    for language, spellings in names.items():
        assert {parse_language(name) for name in spellings} == {language}
