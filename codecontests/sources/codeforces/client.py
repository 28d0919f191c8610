"""A rate-limited Codeforces client that obeys robots.txt, retries, and stops at a challenge."""

import fcntl
import hashlib
import re
import secrets
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote, urljoin, urlsplit

import requests
from protego import Protego
from tenacity import RetryCallState, Retrying, retry_if_exception_type, stop_after_attempt

from codecontests.errors import InputError
from codecontests.sources.codeforces.pages import is_challenge
from codecontests.sources.file_index import decode_text

SITE = "https://codeforces.com"
INTERVAL_SECONDS = 2.0
"""Seconds between calls, as the API's documentation asks."""
_USER_AGENT = "codecontests"
_HEADERS = {"User-Agent": _USER_AGENT, "Accept-Language": "en"}
_MAX_ATTEMPTS = 6
_MAX_REDIRECTS = 6
_TIMEOUT = (15, 120)
_MAX_BACKOFF_SECONDS = 600.0
_TOKEN = re.compile(rb"""(?i)csrf[\w-]*["']?[^<>\n]{0,20}?["']([0-9a-f]{32})["']""")
_CHALLENGE_HINT = (
    "The scraper does not try to get past one. Everything fetched so far is kept. Instead, take "
    "what the API serves with `scrape --api-only`, save pages from a browser for "
    "`build --codeforces FOLDER`, or use `build --open-r1 open-r1/codeforces`"
)


class ChallengeError(InputError):
    """The site responded with a bot challenge."""


class RequestRefusedError(InputError):
    """One resource is unavailable. Other requests may succeed."""


class _TransientError(Exception):
    def __init__(self, cause: str, retry_after_seconds: float = 0.0) -> None:
        super().__init__(cause)
        self.retry_after_seconds = retry_after_seconds


@dataclass(frozen=True, slots=True)
class Credentials:
    key: str = field(default="", repr=False)
    secret: str = field(default="", repr=False)
    session: str = field(default="", repr=False)
    """The JSESSIONID cookie of the user's own login."""


def sign_query(
    method: str, parameters: Mapping[str, object], credentials: Credentials
) -> dict[str, Any]:
    query = {**parameters, "apiKey": credentials.key, "time": int(time.time())}
    pairs = "&".join(f"{name}={value}" for name, value in sorted(query.items()))
    salt = secrets.token_hex(3)
    digest = hashlib.sha512(f"{salt}/{method}?{pairs}#{credentials.secret}".encode())
    return query | {"apiSig": salt + digest.hexdigest()}


