"""Authentication, admission control and limits on request bodies."""

import asyncio
import base64
import hmac
import ipaddress
import re
import time
from collections.abc import Collection
from contextlib import suppress

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from codecontests.serve.metrics import Metrics
from codecontests.serve.settings import (
    BODY_TIMEOUT_SECONDS,
    MAX_BODY_BYTES,
    MAX_QUEUED_BYTES,
    Settings,
)

HEALTH_PATHS = ("/health", "/v1/ping")
_CLIENT_CLOSED_REQUEST = 499
"""nginx's status for a closed connection. It appears only in the metrics."""
_PORT = re.compile(r":\d*$")


def create_overload_error(cause: str) -> HTTPException:
    """Return a 504 error, the only status that verl retries."""
    return HTTPException(504, f"the judge is overloaded ({cause}); retry", {"Retry-After": "1"})


class AdmissionMiddleware:
    def __init__(
        self, app: ASGIApp, settings: Settings, metrics: Metrics, paths: Collection[str]
    ) -> None:
        """The metrics label each of `paths` by its name, and all other paths as `other`."""
        self._app, self._settings, self._metrics, self._paths = app, settings, metrics, paths
        self._request_count = self._queued_bytes = 0
        metrics.queue_size.set_function(lambda: self._request_count)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        start = time.monotonic()
        path = scope["path"] if scope["path"] in self._paths else "other"

        async def send_with_metrics(message: Message) -> None:
            if "status" in message:
                self._metrics.requests.labels(path, message["status"]).inc()
                self._metrics.request_seconds.labels(path).observe(time.monotonic() - start)
            await send(message)

        headers = Headers(scope=scope)
        try:
            self._check_client(scope["path"], headers)
            if scope["method"] == "POST":
                _check_body(headers)
                await self._admit_request(scope, receive, send_with_metrics)
            else:
                await self._app(scope, receive, send_with_metrics)
        except HTTPException as error:
            reply = JSONResponse({"detail": error.detail}, error.status_code, error.headers)
            await reply(scope, receive, send_with_metrics)

    def _check_client(self, path: str, headers: Headers) -> None:
        is_cross_site = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        if "origin" in headers or is_cross_site:
            raise HTTPException(403, "requests from web pages are refused")
        token = self._settings.token
        if not token and not _is_loopback(headers.get("host", "")):
            raise HTTPException(
                403, "without a token, Host must be localhost or a loopback address"
            )
        if token and path not in HEALTH_PATHS and not _has_token(token, headers):
            message = "send the token as 'Authorization: Bearer TOKEN', or as the URL's password"
            raise HTTPException(401, message, {"WWW-Authenticate": 'Basic realm="codecontests"'})

    async def _admit_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._request_count >= self._settings.queue:
            raise create_overload_error("the queue is full")
        deadline = asyncio.get_running_loop().time() + BODY_TIMEOUT_SECONDS
        received_bytes = 0

        async def receive_with_limits() -> Message:
            nonlocal received_bytes
            try:
                async with asyncio.timeout_at(deadline):
                    message = await receive()
            except TimeoutError:
                raise HTTPException(
                    408, f"the body took over {BODY_TIMEOUT_SECONDS:g} s to arrive"
                ) from None
            size = len(message.get("body", b""))
            received_bytes, self._queued_bytes = received_bytes + size, self._queued_bytes + size
            _check_size(received_bytes)
            if self._queued_bytes > MAX_QUEUED_BYTES:
                raise create_overload_error("the queue holds too much data")
            return message

        self._request_count += 1
        try:
            await _run_until_disconnect(self._app, scope, receive_with_limits, receive, send)
        finally:
            self._request_count -= 1
            self._queued_bytes -= received_bytes


async def _run_until_disconnect(
    app: ASGIApp, scope: Scope, receive_body: Receive, receive: Receive, send: Send
) -> None:
    """Run `app`, and cancel it on a disconnect: the only message that can follow the body."""
    listeners = []

    async def wait_for_disconnect() -> None:
        await receive()
        cancel_scope.reschedule(0)

    async def receive_and_listen() -> Message:
        message = await receive_body()
        if not message.get("more_body"):
            listeners.append(asyncio.create_task(wait_for_disconnect()))
        return message

    try:
        async with asyncio.timeout(None) as cancel_scope:
            try:
                await app(scope, receive_and_listen, send)
            finally:
                for listener in listeners:
                    listener.cancel()
    except TimeoutError:
        if not cancel_scope.expired():
            raise
        raise HTTPException(_CLIENT_CLOSED_REQUEST, "the client disconnected") from None


def _check_body(headers: Headers) -> None:
    if headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "send JSON, with 'Content-Type: application/json'")
    _check_size(int(headers.get("content-length", 0)))


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise HTTPException(413, f"the body is larger than {MAX_BODY_BYTES // 2**20} MiB")


def _is_loopback(host: str) -> bool:
    """Check the Host header, which retains the page's domain under DNS rebinding."""
    name = _PORT.sub("", host).strip("[]").lower()
    with suppress(ValueError):
        return name == "localhost" or ipaddress.ip_address(name).is_loopback
    return False


def _has_token(token: str, headers: Headers) -> bool:
    """Basic authentication serves clients, such as verl, that can set only a URL."""
    scheme, _, credentials = headers.get("authorization", "").partition(" ")
    supplied_token = credentials.strip().encode("latin-1") if scheme.lower() == "bearer" else b""
    if scheme.lower() == "basic":
        with suppress(ValueError):
            supplied_token = base64.b64decode(credentials).partition(b":")[2]
    return hmac.compare_digest(supplied_token, token.encode())
