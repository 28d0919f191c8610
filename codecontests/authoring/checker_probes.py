"""Try a package's checker or interactor on outputs whose verdict is known."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from codecontests.formats.problem_package import CheckerTest
from codecontests.grading.checker_verification import create_printer
from judge import FileTest, Judge, Suite, Test, Verdict
from judge.checkers import CHECKER_CRASHED, INTERACTOR_CRASHED

_OUT_OF_RANGE = str(10**40)


def probe_checker(
    rules: Suite, example: Test | FileTest, checker_tests: Sequence[CheckerTest], judge: Judge
) -> Iterator[str]:
    """Describe each output that gets the wrong verdict, or that crashes the checker."""
    outputs = _list_bad_dialogues() if rules.interactor else _list_bad_outputs(example.output)
    probes = [(name, example, output, Verdict.WRONG_ANSWER) for name, output in outputs.items()]
    probes += [
        (probe.name, Test(probe.input, probe.answer), probe.output, Verdict(probe.expected))
        for probe in checker_tests
    ]
    role = "interactor" if rules.interactor else "checker"
    for name, test, output, expected in probes:
        program = create_printer(f"{output}\n")
        judgement = judge.judge(program, replace(rules, tests=(test,)))
        if judgement.detail in (CHECKER_CRASHED, INTERACTOR_CRASHED):
            yield f"the {role} crashes on the output {name!r}"
        elif judgement.verdict is not expected:
            detail = judgement.detail[-300:]
            yield f"the {role} gives {judgement.verdict} for {name!r}, not {expected}: {detail}"


def _list_bad_outputs(answer: str) -> dict[str, str]:
    tokens = answer.split()
    if not tokens:
        return {}
    return {
        "empty": "",
        "truncated": " ".join(tokens[:-1]),
        "padded": " ".join([*tokens, "1"]),
        "first token out of range": " ".join([_OUT_OF_RANGE, *tokens[1:]]),
        "last token out of range": " ".join([*tokens[:-1], _OUT_OF_RANGE]),
        "last token negative": " ".join([*tokens[:-1], f"-{_OUT_OF_RANGE}"]),
        "last token malformed": " ".join([*tokens[:-1], "\x01~"]),
    }


def _list_bad_dialogues() -> dict[str, str]:
    return {"empty": "", "malformed": "\x01~", "out of range": f"? {_OUT_OF_RANGE} 0 0"}
