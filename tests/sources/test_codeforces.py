import json

import pytest

from codecontests.errors import InputError
from codecontests.problem import Test
from codecontests.sources.codeforces.pages import parse_page
from codecontests.sources.codeforces.problems import TRUNCATED, is_truncated


def test_page_yields_limits_math_and_examples(codeforces_page):
    (problem,) = parse_page(codeforces_page(), 7)
    assert (problem.name, problem.difficulty, problem.interactive) == ("7_A. Double", 7, False)
    assert (problem.time_limit_seconds, problem.memory_limit_bytes) == (2, 256_000_000)
    assert problem.description.startswith("Double n ≤ 10^{18} for $5 or $6.\n\nExample\n")
    assert (problem.public_tests, problem.input_file) == ((Test("1\n", "2\n"),), "")


def test_russian_limits_files_and_interaction(codeforces_page):
    page = codeforces_page(
        limits=("0,5 секунды", "64 мегабайта"),
        files=("input.txt", "стандартный вывод"),
        extra='<div><div class="section-title">Протокол взаимодействия</div><p>…</p></div>',
    )
    (problem,) = parse_page(page, 7)
    assert (problem.time_limit_seconds, problem.memory_limit_bytes) == (0.5, 64_000_000)
    assert (problem.input_file, problem.output_file, problem.interactive) == ("input.txt", "", True)


def test_free_form_page_is_parsed():
    page = """<div class="problemindexholder"><h4>100. Sum</h4><div>time limit per test: 0.25 sec.
        <br>memory limit per test: 65536 KB</div><p>Add them.</p>
        <p>Sample Input</p><pre>5 3</pre><p>Sample Output</p><pre>8</pre></div>"""
    (problem,) = parse_page(page, 99999)
    assert (problem.name, problem.time_limit_seconds) == ("99999_100. Sum", 0.25)
    assert (problem.memory_limit_bytes, problem.public_tests) == (
        65_536_000,
        (Test("5 3\n", "8\n"),),
    )


def test_trailing_dots_alone_do_not_mean_truncation():
    assert is_truncated("1" * 511 + "...")
    assert not is_truncated("3\r\n...")
    assert not is_truncated("." * 400 + "\r\n")


def test_invalid_files_are_reported_and_skipped(load_source, write_files, codeforces_page):
    files = {
        "7A.html": codeforces_page(),
        "unnamed.html": codeforces_page("Z. Lone"),
        "7B.html": codeforces_page()[:-120],
        "7C.html": "<html><title>Just a moment...</title></html>",
        "7D.pdf": "%PDF-1.4",
        "7E.html": bytes(range(256)),
        "reply.json": '{"status": "OK", "resu',
    }
    result = load_source("codeforces", write_files(files))
    assert set(result.problems) == {"7_A. Double", "Z. Lone"}
    assert set(result.dropped) == set(list(files)[2:])
    assert "challenge" in result.dropped["7C.html"]


def test_newer_snapshot_format_is_rejected(load_source, write_files):
    with pytest.raises(InputError, match="snapshot format 2"):
        load_source("codeforces", write_files({"snapshot.json": '{"format_version": 2}'}))


def test_real_pages_of_all_site_versions_are_parsed(load_source, corpus):
    directory = corpus / "sources/codeforces"
    problems = {
        name.partition(".")[0]: p
        for name, p in load_source("codeforces", directory).problems.items()
    }
    assert len(problems) == 44
    for name in ("100_D", "1300_E", "1696_D"):
        expected_examples = json.loads(
            (directory / f"problems/{name.replace('_', '')}.samples.json").read_text()
        )
        assert problems[name].public_tests == tuple(
            Test(*item.values()) for item in expected_examples
        )
    for problem in problems.values():
        assert problem.public_tests and problem.time_limit_seconds
        assert not any(markup in problem.description for markup in ("$$$", "\\le", "Copy"))
    assert problems["1550_A"].description.count("1 ≤ t ≤ 5000") == 1  # saved by a browser
    assert (str(problems["1211_A"].date.date()), problems["1211_A"].cf_rating) == (
        "2019-09-07",
        1000,
    )


def test_real_submissions_yield_solutions_and_complete_tests(
    load_source, write_files, corpus, codeforces_page
):
    saved = {f.name: f.read_bytes() for f in (corpus / "sources/codeforces/submissions").iterdir()}
    pages = {"2043C.html": codeforces_page("C. Sums"), "4A.html": codeforces_page("A. Melon")}
    result = load_source("codeforces", write_files(saved | pages))
    sums = result.problems["2043_C. Sums"]
    assert (len(sums.solutions), len(sums.incorrect_solutions)) == (1, 11)
    assert {item.verdict for item in sums.incorrect_solutions} == {"wrong_answer", "time_limit"}
    truncated_count = list(result.dropped.values()).count(TRUNCATED)
    assert truncated_count and truncated_count + len(sums.private_tests) == 33
    assert not any("..." in test.input + test.output for test in sums.private_tests)
    assert Test("8\n", "YES\n") in result.problems["4_A. Melon"].private_tests
    assert result.dropped["4/2525485"] == "written in Perl"
