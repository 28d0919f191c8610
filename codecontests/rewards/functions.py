"""Reward functions in the forms that TRL and verl call. A judge failure is never a zero."""

import atexit
import logging
import os
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from pathlib import Path
from statistics import fmean
from typing import Any

from codecontests.errors import InputError
from codecontests.formats.code_extraction import extract_program
from codecontests.formats.dataset import Dataset
from codecontests.formats.language_detection import resolve_language
from codecontests.formats.suite_options import SuiteName
from codecontests.rewards.grader import Grader, ProblemInput, ProgramInput
from codecontests.rewards.ground_truth import read_ground_truth
from judge import Judgement, Language, Stop, Verdict

type TextOrMessages = str | Sequence[Mapping[str, Any]]
"""Text, or the messages of a chat."""
type RawTruth = str | Mapping[str, Any]
"""Tests, as JSON or a mapping; or the name of a problem in the reward's data set."""

_log = logging.getLogger(__name__)
_undecided_counter = count(1)
_graders: dict[object, Grader] = {}
_locks: dict[int, threading.Lock] = {}


class NoReward(BaseException):
    """A sample could not be judged. Not an `Exception`, since verl scores those as zero."""


@dataclass(frozen=True)
class Reward:
    """A reward function for TRL: 1 if the program passes every test, else 0.

    It holds only settings, so it can be pickled. Each process has its own worker pool.
    """

    share: bool = False
    """Return the fraction of tests passed, instead of 0 or 1."""
    language: str | None = None
    """Default: the one that the row asks for, or else the one that the reply is in."""
    problems: Dataset | None = None
    """A data set, for rows that name their problem in place of carrying its tests."""
    split: str | None = None
    workers: int | None = None
    suite: str = SuiteName.VERIFIED
    checkers: Path | None = None
    """A directory of problem packages, for the problems of `problems`."""
    time_factor: float = 1.0

    def __call__(
        self,
        prompts: object = None,
        completions: Sequence[TextOrMessages] = (),
        completion_ids: object = None,
        **columns: Any,
    ) -> list[float | None]:
        column = "ground_truth" if self.problems is None or "task_id" not in columns else "task_id"
        if column not in columns:
            raise InputError(
                "the rows need a ground_truth column, which `codecontests export` writes, "
                "or a task_id column and Reward(problems=DATASET)"
            )
        return self.compute_scores(list(map(_get_reply_text, completions)), columns[column])

    def compute_scores(
        self, replies: Sequence[str], truths: Sequence[RawTruth]
    ) -> list[float | None]:
        """Return a reward for each reply. An unknown reward is None, and its cause is logged."""
        return list(map(self._compute_reward, self._judge_replies(replies, truths)))

    def _judge_replies(self, replies: Sequence[str], truths: Sequence[RawTruth]) -> list[Judgement]:
        parse_cached = cache(_parse_ground_truth)  # a problem's samples share one suite
        targets = [
            parse_cached(truth) if isinstance(truth, str) else _parse_ground_truth(truth)
            for truth in truths
        ]
        pairs = [
            (_extract_program(reply, self.language or language), target)
            for reply, (target, language) in zip(replies, targets, strict=True)
        ]
        stop = Stop.NEVER if self.share else Stop.AT_FIRST_FAILURE
        return self._get_grader().grade_batch(pairs, stop=stop)

    def _compute_reward(self, judgement: Judgement) -> float | None:
        if judgement.verdict is Verdict.JUDGE_ERROR:
            _log.warning("a sample got no verdict, and so no reward: %s", judgement.detail)
            return None
        if judgement.verdict is Verdict.UNDECIDED:
            _log.warning(
                "undecided sample %d: its problem has several answers and no checker",
                next(_undecided_counter),
            )
            return None
        if not (self.share and judgement.outcomes):
            return float(judgement.passed)
        passed = sum(outcome.verdict is Verdict.ACCEPTED for outcome in judgement.outcomes)
        return passed / len(judgement.outcomes)

    def _get_grader(self) -> Grader:
        """Keyed by process, since neither a pool nor a held lock survives a trainer's fork."""
        key = (os.getpid(), replace(self, share=False, language=None))
        with _locks.setdefault(os.getpid(), threading.Lock()):
            if key not in _graders:
                _graders[key] = Grader(
                    self.problems,
                    self.split,
                    workers=self.workers,
                    checkers=self.checkers,
                    suite=self.suite,
                    time_factor=self.time_factor,
                )
                atexit.register(_graders[key].close)
            return _graders[key]


def compute_score(
    data_source: object = None,
    solution_str: str | None = None,
    ground_truth: RawTruth | None = None,
    extra_info: object = None,
    *,
    solution_strs: Sequence[str] | None = None,
    ground_truths: Sequence[RawTruth] = (),
    unjudged: float | None = None,
    **options: Any,
) -> float | list[float]:
    """A reward function for each of verl's managers; the batch manager's plurals give a list.

    `options` are the fields of `Reward`. verl cannot leave a sample out, so one that gets no
    verdict raises `NoReward`, unless `unjudged` says what it should score. An undecided sample
    gets the mean of its problem's other samples in the batch, or else `unjudged` or 0.
    """
    settings = {name: options[name] for name in options.keys() & Reward.__dataclass_fields__}
    try:
        if solution_strs is not None:
            return _score_batch(Reward(**settings), solution_strs, ground_truths, unjudged)
        if solution_str is None or ground_truth is None:
            raise InputError("compute_score needs solution_str and ground_truth")
        return _score_batch(Reward(**settings), [solution_str], [ground_truth], unjudged)[0]
    except Exception as error:
        raise NoReward(str(error)) from error


def _score_batch(
    reward: Reward, replies: Sequence[str], truths: Sequence[RawTruth], unjudged: float | None
) -> list[float]:
    judgements = reward._judge_replies(replies, truths)
    scores = list(map(reward._compute_reward, judgements))

    def fill_score(judgement: Judgement, score: float | None, truth: RawTruth) -> float:
        if score is not None:
            return score
        if judgement.verdict is Verdict.UNDECIDED:
            pairs = zip(scores, truths, strict=True)
            group = [other for other, key in pairs if other is not None and key == truth]
            return fmean(group) if group else float(unjudged or 0)
        if unjudged is not None:
            return float(unjudged)
        raise NoReward("a sample got no verdict: see the warning logged, or set `unjudged`")

    return list(map(fill_score, judgements, scores, truths))


def _parse_ground_truth(truth: RawTruth) -> tuple[ProblemInput, Language | None]:
    if isinstance(truth, str) and not truth.lstrip().startswith("{"):
        return truth, None
    ground_truth = read_ground_truth(truth)
    return ground_truth, ground_truth.language


def _extract_program(reply: str, language: str | None) -> ProgramInput:
    """Extract the program. Python 2 is never inferred: a model's `print x` is a syntax error."""
    program = extract_program(reply, language and resolve_language("", language))
    if program and not language and program.language is Language.PYTHON2:
        return replace(program, language=Language.PYTHON3)
    return program or ""


def _get_reply_text(completion: TextOrMessages) -> str:
    """Return the text of the last assistant message."""
    if isinstance(completion, str):
        return completion
    messages = [
        message for message in completion if message.get("role", "assistant") == "assistant"
    ]
    content = (messages[-1].get("content") if messages else None) or ""
    return (
        content if isinstance(content, str) else "".join(part.get("text", "") for part in content)
    )
