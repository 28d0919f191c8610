"""Run a model over a data set, and write its samples for `evaluate`."""

import json
import logging
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from itertools import product
from os import PathLike
from pathlib import Path
from typing import IO

from codecontests.chat.budget import ChatStopped, TokenUsage
from codecontests.chat.client import REFUSED, Chat
from codecontests.chat.conversation import Conversation, NoUsableReply, PromptRefused
from codecontests.chat.prompting import Prompts
from codecontests.errors import InputError
from codecontests.file_io import lock_or_raise
from codecontests.flow.methods import Effort, Flow, solve_directly
from codecontests.formats.chat_settings import ChatSettings
from codecontests.formats.dataset import Dataset
from codecontests.formats.language_detection import resolve_language
from codecontests.formats.suite_options import SuiteName, SuiteOptions
from codecontests.formats.task_ids import ProblemIndex
from codecontests.grading.preparation import ProblemLoader, SuiteDetail
from codecontests.grading.prepared_problem import PreparedProblem
from codecontests.problem import Problem
from codecontests.report.progress import ProgressCallback
from codecontests.scoring.public_problem import PublicProblem, get_public_view
from codecontests.scoring.rules import get_limits
from judge import Judge, JudgeError, Language

_log = logging.getLogger(__name__)
_LANGUAGES = (Language.PYTHON3, Language.CPP)


class SolveMethod(StrEnum):
    DIRECT = "direct"
    FLOW = "flow"


@dataclass(frozen=True, slots=True)
class SolveSettings:
    method: str = SolveMethod.FLOW
    language: str = Language.PYTHON3
    samples: int = 1
    """The number of samples for each problem. They are independent, so pass@k applies."""
    split: str | None = None
    only: Sequence[str] = ()
    """Names or ids of the problems to solve. Default: all."""
    prompts: Path | None = None
    """A directory of templates, each replacing the bundled one of the same name."""
    transcript: Path | None = None
    """Default: beside the samples, as `<name>.transcript`."""
    workers: int | None = None
    effort: Effort = field(default_factory=Effort)
    suite: str = SuiteName.VERIFIED
    """Chooses the checker and the limits with which a program is tried on the examples."""
    checkers: Path | None = None
    time_factor: float = 1.0


@dataclass(frozen=True, slots=True)
class SampleRecord:
    """A line of the samples file."""

    task_id: str
    completion: str
    language: str
    finish_reason: str
    failure: str | None
    """Why there is no program. The sample is kept, and counts as wrong."""
    usage: TokenUsage
    model: str
    method: str


@dataclass(slots=True)
class SolveResult:
    samples: int = 0
    failures: Counter[str] = field(default_factory=Counter)
    """Samples with no program, by cause."""
    usage: TokenUsage = field(default_factory=TokenUsage)
    """The usage of all samples, including replayed calls."""
    spent: TokenUsage = field(default_factory=TokenUsage)
    """The usage of the requests that this run sent to the endpoint."""
    refused_problems: list[str] = field(default_factory=list)
    """The problems with a sample that has no program because the endpoint refused its prompt."""

    def add_sample(self, sample: SampleRecord) -> None:
        self.samples += 1
        self.usage += sample.usage
        self.failures.update(filter(None, [sample.failure]))
        if sample.finish_reason == REFUSED and sample.task_id not in self.refused_problems:
            self.refused_problems.append(sample.task_id)


def solve(
    problems: Dataset,
    out: str | PathLike[str],
    chat: ChatSettings,
    settings: SolveSettings = SolveSettings(),
    progress: ProgressCallback = lambda stage, completed_count, total: None,
) -> SolveResult:
    """Write the samples file `out`. A repeated call replays the transcript and sends the rest.

    If the budget is exhausted or the endpoint fails, raises `ChatStopped` and leaves `out`
    unchanged: an unfinished sample must not be scored as a model failure.
    """
    out = Path(out)
    _validate_settings(settings, out)
    language, prompts = resolve_language("", settings.language), Prompts(settings.prompts)
    tasks = list(
        product(_load_public_problems(problems, settings, language), range(settings.samples))
    )
    partial_path = out.with_suffix(f".partial{out.suffix}")
    with (
        Judge(workers=settings.workers) as judge,
        ThreadPoolExecutor(chat.concurrency) as executor,
        Chat(chat, settings.transcript or out.with_suffix(".transcript")) as client,
        _open_exclusively(partial_path) as file,
    ):
        if settings.method == SolveMethod.FLOW:
            judge.require([language])
        solver, result = _Solver(client, judge, prompts, language, settings), SolveResult()
        progress("Solving", 0, len(tasks))
        try:
            for sample in filter(None, executor.map(solver.try_generate_sample, tasks)):
                file.write(json.dumps(asdict(sample)) + "\n")
                result.add_sample(sample)
                progress("Solving", result.samples, len(tasks))
        except KeyboardInterrupt:
            client.close()
            _log.warning(
                "Stopping once the replies in flight are saved. Killing it loses only those."
            )
            raise
        if solver.errors:
            raise _add_resume_hint(solver.errors[0], result.samples, len(tasks), partial_path)
        os.fsync(file.fileno())
        partial_path.replace(out)
    result.spent = client.spent
    return result


