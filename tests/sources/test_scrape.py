import hashlib
import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import pytest

from codecontests.errors import InputError
from codecontests.problem import Test
from codecontests.sources.codeforces import scraper
from codecontests.sources.codeforces.client import Credentials
from codecontests.sources.codeforces.scraper import Selection, scrape

TOKEN = "c5" * 16
CONTEST = {"id": 7, "name": "Round", "phase": "FINISHED", "startTimeSeconds": 1_700_000_000}
PAGE = "/problemset/problem/7/A"
CHALLENGE = (403, "<title>Just a moment...</title>", {"cf-mitigated": "challenge"})


def create_ok_response(result):
    return json.dumps({"status": "OK", "result": result})


def create_failed_response(status, comment):
    return status, json.dumps({"status": "FAILED", "comment": comment}), {}


def create_submission(id_, verdict="OK", language="Python 3"):
    return {
        "id": id_,
        "contestId": 7,
        "problem": {"index": "A"},
        "verdict": verdict,
        "programmingLanguage": language,
        "testset": "TESTS",
        "creationTimeSeconds": id_,
    }


def create_source_response(query):
    assert query["csrf_token"] == TOKEN
    reply = {
        "source": f"print({query['submissionId']})",
        "href": f"/contest/7/submission/{query['submissionId']}",
        "problemName": "(A) Double",
        "verdict": "Accepted",
        "input#1": "1\r\n",
        "answer#1": "2\r\n",
        "input#2": "4\r\n",
        "answer#2": "8\r\n",
        "input#3": "9" * 511 + "...",
        "answer#3": "0\r\n",
    }
    return json.dumps(reply)


@pytest.fixture
def site(codeforces_page, tmp_path, monkeypatch):
    """A mock of the site. `faults` maps a path to responses that precede the normal one."""
    monkeypatch.setenv("CODECONTESTS_CACHE", str(tmp_path / "cache"))
    rows = [
        create_submission(4),
        create_submission(3, language="Go"),
        create_submission(2, "WRONG_ANSWER"),
        create_submission(1),
    ]
    problems = [{"contestId": 7, "index": "A", "rating": 800, "tags": ["math"]}]

    def create_status_response(query):
        start = int(query["from"]) - 1
        return create_ok_response(rows[start : start + int(query["count"])])

    routes = {
        "/api/contest.list": create_ok_response([CONTEST, CONTEST | {"id": 8, "phase": "CODING"}]),
        "/api/problemset.problems": create_ok_response({"problems": []}),
        "/api/contest.standings": create_ok_response(
            {"contest": CONTEST, "problems": problems, "rows": []}
        ),
        "/api/contest.ratingChanges": create_ok_response([]),
        "/api/contest.status": create_status_response,
        "/problemset": codeforces_page(),
        PAGE: codeforces_page(),
        "/data/submitSource": create_source_response,
    }
    state = SimpleNamespace(routes=routes, faults={}, log=[], out=tmp_path / "snapshot")

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            url = urlsplit(self.path)
            form = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
            path, query = url.path, dict(parse_qsl(url.query or form))
            request = SimpleNamespace(
                path=path, query=query, timestamp=time.time(), headers=self.headers
            )
            state.log.append(request)
            code, body, headers = 200 if path in routes else 404, routes.get(path, ""), {}
            if state.faults.get(path):
                code, body, headers = state.faults[path].pop(0)
            if code is None:  # close the connection without a response
                return
            self.send_response(code)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write((body(query) if callable(body) else body).encode())

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        state.url = f"http://127.0.0.1:{server.server_port}"
        state.paths = lambda: [request.path for request in state.log]
        state.scrape = lambda selection=None, **options: scrape(
            state.out, selection or Selection([7]), **{"site": state.url, "interval": 0} | options
        )
        yield state
        server.shutdown()


def test_snapshot_is_readable_and_rerun_fetches_nothing(site, load_source, monkeypatch):
    monkeypatch.setattr(scraper, "_PAGE_SIZE", 3)
    site.scrape(Selection(since=date(2023, 11, 14), sources=1))
    problem = load_source("codeforces", site.out).problems["7_A. Double"]
    assert (problem.cf_rating, problem.cf_tags, problem.date.year) == (800, ("math",), 2023)
    assert [(solution.source, solution.date.timestamp()) for solution in problem.solutions] == [
        ("print(1)", 1)
    ]
    assert [solution.verdict for solution in problem.incorrect_solutions] == ["wrong_answer"]
    assert problem.private_tests == (Test("4\n", "8\n"),)
    site.log.clear()
    assert site.scrape(Selection([7], sources=1)).fetched == 0
    assert site.log == []


def test_transient_failures_are_retried_with_exponential_backoff(site):
    site.faults["/api/contest.list"] = [
        create_failed_response(503, "Call limit exceeded"),
        create_failed_response(200, "Call limit exceeded"),
        (502, "<html>Bad gateway</html>", {}),
        (200, '{"status": "OK", "resu', {}),
        (None, "", {}),
    ]
    site.faults[PAGE] = [(429, "", {"Retry-After": "1"})]
    assert site.scrape(interval=0.01).skipped == {}
    times = [request.timestamp for request in site.log if request.path == "/api/contest.list"]
    assert all(b - a >= 0.02 * 2**n for n, (a, b) in enumerate(pairwise(times)))
    first, second = (request.timestamp for request in site.log if request.path == PAGE)
    assert second - first >= 1


