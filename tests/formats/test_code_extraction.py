import json
from pathlib import Path

import pytest

from codecontests.errors import InputError
from codecontests.formats.code_extraction import (
    ExtractionFailure,
    ParsedReply,
    parse_reply,
)
from codecontests.formats.language_detection import guess_language, resolve_language
from judge import Language, Program

PYTHON = "n = int(input())\nprint(n * 2)\n"
DRAFT = "print(int(input()))\n"
CPP = "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n * 2; }\n"
JAVA = "public class A { public static void main(String[] a) { System.out.println(2); } }\n"


@pytest.mark.parametrize(
    "reply",
    [
        PYTHON,
        "\ufeff" + PYTHON.replace("\n", "\r\n"),
        f"Here:\n```python\n{PYTHON}```\nIt is O(1).",
        f"Here it is: ```Python3\n{PYTHON}```",
        f"```\n{PYTHON}```",
        f"~~~py\n{PYTHON}~~~",
        f"````python title=main.py\n{PYTHON}````",
        f"<think>Try\n```python\n{DRAFT}```\nNo.</think>\n```python\n{PYTHON}```",
        f"Try\n```python\n{DRAFT}```\n</think>{PYTHON}",
        f"```python\n{DRAFT}```\nFixed:\n```python\n{PYTHON}```",
        f"```python\n{PYTHON}```\nOutput:\n```\n42\n```\nRun:\n```bash\npython a.py\n```",
        f"```python\n{PYTHON}```\nFor example:\n```python\nprint(double(2))\n```",
        f"```python\n{PYTHON}```\nSample:\n```\n21",
        "1. Code:\n   ```python\n   n = int(input())\n   print(n * 2)\n   ```",
        f"{PYTHON}```\nThe prompt opened that fence.",
        f"<code>{PYTHON}</code>",
        f"Print **YES**/**NO**.\n```python\n{PYTHON}```",
        f"The signs are + - /* and ^.\n```python\n{PYTHON}```",
        f"Call the third copy s'''.\n```python\n{PYTHON}```",
        f"```python\n{PYTHON}```<|im_end|>",
        f"<answer>```python\n{PYTHON}```</answer>",
        f"```python\n{PYTHON}``` It runs in O(1).",
    ],
)
def test_program_is_extracted_from_reply(reply):
    assert parse_reply(reply) == ParsedReply(Program(PYTHON, Language.PYTHON3))


@pytest.mark.parametrize(
    "source",
    [
        '"""Use:\n```\nrun(1)\n```\n"""\n' + PYTHON,
        'n = int(input())\ndoc = """\n```python\nrun(1)\n```\n"""\nprint(n)\n',
        'print("```")\n',
        'print("</think>")\n',
        'x = 1\nprint("```a = 1```")\n',
        "/*\n```\nf(1)\n```\n*/\n" + CPP,
        "pass\n",
    ],
)
def test_bare_program_is_unchanged(source):
    assert parse_reply(source).program.source == source


@pytest.mark.parametrize(
    ("reply", "failure"),
    [
        (" \n", ExtractionFailure.EMPTY),
        ("I cannot solve this problem.", ExtractionFailure.EMPTY),
        ("```python\n```", ExtractionFailure.EMPTY),
        ("```rust\nfn main() {}\n```", ExtractionFailure.EMPTY),
        (f"<think>Perhaps\n```python\n{PYTHON}```\nbut", ExtractionFailure.CUT_OFF),
        ("Here:\n```python\n", ExtractionFailure.CUT_OFF),
    ],
)
def test_reply_without_program_reports_failure(reply, failure):
    assert parse_reply(reply) == ParsedReply(None, failure)


def test_unclosed_last_block_is_selected():
    reply = parse_reply(f"```python\n{DRAFT}```\nBetter:\n```python\nn = int(")
    assert (reply.program.source, reply.failure) == ("n = int(", ExtractionFailure.CUT_OFF)


def test_language_argument_selects_block():
    reply = f"```cpp\n{CPP}```\n```python\n{PYTHON}```"
    assert parse_reply(reply, "C++17").program == Program(CPP, Language.CPP)


@pytest.mark.parametrize(
    ("source", "language"),
    [
        (CPP, Language.CPP),
        ("int main() { return 0; }", Language.CPP),
        (JAVA, Language.JAVA),
        ("print int(raw_input())", Language.PYTHON2),
        ('print "hi"', Language.PYTHON2),
        ("# print the sum\nprint (1)", Language.PYTHON3),
        ("xrange = range\nprint(*xrange(2))", Language.PYTHON3),
    ],
)
def test_language_is_detected_from_source(source, language):
    assert guess_language(source) is language


def test_language_names_are_parsed():
    names = ["GNU C++17 (64)", "PyPy 3-64", "Python 2", "Java 11", "4", "py"]
    expected = ["cpp", "python3", "python2", "java", "java", "python3"]
    assert [resolve_language("", name) for name in names] == expected
    for name in ("javascript", "C#", "cs", "rust"):
        with pytest.raises(InputError, match="unknown language"):
            resolve_language("", name)


@pytest.mark.parametrize(
    "fragment",
    [
        *("`", "~", " ", "\n", "a", "<code>\n", "main(", "'''x'", "```\n"),
        *("</think>", "<|end|>", "> ", "No.\n", '"\\', "//"),
    ],
)
def test_degenerate_replies_parse_in_linear_time(fragment):
    assert parse_reply("x = 1\n" + fragment * 200_000).failure in (None, *ExtractionFailure)


