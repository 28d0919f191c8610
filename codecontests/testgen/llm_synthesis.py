"""Request a validator, generator or checker from a language model, and verify it before use.

These programs are as untrusted as any submission, and run only in the sandbox.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from codecontests.chat.conversation import Conversation, NoUsableReply
from codecontests.chat.response_parsing import MalformedReply, parse_program
from codecontests.execution.batch_runs import create_program
from codecontests.problem import Solution, Test
from codecontests.testgen.candidates import CandidateSource
from codecontests.testgen.context import GenerationContext
from codecontests.testgen.helper_programs import MEDIUM, SMALL
from codecontests.testgen.verification import References, Verifier
from judge import Language, Program, Verdict

_TASKS = {
    "validator": (
        "Write an input validator. It reads one whole input from standard input, and exits with 0 "
        "if that obeys every constraint and guarantee of the problem, with nothing missing and "
        "nothing extra; otherwise with 1. Ignore the amount of white space."
    ),
    "generator": (
        "Write a test generator. It reads one line, `SEED SIZE`, where SEED is an integer and SIZE "
        "is small, medium or maximum, and prints one input that obeys every constraint and "
        "guarantee. Draw all randomness from SEED, and let it vary the structure too: aim at "
        "corner cases, overflow and slow solutions. Keep small and medium inputs under 20 kB; "
        "where the format has a test count, fill them with many cases."
    ),
    "checker": (
        "Several outputs may be right, so write an output checker. sys.argv[1], [2] and [3] name "
        "files that hold the input, the output to check, and one right output. Exit with 0 if the "
        "output is right, and with 1 if it is wrong or malformed."
    ),
}
_SAMPLE_INPUTS = 12
_SAMPLE_SOLUTIONS = 5
_MIN_PASS_FRACTION = 0.8


@dataclass(frozen=True, slots=True)
class ProgramSynthesizer:
    statement: str
    conversation: Conversation
    outcomes: dict[str, str] = field(default_factory=dict)
    """For each requested role, `kept` or the reason for rejecting the program."""

    def add_helpers(
        self, source: CandidateSource, verifier: Verifier, references: References
    ) -> CandidateSource:
        """`source` with the validator and the generator that pass verification."""
        references = references[:_SAMPLE_SOLUTIONS]
        validator = self._request_program(
            "validator",
            lambda p: _verify_validator(_set_helper(source, validator=p), verifier, references),
        )
        source = _set_helper(source, validator=validator)
        generator = self._request_program(
            "generator",
            lambda p: _verify_generator(_set_helper(source, generator=p), verifier, references),
        )
        return _set_helper(source, generator=generator)

    def request_checker(
        self,
        context: GenerationContext,
        source: CandidateSource,
        correct: Sequence[Solution],
        incorrect: Sequence[Solution],
    ) -> Program | None:
        candidates = source.generate_small(_SAMPLE_INPUTS) if source.inputs_are_valid else ()
        inputs = [candidate.text for candidate in candidates]
        return self._request_program(
            "checker",
            lambda p: _verify_checker(context.replace_rules(checker=p), inputs, correct, incorrect),
        )

    def _request_program(self, role: str, verify: Callable[[Program], None]) -> Program | None:
        """A program that passes `verify`. The message of a `MalformedReply` goes to the model."""

        def parse_and_verify(reply: str) -> Program:
            program = parse_program(reply, Language.PYTHON3)
            verify(program)
            return program

        prompt = (
            f"{self.statement}\n\n---\n\n{_TASKS[role]}\n\n"
            "Use Python 3 and its standard library. Reply with the program in one fenced block."
        )
        try:
            program = self.conversation.request_reply(role, prompt, parse_and_verify)
        except NoUsableReply as error:
            self.outcomes[role] = f"refused: {error}"
            return None
        self.outcomes[role] = "kept"
        return program


def _set_helper(source: CandidateSource, **programs: Any) -> CandidateSource:
    return replace(source, helpers=replace(source.helpers, **programs))


def _verify_validator(source: CandidateSource, verifier: Verifier, references: References) -> None:
    find_invalid = source.helpers.find_invalid
    if rejected := find_invalid(source.official_inputs):
        raise MalformedReply(f"it rejects this valid input:\n{_quote_shortest(sorted(rejected))}")
    shortest = min(source.official_inputs, key=len)
    if len(find_invalid([shortest + "? ? ? ? ? ? ?\n", "?\n" * 7 + shortest, ""])) < 2:
        raise MalformedReply("it accepts inputs that are empty, or have junk before or after them")
    inputs = [candidate.text for candidate in source.generate_small(_SAMPLE_INPUTS)]
    invalid = find_invalid(inputs)
    _require_agreement(verifier, references, [text for text in inputs if text not in invalid])


def _verify_generator(source: CandidateSource, verifier: Verifier, references: References) -> None:
    inputs, repeated_inputs = (
        [c.text for c in source.helpers.generate_inputs((SMALL, MEDIUM), _SAMPLE_INPUTS)]
        for _ in range(2)
    )
    if len(inputs) < _MIN_PASS_FRACTION * _SAMPLE_INPUTS or len(set(inputs)) < 2:
        raise MalformedReply("it fails, prints nothing, or prints the same input for every seed")
    if inputs != repeated_inputs:
        raise MalformedReply("it prints different inputs for the same seed")
    if len(invalid := source.find_invalid(inputs)) > (1 - _MIN_PASS_FRACTION) * len(inputs):
        raise MalformedReply(f"it prints this invalid input:\n{_quote_shortest(sorted(invalid))}")
    _require_agreement(verifier, references, inputs)


def _require_agreement(verifier: Verifier, references: References, inputs: Sequence[str]) -> None:
    """Most `references` must finish on most `inputs`, and agree if only one answer is correct."""
    disputed = [
        vote.input
        for vote in verifier.collect_votes(references, inputs, full_time_limit=True)
        if 3 * (len(vote.dissenters) if verifier.can_outvote else vote.outputs.count(None))
        > len(references)
    ]
    if len(disputed) > (1 - _MIN_PASS_FRACTION) * len(inputs):
        raise MalformedReply(
            f"accepted solutions crash or disagree on:\n{_quote_shortest(disputed)}"
        )


def _verify_checker(
    context: GenerationContext,
    inputs: Sequence[str],
    correct: Sequence[Solution],
    incorrect: Sequence[Solution],
) -> None:
    def get_passes(programs: Iterable[Program], tests: Sequence[Test]) -> list[bool]:
        verdicts = [judgement.verdict for judgement in context.judge_programs([*programs], tests)]
        if Verdict.JUDGE_ERROR in verdicts:
            raise MalformedReply("it crashes, or exits with something other than 0 or 1")
        checker_verdicts = (Verdict.ACCEPTED, Verdict.WRONG_ANSWER)
        return [verdict is Verdict.ACCEPTED for verdict in verdicts if verdict in checker_verdicts]

    tests = list(context.official_tests)
    for test in tests[:_SAMPLE_INPUTS]:
        if not all(get_passes([_create_printer(test.output)], [test])):
            raise MalformedReply(f"it rejects the official answer to:\n{test.input[:500]}")
    if sum(get_passes(map(_create_printer, _corrupt_answer(tests[0].output)), tests[:1])) > 1:
        raise MalformedReply(
            "it accepts outputs that are empty, cut short or filled with other values"
        )
    runs = zip(inputs, context.run_program(create_program(correct[0]), inputs), strict=True)
    tests += [Test(text, run.stdout.decode()) for text, run in runs if context.has_answer(run)]
    passes = get_passes(map(create_program, correct), tests)
    if sum(passes) < 0.9 * len(passes):
        raise MalformedReply(
            f"it rejects {passes.count(False)} of {len(passes)} accepted solutions"
        )
    passes = get_passes(map(create_program, incorrect), tests)
    if len(passes) >= _SAMPLE_SOLUTIONS and sum(passes) > _MIN_PASS_FRACTION * len(passes):
        raise MalformedReply(f"it accepts {sum(passes)} of {len(passes)} incorrect submissions")


def _quote_shortest(inputs: Sequence[str]) -> str:
    return min(inputs, key=len)[:500]


def _create_printer(text: str) -> Program:
    return Program(f"print({text!r}, end='')", Language.PYTHON3)


def _corrupt_answer(answer: str) -> list[str]:
    tokens, random = answer.split(), Random(0)
    numbers = [str(random.randrange(-(10**18), 10**18)) for _ in tokens]
    return ["", " ".join(tokens[: len(tokens) // 2]), " ".join(numbers), "? " * len(tokens)]
