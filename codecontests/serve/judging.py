"""`/judge`: judge a program on a named problem or supplied tests, without leaking hidden tests."""

import asyncio
import logging
from dataclasses import replace
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from codecontests.errors import InputError
from codecontests.formats.code_extraction import extract_program
from codecontests.formats.language_detection import resolve_language
from codecontests.formats.suite_options import SuiteName, SuiteOptions
from codecontests.grading.preparation import prepare_problem
from codecontests.grading.prepared_problem import NO_PROGRAM, PreparedProblem, get_passed
from codecontests.grading.problem_cache import ProblemCache
from codecontests.problem import Problem
from codecontests.scoring.rules import resolve_comparison
from codecontests.serve import settings
from codecontests.serve.scheduler import Scheduler
from judge import Inputs, Judge, JudgeError, Judgement, Program, Stop, Test, Verdict

_log = logging.getLogger(__name__)
_SUPPLIED_TEST_FIELDS = ("time_limit", "memory_limit_MB", "tolerance", "checker")
_MAX_DETAIL_CHARACTERS = 2000


class SourceCode(BaseModel):
    model_config = ConfigDict(extra="forbid")

    code: str = Field(max_length=settings.MAX_CODE_CHARACTERS)
    language: str | None = Field(
        None, max_length=40, description="python3, python2, cpp or java. Default: from the code."
    )


class JudgeRequest(SourceCode):
    """`code` is a program, or a reply that holds one. Give either `problem` or `tests`."""

    problem: str | None = Field(None, max_length=500, description="A name, or an id like 1575_A.")
    tests: list[Test] | None = Field(None, min_length=1, max_length=settings.MAX_TESTS)
    every_test: bool = Field(False, description="Continue after a failed test.")
    time_limit: float | None = Field(
        None, gt=0, le=settings.MAX_SECONDS, description="CPU seconds for each test."
    )
    memory_limit_MB: int | None = Field(None, gt=0, le=settings.MAX_MEMORY_MB)
    tolerance: float | None = Field(None, gt=0, le=1, description="For real answers.")
    checker: SourceCode | None = Field(None, description="Called as `checker input output answer`.")

    @model_validator(mode="after")
    def _check_target(self) -> Self:
        if (self.problem is None) == (self.tests is None):
            raise ValueError("give either 'problem' or 'tests'")
        for name in _SUPPLIED_TEST_FIELDS:
            if self.problem is not None and getattr(self, name) is not None:
                raise ValueError(f"'{name}' requires 'tests'; a named problem has its own")
        return self


class JudgeReply(BaseModel):
    verdict: Verdict
    passed: bool | None = Field(
        description="Null for `judge_error` and `undecided`, which are never failures."
    )
    tests: int
    tests_passed: int = Field(description="Before the first failure, unless `every_test` is set.")
    failed_test: int | None = Field(description="The first one failed, counting from 0.")
    cpu_seconds: float
    memory_bytes: int
    detail: str = Field(description="Why it failed; empty where the test is hidden.")


async def judge_code(
    request: JudgeRequest, scheduler: Scheduler, problem_cache: ProblemCache | None
) -> JudgeReply:
    program, prepared = await asyncio.to_thread(
        _prepare_request, request, problem_cache, scheduler.setup_judge
    )
    stop = Stop.NEVER if request.every_test else Stop.AT_FIRST_FAILURE
    try:
        async with asyncio.timeout(scheduler.request_seconds):
            judgement = (
                await _build_and_judge(program, prepared, stop, scheduler)
                if program
                else NO_PROGRAM
            )
    except TimeoutError:
        detail = f"judging took over {scheduler.request_seconds:g} s (--request-seconds)"
        judgement = Judgement(Verdict.JUDGE_ERROR, detail=detail)
    except JudgeError as error:
        judgement = Judgement(Verdict.JUDGE_ERROR, detail=str(error))
    return JudgeReply(
        verdict=judgement.verdict,
        passed=get_passed(judgement.verdict),
        tests=len(prepared.suite.tests),
        tests_passed=sum(outcome.verdict is Verdict.ACCEPTED for outcome in judgement.outcomes),
        failed_test=judgement.failed_test,
        cpu_seconds=round(judgement.cpu_seconds, 3),
        memory_bytes=judgement.memory_bytes,
        detail=judgement.detail,
    )


def _prepare_request(
    request: JudgeRequest, problem_cache: ProblemCache | None, judge: Judge
) -> tuple[Program | None, PreparedProblem]:
    prepared = (
        _prepare_supplied_tests(request, judge)
        if request.problem is None
        else _find_named_problem(request.problem, problem_cache)
    )
    return extract_program(request.code, request.language), prepared


def _find_named_problem(name: str, problem_cache: ProblemCache | None) -> PreparedProblem:
    if problem_cache is None:
        raise InputError("this service has no data set: send 'tests', or start it with --problems")
    prepared = problem_cache.find_problems([name])[name]
    if prepared.not_judgeable:
        raise InputError(f"{name!r} is not judgeable: {prepared.not_judgeable}")
    return prepared


def _prepare_supplied_tests(request: JudgeRequest, judge: Judge) -> PreparedProblem:
    problem = Problem(
        "",
        public_tests=tuple(request.tests or ()),
        time_limit_seconds=request.time_limit,
        memory_limit_bytes=(request.memory_limit_MB or 0) * 2**20,
        checker=_create_checker(request.checker) if request.checker else None,
    )
    if request.tolerance is not None:
        comparison = replace(resolve_comparison(problem), tolerance=request.tolerance)
        problem = replace(problem, comparison=comparison)
    prepared = prepare_problem(problem, SuiteOptions(SuiteName.PUBLISHED), judge)
    if prepared.not_judgeable:
        raise InputError(prepared.not_judgeable)
    return prepared


def _create_checker(source: SourceCode) -> Program:
    return Program(source.code, resolve_language(source.code, source.language))


async def _build_and_judge(
    program: Program, prepared: PreparedProblem, stop: Stop, scheduler: Scheduler
) -> Judgement:
    deadline = scheduler.compute_deadline()
    if failure := await scheduler.build_program(program, deadline):
        return Judgement(failure.verdict, detail=_decode_detail(failure.stderr))
    judgement = await scheduler.judge_program(program, prepared, stop, deadline)
    return replace(judgement, detail=await _redact_detail(judgement, program, prepared, scheduler))


async def _redact_detail(
    judgement: Judgement, program: Program, prepared: PreparedProblem, scheduler: Scheduler
) -> str:
    """Omit program and checker output from a hidden test, since it may contain the test."""
    failed_index = judgement.failed_test
    if prepared.example_count == len(prepared.suite.tests) or (
        failed_index is not None and failed_index < prepared.example_count
    ):
        return judgement.detail
    if judgement.verdict is Verdict.COMPILE_ERROR:
        # A program can forge a syntax error, so take the message from a run on empty input.
        run = await scheduler.run_program(
            program,
            Inputs(("",), prepared.get_limits(program.language)),
            scheduler.compute_deadline(),
        )
        return _decode_detail(run.stderr)
    if judgement.verdict is Verdict.JUDGE_ERROR:
        _log.error("no verdict: %r", judgement.detail)
        return "the judge or the problem's checker failed; the service's log has the cause"
    return ""


def _decode_detail(message: bytes) -> str:
    return message.decode(errors="replace")[:_MAX_DETAIL_CHARACTERS]