CASES = Path(__file__).with_name("fixtures") / "replies.jsonl"
FENCED, FENCED_DRAFT = f"```python\n{PYTHON}```\n", f"```python\n{DRAFT}```\n"
REASONING_MARKERS = [
    ("<think>", "</think>"),
    ("<Thinking>", "</Thinking>"),
    ("<seed:think>", "</seed:think>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|channel>thought\n", "<channel|>"),
    ("<|START_THINKING|>", "<|END_THINKING|><|START_RESPONSE|>"),
    ("<|begin_of_thought|>", "<|end_of_thought|><|begin_of_solution|>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    ("analysis", "assistantfinal"),
    ("Here are my reasoning steps:\n", "[BEGIN FINAL RESPONSE]"),
]


@pytest.mark.parametrize(
    "case", list(map(json.loads, CASES.read_text().splitlines())), ids=lambda case: case["case"]
)
def test_reply_case_yields_the_final_program(case):
    truncated = case.get("finish_reason") == "length"
    reply = parse_reply(case["completion"], case.get("language"), truncated=truncated)
    if case["expected"] == "cut_off":
        assert reply == ParsedReply(None, ExtractionFailure.CUT_OFF)
    elif case["expected"] == "runtime_error":
        assert reply.program.source == "raise SystemExit(1)\n"
    else:
        compile(reply.program.source, "reply", "exec")
        assert "a, b = map(int, " in reply.program.source
        assert "(a + b)" in reply.program.source


@pytest.mark.parametrize(("start", "end"), REASONING_MARKERS)
def test_code_in_reasoning_is_not_an_answer(start, end):
    reasoning = f"Try\n{FENCED_DRAFT}or\n```python\nn = ...\nI'm done."
    for reply in (start + reasoning + end + PYTHON, reasoning + end + FENCED):
        assert parse_reply(reply) == ParsedReply(Program(PYTHON, Language.PYTHON3))
    assert parse_reply(start + reasoning) == ParsedReply(None, ExtractionFailure.CUT_OFF)
    assert parse_reply(start + reasoning + end) == ParsedReply(None, ExtractionFailure.EMPTY)


@pytest.mark.parametrize(
    "reply",
    [
        f"{FENCED}<think>Or\n{FENCED_DRAFT}",
        f"{FENCED}<think>Or\n{FENCED_DRAFT}</think>Done.",
        f"I use no <think> tag.\n{FENCED}",
        f"{PYTHON}<｜end▁of▁sentence｜>",
        f"{PYTHON}<|endoftext|>{FENCED_DRAFT}",
        f"<|im_start|>assistant\n{PYTHON}<|im_end|>",
        f"Sure!\n{PYTHON}\n### Explanation\n- It reads n (an integer).\nThe time is O(1)",
        f"Draft:\n{DRAFT}That is wrong. Fixed:\n{PYTHON}",
        f"代码如下：\n{PYTHON}",
        f"For the sample\n```\n21\n```\nthe program is:\n{PYTHON}",
        f"The answer: <answer>{PYTHON}</answer>",
        f"{FENCED_DRAFT}<solution>\n{PYTHON}</solution>",
        f"````\nSolution:\n{FENCED}````\nDone.",
        f"```markdown\n{FENCED}```",
        f"```python\nn = (\n{FENCED}",
        f"{FENCED}The final answer:\n```python\nprint(n * 2)\n```",
        f"{FENCED}To avoid a recursion bug:\n```python\nimport sys\n```",
        f"{FENCED}To test it:\n{FENCED_DRAFT}",
        f"{FENCED}Then:\n```python\nassert double(2) ==",
        f"{FENCED}Then:\n```python\nprint(subprocess.run(command, input=data).stdout)\n```",
    ],
)
def test_final_program_is_selected(reply):
    assert parse_reply(reply) == ParsedReply(Program(PYTHON, Language.PYTHON3))


def test_function_is_preferred_to_its_usage():
    source = "class Solution:\n    def double(self, n):\n        return n * 2\n"
    reply = f"```python\n{source}```\nSo:\n```python\nprint(Solution().double(2))\n```"
    assert parse_reply(reply).program.source == source


@pytest.mark.parametrize(
    "source",
    [
        "analysis = input()\nprint(analysis)\n",
        'print("a</think>b", "</s>", "<|endoftext|> ")\n',
        "# Remove </think> and </s> first.\n" + PYTHON,
        '"""\nThis is a docstring.\n"""\n' + PYTHON,
        "print(1\n- 2)\n",
        "# MMMh:-`+:.``` dN+/::\n# Md///o/```` dMddN.-:++\n" + PYTHON,
        "/*\nThis is a comment.\n*/\nvector<Thought> v;\n" + CPP,
    ],
)
def test_markers_and_prose_inside_a_program_are_kept(source):
    assert parse_reply(source).program.source == source


@pytest.mark.parametrize(
    ("reply", "has_program"),
    [
        (f"{FENCED}It reads the", True),
        (f"{FENCED}But wait, maybe", False),
        (f"{FENCED_DRAFT}Better:\n```python\nn = int(", False),
        (PYTHON, False),
    ],
)
def test_truncated_reply_needs_a_closed_final_block(reply, has_program):
    program = Program(PYTHON, Language.PYTHON3) if has_program else None
    assert parse_reply(reply, truncated=True) == ParsedReply(program, ExtractionFailure.CUT_OFF)


def test_plan_with_formulas_is_empty():
    reply = "1. **Plan**:\n   - Let f(n) = n * 2.\n     dp[i] = f(i)\n\nSo it is O(n)."
    assert parse_reply(reply) == ParsedReply(None, ExtractionFailure.EMPTY)