@dataclass
class _Solver:
    chat: Chat
    judge: Judge
    prompts: Prompts
    language: Language
    settings: SolveSettings
    errors: list[Exception] = field(default_factory=list)

    def try_generate_sample(self, task: tuple[PublicProblem, int]) -> SampleRecord | None:
        """Returns None, and sends no more requests, after any error other than `NoUsableReply`."""
        try:
            return None if self.errors else self._generate_sample(*task)
        except Exception as error:
            self.errors.append(error)
            self.chat.close()
            return None

    def _generate_sample(self, problem: PublicProblem, sample_index: int) -> SampleRecord:
        conversation = Conversation(
            self.chat, f"{problem.name} sample {sample_index + 1}", self.prompts
        )
        source, failure, finish_reason = "", None, "stop"
        try:
            if self.settings.method == SolveMethod.DIRECT:
                source = solve_directly(problem, self.language, conversation).source
            else:
                flow = Flow(problem, self.language, conversation, self.judge, self.settings.effort)
                source = flow.solve().source
        except PromptRefused as error:
            failure, finish_reason = str(error), REFUSED
        except NoUsableReply as error:
            failure, finish_reason = str(error), "length" if error.truncated_replies else "stop"
        return SampleRecord(
            task_id=problem.name,
            completion=source,
            language=self.language,
            finish_reason=finish_reason,
            failure=failure,
            usage=conversation.usage,
            model=self.chat.settings.model,
            method=self.settings.method,
        )


def _validate_settings(settings: SolveSettings, out: Path) -> None:
    if settings.method not in set(SolveMethod):
        raise InputError(
            f"unknown method {settings.method!r}; use one of: {', '.join(SolveMethod)}"
        )
    if resolve_language("", settings.language) not in _LANGUAGES:
        raise InputError(f"solve writes {' or '.join(_LANGUAGES)}, not {settings.language}")
    if settings.samples < 1:
        raise InputError(f"samples must be at least 1, not {settings.samples}")
    if out.is_dir():
        raise InputError(
            f"{out} is a directory; `out` must be a file, such as {out / 'samples.jsonl'}"
        )
    if out.exists() and out.stat().st_size and not _is_solve_output(out):
        raise InputError(f"{out} was not written by solve, and would be overwritten")


def _is_solve_output(path: Path) -> bool:
    with path.open("rb") as lines:
        try:
            SampleRecord(**json.loads(lines.readline()))
        except ValueError, TypeError:
            return False
    return True


def _load_public_problems(
    dataset: Dataset, settings: SolveSettings, language: Language
) -> list[PublicProblem]:
    """Rejects a name that two problems share, since `evaluate` could not resolve it."""
    index = ProblemIndex(dataset, settings.split)
    indices = set(map(index.find_index, settings.only or [entry.name for entry in index.problems]))
    loader = ProblemLoader(
        index, SuiteOptions(settings.suite, settings.checkers, settings.time_factor)
    )
    if settings.method == SolveMethod.DIRECT:
        problems = [get_public_view(problem) for _, problem in index.load_problems(indices)]
    else:
        with Judge(workers=settings.workers) as judge:
            problems = [
                _create_public_view(
                    problem,
                    loader.prepare(position, problem, judge, SuiteDetail.EXAMPLES),
                    language,
                )
                for position, problem in index.load_problems(indices)
            ]
    for problem in problems:
        index.find_index(problem.name)
        if not problem.statement.strip():
            raise InputError(f"{dataset}: {problem.name!r} has no description to solve from")
    return problems


def _create_public_view(
    stored: Problem, prepared: PreparedProblem, language: Language
) -> PublicProblem:
    """The prompt keeps the stated limits, and the examples are run under those of `language`.

    A package excludes an interactive problem's examples from the suite, but the prompt needs them.
    """
    if prepared.setup_error:
        raise JudgeError(prepared.setup_error)
    problem, suite = prepared.problem, prepared.get_suite(language)
    has_own_rules = (
        suite.checker
        or suite.interactor
        or problem.comparison
        or suite.limits != get_limits(problem)
    )
    return replace(
        get_public_view(stored if suite.interactor else problem),
        example_rules=replace(suite, tests=()) if has_own_rules else None,
    )


@contextmanager
def _open_exclusively(path: Path) -> Iterator[IO[str]]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", buffering=1) as file:
        lock_or_raise(file, f"another run is writing {path}")
        file.truncate(0)
        try:
            yield file
        finally:
            if path.exists() and not path.stat().st_size:
                path.unlink()


def _add_resume_hint(
    error: Exception, completed_count: int, total: int, partial_path: Path
) -> Exception:
    if not isinstance(error, ChatStopped):
        return error
    location = f", in {partial_path}" if completed_count else ""
    return ChatStopped(
        f"{error}\n{completed_count:,} of {total:,} samples are finished{location}. "
        "Run the command again to continue: no reply is paid for twice."
    )