def test_challenge_stops_scrape_and_rerun_resumes(site, cli):
    site.faults[PAGE] = [CHALLENGE]
    command = ("scrape", 7, "--out", site.out, "--site", site.url, "--interval", 0)
    stopped = cli(*command)
    assert (stopped.returncode, site.paths()[-1], site.paths().count(PAGE)) == (2, PAGE, 1)
    assert "challenge" in stopped.stderr and "--open-r1" in stopped.stderr
    site.log.clear()
    assert cli(*command).returncode == 0
    assert site.paths() == ["/robots.txt", PAGE, *["/data/submitSource"] * 3]


def test_api_only_fetches_no_pages(site):
    site.faults["/robots.txt"] = [CHALLENGE]
    site.scrape(Selection([7], api_only=True))
    assert all(path.startswith("/api/") for path in site.paths()[1:])
    assert (site.out / "contests/cf7/standings.json").exists()


def test_robots_txt_is_obeyed_through_wildcards_and_redirects(site):
    site.routes["/robots.txt"] = "User-agent: *\nDisallow: /contest\nDisallow: /*/submitSource\n"
    site.faults[PAGE] = [(302, "", {"Location": "/contest/7/problem/A"})]
    skipped = site.scrape().skipped
    assert not [path for path in site.paths() if path.startswith(("/contest", "/data"))]
    assert skipped["contests/cf7/A.html"] == "robots.txt disallows /contest/7/problem/A"


def test_redirected_robots_txt_is_obeyed(site):
    site.faults["/robots.txt"] = [(301, "", {"Location": "/static/robots.txt"})]
    site.routes["/static/robots.txt"] = "\ufeffUser-agent: *\nDisallow: /data\n"
    site.scrape()
    assert PAGE in site.paths() and "/data/submitSource" not in site.paths()


def test_redirect_to_another_problem_is_discarded(site, codeforces_page):
    site.faults[PAGE] = [(302, "", {"Location": "/contest/6/problem/C"})]
    site.routes["/contest/6/problem/C"] = codeforces_page("C. Other")
    site.routes["/contest/7/problem/A"] = codeforces_page()
    assert site.scrape().skipped == {}
    assert "A. Double" in (site.out / "contests/cf7/A.html").read_text()


def test_calls_are_signed_and_no_credential_is_stored_or_shown(site):
    credentials = Credentials("my-api-key", "my-api-secret", "my-session-cookie")
    site.routes[PAGE] += "<!-- my-session-cookie -->"
    site.faults["/api/contest.ratingChanges"] = [create_failed_response(400, "my-api-key: unrated")]
    assert "my-" not in str(site.scrape(credentials=credentials))
    requests = {request.path: request for request in site.log}
    assert requests["/api/contest.standings"].query == {"contestId": "7"}
    assert "Cookie" not in requests["/api/contest.standings"].headers
    assert "my-session-cookie" in requests["/data/submitSource"].headers["Cookie"]
    query = requests["/api/contest.status"].query
    pairs = f"apiKey=my-api-key&contestId=7&count=10000&from=1&time={query['time']}"
    text = f"{query['apiSig'][:6]}/contest.status?{pairs}#my-api-secret"
    assert query["apiSig"][6:] == hashlib.sha512(text.encode()).hexdigest()
    stored = "".join(file.read_text() for file in site.out.parent.rglob("*") if file.is_file())
    assert "Double" in stored and "my-" not in stored and TOKEN not in stored
    site.faults["/api/contest.ratingChanges"] = [(None, "", {})] * 6
    with pytest.raises(InputError, match="failed 6 times") as error:
        site.scrape(credentials=credentials)
    assert "my-" not in str(error.value)


def test_source_requests_stop_after_consecutive_refusals(site):
    site.routes["/api/contest.status"] = create_ok_response(
        [create_submission(id_) for id_ in range(1, 20)]
    )
    site.routes["/data/submitSource"] = '{"source": "N/A"}'
    assert "CODEFORCES_SESSION" in site.scrape().skipped["all other sources"]
    assert site.paths().count("/data/submitSource") == 5


def test_several_processes_share_one_rate_limit(site, cli):
    def run_scraper(name):
        output_directory = site.out / name
        return cli(
            "scrape", 7, "--out", output_directory, "--site", site.url, "--interval", 0.1
        ).returncode

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(run_scraper, "abc")) == [0, 0, 0]
    assert min(b.timestamp - a.timestamp for a, b in pairwise(site.log)) >= 0.1


def test_invalid_arguments_are_rejected(site):
    with pytest.raises(InputError, match="contest 8 does not exist, or has not finished"):
        site.scrape(Selection([8]))
    with pytest.raises(InputError, match="name some contests"):
        site.scrape(Selection())
    with pytest.raises(InputError, match="interval"):
        site.scrape(interval=-1)


def test_real_replies_and_pages(site, corpus, load_source):
    directory = corpus / "sources/codeforces"
    for method in ("contest.list", "problemset.problems"):
        site.routes[f"/api/{method}"] = next(directory.glob(f"api/{method}.*")).read_text()
    standings = {"contest": {"id": 1696}, "problems": [{"index": "D"}, {"index": "E"}]}
    site.routes["/api/contest.standings"] = create_ok_response(standings)
    site.routes["/api/contest.status"] = (directory / "api/user.status.json").read_text()
    site.routes["/problemset/problem/1696/D"] = (directory / "problems/1696D.html").read_text()
    assert site.scrape(Selection([1696], sources=0)).skipped == {
        "contests/cf1696/E.html": "HTTP 404"
    }
    problem = load_source("codeforces", site.out).problems["1696_D. Permutation Graph"]
    assert (str(problem.date.date()), problem.cf_rating) == ("2022-06-25", 1900)
