"""The FastAPI application and its routes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel

from codecontests.errors import InputError
from codecontests.formats.suite_options import SuiteOptions
from codecontests.grading.problem_cache import ProblemCache
from codecontests.serve.judging import JudgeReply, JudgeRequest, judge_code
from codecontests.serve.metrics import Metrics
from codecontests.serve.middleware import HEALTH_PATHS, AdmissionMiddleware
from codecontests.serve.run_code import RunReply, RunRequest, run_code
from codecontests.serve.scheduler import Scheduler
from codecontests.serve.settings import Settings
from judge import Judge, Language, ToolchainMissing

_COUNTED_PATHS = ("/run_code", "/judge", "/metrics", *HEALTH_PATHS)
_MAX_REPORTED_ERRORS = 5


class HealthReply(BaseModel):
    status: str = "ok"
    workers: int
    isolation: str
    toolchains: dict[str, str]
    problems: int
    suite: str


class ErrorReply(BaseModel):
    detail: str


_ERRORS: dict[int | str, dict[str, Any]] = {
    status: {"model": ErrorReply, "description": description}
    for status, description in {
        401: "The token is missing or wrong.",
        403: "The request came from a web page.",
        413: "The body is too large.",
        422: "A field is missing, invalid or over its limit.",
        504: "The service is overloaded: retry.",
    }.items()
}


def create_app(settings: Settings) -> FastAPI:
    """Open the data set and check the sandbox, so that configuration errors fail at start-up."""
    problems, metrics = settings.problems, Metrics()
    options = SuiteOptions(settings.suite, settings.checkers, settings.time_factor)
    scheduler = Scheduler(settings, metrics)
    problem_cache = None
    if problems is not None:
        problem_cache = ProblemCache(problems, settings.split, options, scheduler.setup_judge)
    health = HealthReply(
        workers=scheduler.short_judge.workers,
        isolation=scheduler.short_judge.isolation,
        toolchains=_detect_toolchains(scheduler.short_judge),
        problems=len(problem_cache or ()),
        suite=options.suite_name,
    )

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with closing(scheduler):
            yield

    app = FastAPI(
        title="codecontests",
        summary="Judges untrusted programs in a sandbox.",
        version=version("codecontests"),
        lifespan=lifespan,
        redoc_url=None,
        swagger_ui_parameters={"supportedSubmitMethods": []},  # no page may send a request
        exception_handlers={RequestValidationError: _handle_validation_error},
    )
    app.add_middleware(
        AdmissionMiddleware, settings=settings, metrics=metrics, paths=_COUNTED_PATHS
    )

    @app.post("/run_code", responses=_ERRORS, summary="Run a program, as SandboxFusion does")
    async def run(request: RunRequest) -> RunReply:
        verdict, reply = await run_code(request, scheduler)
        metrics.verdicts.labels("/run_code", verdict).inc()
        return reply

    @app.post("/judge", responses=_ERRORS, summary="Judge a program on a problem or on tests")
    async def judge(request: JudgeRequest) -> JudgeReply:
        try:
            reply = await judge_code(request, scheduler, problem_cache)
        except InputError as error:
            raise HTTPException(422, str(error)) from None
        metrics.verdicts.labels("/judge", reply.verdict).inc()
        return reply

    @app.get("/health", summary="What the service can run")
    async def report_health() -> HealthReply:
        return health

    @app.get("/v1/ping", summary="SandboxFusion's health check")
    async def ping() -> str:
        return "pong"

    @app.get("/metrics", summary="Counters for Prometheus", response_class=Response)
    async def report_metrics() -> Response:
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    return app


def _detect_toolchains(judge: Judge) -> dict[str, str]:
    versions: dict[str, str] = {}
    for language in Language:
        with suppress(ToolchainMissing):
            versions |= judge.toolchains([language])
    return versions


async def _handle_validation_error(request: Request, error: RequestValidationError) -> Response:
    """Name the invalid fields. FastAPI's default response would echo the whole body."""
    messages = (
        f"{'.'.join(str(part)[:60] for part in field_error['loc'])}: {field_error['msg']}"
        for field_error in error.errors()[:_MAX_REPORTED_ERRORS]
    )
    return JSONResponse({"detail": "; ".join(messages).encode(errors="replace").decode()}, 422)