class CodeforcesClient:
    """API keys, cookies and CSRF tokens are redacted from every returned response."""

    def __init__(
        self,
        site: str,
        interval: float,
        credentials: Credentials,
        lock_directory: Path,
        api_only: bool,
    ) -> None:
        self._site, self._host = site.rstrip("/"), urlsplit(site).netloc
        self._interval, self._credentials, self._api_only = interval, credentials, api_only
        self._rate_limit_file = lock_directory / quote(self._host, safe="")
        self._token = b""
        # The API gets no login cookie: it serves a contest's standings only to anonymous callers.
        self._session, self._api_session = requests.Session(), requests.Session()
        if credentials.session:
            self._session.cookies.set("JSESSIONID", credentials.session)

    def close(self) -> None:
        self._session.close()
        self._api_session.close()

    def call_api(self, method: str, *, sign: bool = True, **parameters: object) -> bytes:
        """Return the JSON response of an API method. Raise unless its status is OK."""
        return self._fetch_path(
            f"/api/{method}", parameters, sign=sign and bool(self._credentials.key)
        )

    def fetch_page(self, path: str) -> bytes:
        return self._fetch_path(path, {})

    def fetch_source(self, submission_id: int) -> bytes:
        """Fetch a submission's source and tests. This requires a CSRF token from a page."""
        if not self._token:
            self.fetch_page("/problemset")
        form = {"submissionId": submission_id, "csrf_token": self._token}
        return self._fetch_path("/data/submitSource", {}, form=form)

    @cached_property
    def _robots(self) -> Protego:
        try:
            text = decode_text(self._fetch_path("/robots.txt", {}, obey_robots=False))
        except RequestRefusedError:  # no robots.txt, and so no rules
            text = ""
        except ChallengeError:
            if not self._api_only:  # the API is offered to programs, whatever the pages do
                raise
            text = ""
        robots = Protego.parse(text)
        self._interval = max(self._interval, robots.crawl_delay(_USER_AGENT) or 0)
        return robots

    def _fetch_path(
        self,
        path: str,
        query: Mapping[str, object],
        *,
        sign: bool = False,
        form: Any = None,
        obey_robots: bool = True,
    ) -> bytes:
        """Follow same-site redirects. `obey_robots` is False only for robots.txt itself."""
        for _ in range(_MAX_REDIRECTS):
            if obey_robots and not self._robots.can_fetch(self._site + path, _USER_AGENT):
                raise RequestRefusedError(f"robots.txt disallows {path.partition('?')[0]}")
            response = self._send_with_retries(path, query, sign, form)
            if not response.is_redirect:
                return self._redact_secrets(response.content)
            target = urlsplit(urljoin(self._site + path, response.headers["Location"]))
            if target.path == "/enter":
                raise RequestRefusedError("the site asks for a login")
            if form or query or target.netloc != self._host:
                raise RequestRefusedError("redirected elsewhere")
            path = f"{target.path}?{target.query}".removesuffix("?")
        raise RequestRefusedError("redirected too often")

    def _send_with_retries(
        self, path: str, query: Mapping[str, object], sign: bool, form: Any
    ) -> requests.Response:
        retrying = Retrying(
            retry=retry_if_exception_type(_TransientError),
            stop=stop_after_attempt(_MAX_ATTEMPTS),
            wait=self._get_backoff_seconds,
            reraise=True,
        )
        try:
            return retrying(self._send_request, path, query, sign, form)
        except _TransientError as error:
            raise InputError(
                f"{self._site}{path} failed {_MAX_ATTEMPTS} times ({error}). "
                "Everything fetched so far is kept: run the command again to continue"
            ) from None

    def _get_backoff_seconds(self, state: RetryCallState) -> float:
        error = state.outcome and state.outcome.exception()
        requested_seconds = error.retry_after_seconds if isinstance(error, _TransientError) else 0.0
        return min(
            max(requested_seconds, self._interval * 2.0**state.attempt_number), _MAX_BACKOFF_SECONDS
        )

    def _send_request(
        self, path: str, query: Mapping[str, Any], sign: bool, form: Any
    ) -> requests.Response:
        session = self._api_session if path.startswith("/api/") else self._session
        with self._acquire_rate_limit():
            try:
                response = session.request(
                    "POST" if form else "GET",
                    self._site + path,
                    params=sign_query(path.removeprefix("/api/"), query, self._credentials)
                    if sign
                    else query,
                    data=form,
                    headers=_HEADERS,
                    timeout=_TIMEOUT,
                    allow_redirects=False,
                )
            except requests.RequestException as error:  # its text would show the signed URL
                raise _TransientError(type(error).__name__) from None
        self._check_response(path, response)
        return response

    def _check_response(self, path: str, response: requests.Response) -> None:
        status, body_prefix = (
            response.status_code,
            response.content[:20_000].decode(errors="replace"),
        )
        is_json = body_prefix.lstrip().startswith("{")
        if response.headers.get("cf-mitigated") == "challenge" or (
            not is_json and is_challenge(body_prefix)
        ):
            raise ChallengeError(
                f"{self._site}{path} answered with a challenge page. {_CHALLENGE_HINT}"
            )
        if status == 429 or status >= 500:
            retry_after = response.headers.get("Retry-After", "")
            raise _TransientError(
                f"HTTP {status}", float(retry_after) if retry_after.isdecimal() else 0.0
            )
        if path.startswith("/api/") and (is_json or status == 200):
            self._check_api_response(response)
        if status >= 400:
            raise RequestRefusedError(f"HTTP {status}")

    def _check_api_response(self, response: requests.Response) -> None:
        try:
            body = response.json()
        except ValueError:
            raise _TransientError("the reply is not JSON") from None
        if body.get("status") != "OK":
            comment = self._redact_secrets(str(body.get("comment")).encode()).decode()
            raise (
                _TransientError(comment)
                if "limit exceeded" in comment
                else RequestRefusedError(comment)
            )

    @contextmanager
    def _acquire_rate_limit(self) -> Iterator[None]:
        """Wait until no process of this user has sent the site a request for the interval."""
        self._rate_limit_file.parent.mkdir(parents=True, exist_ok=True)
        with self._rate_limit_file.open("a+") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            file.seek(0)
            with suppress(ValueError):
                elapsed = max(0.0, time.time() - float(file.read()))
                time.sleep(max(0.0, self._interval - elapsed))
            try:
                yield
            finally:
                file.truncate(0)
                file.write(repr(time.time()))

    def _redact_secrets(self, content: bytes) -> bytes:
        if match := _TOKEN.search(content):
            self._token = match[1]
        credential_values = (
            self._credentials.key,
            self._credentials.secret,
            self._credentials.session,
        )
        cookies = (cookie.value or "" for cookie in self._session.cookies)
        # Short cookies are settings such as a language, and would match ordinary text.
        for secret in (*credential_values, *(value for value in cookies if len(value) >= 16)):
            content = content.replace(secret.encode(), b"") if secret else content
        return content.replace(self._token, b"") if self._token else content
