import json
import os
import shutil
import subprocess
from dataclasses import replace

import pytest

from codecontests import Settings, evaluate
from codecontests.report.run import write_report

INJECTED_MARKUP = "</pre><script>document.title='owned'</script><img src=x>"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    directory = tmp_path_factory.mktemp("report")
    problem = {
        "name": INJECTED_MARKUP,
        "description": "If there are several answers, print any.",
        "public_tests": [{"input": INJECTED_MARKUP, "output": "expected-text"}],
        "cf_tags": ["<b>dp</b>"],
        "cf_rating": 1900,
        "date": "2022-03-04T00:00:00Z",
    }
    programs = ["print(input() + 'actual-text')", "print('expected-text')"]
    samples = (json.dumps({"task_id": INJECTED_MARKUP, "completion": code}) for code in programs)
    (directory / "p.jsonl").write_text(json.dumps(problem))
    (directory / "s.jsonl").write_text("\n".join(samples))
    summary = evaluate(directory / "s.jsonl", directory / "p.jsonl", directory, Settings(workers=1))
    return summary, directory / "report.html"


def test_report_contains_results_and_escapes_markup(run):
    page = run[1].read_text()
    expected = [
        "50.0%",
        "log scale",
        "undecided",
        "At most 100.0%",
        "Suite: verified",
        "by tag",
        "1600–1999",
        "2022-03",
    ]
    expected += [
        "pass the examples",
        "several answers",
        "weak tests",
        "expected-text",
        "actual-text",
    ]
    assert [text for text in expected if text not in page] == []
    assert [text for text in ("<script", "<img", "<b>", "://") if text in page] == []


def test_report_size_is_independent_of_sample_count(run, tmp_path):
    summary, small_report = run
    large_counts = replace(summary.problems[0], samples=10**6, pass_examples=10**4, correct=30)
    write_report(replace(summary, problems=(large_counts,)), tmp_path / "report.html")
    assert (tmp_path / "report.html").stat().st_size < small_report.stat().st_size + 10_000


def test_report_renders_in_browser_without_running_scripts(run, tmp_path):
    browser = shutil.which("chromium") or shutil.which("chromium-browser")
    if not browser:
        pytest.skip("Chromium is not on PATH")
    flags = ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync"]
    flags += ["disable-background-networking", "disable-component-update", "dump-dom"]
    flags += [f"user-data-dir={tmp_path}", *(["no-sandbox"] if os.geteuid() == 0 else [])]
    command = [browser, *(f"--{flag}" for flag in flags), run[1].as_uri()]
    dom = subprocess.run(command, capture_output=True, text=True, timeout=300, check=True).stdout
    assert "<title>Scores for s.jsonl</title>" in dom
    assert "<polyline" in dom
    assert "&lt;script&gt;" in dom
    assert "<img" not in dom
