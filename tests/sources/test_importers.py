import io
import json
from datetime import UTC, datetime

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from codecontests.errors import InputError
from codecontests.formats.dataset import write_problems
from codecontests.formats.schema import VERSION_KEY
from codecontests.problem import Problem, Test
from codecontests.scoring.rules import suite_for
from judge import Case, Comparison, Language, Program

STATEMENT = (
    "Split n in two.\n\n-----Input-----\nn\n\n-----Examples-----\nInput\n4\n\nOutput\n1\xa03\n"
)
EXAMPLE, HIDDEN = {"input": "4\n", "output": "1 3\n"}, {"input": "9\n", "output": "1 8\n"}
OPEN_R1 = {
    "id": "7/B",
    "aliases": ["8/D"],
    "title": "Split",
    "contest_start": 1_700_000_000,
    "description": r"Split $$$n \le 9$$$.",
    "input_format": "n",
    "input_mode": "stdio",
    "time_limit": 1.5,
    "memory_limit": 64.0,
    "examples": [EXAMPLE],
    "official_tests": [EXAMPLE, HIDDEN],
    "generated_checker": """import sys
if __name__ == "__main__":
    given, _, output = (open(path).read() for path in sys.argv[1:])
    print(int(sum(map(int, output.split())) == int(given)))""",
}
PLUS = {
    "source": "Codeforces ",
    "id": "7_B",
    "title": "Split",
    "description": STATEMENT,
    "time_limit": 1500,
    "memory_limit": 64,
    "test_cases": [HIDDEN],
    "correct_submissions": [{"code": "a", "language": "py3"}, {"code": "b", "language": "rust"}],
    "incorrect_submissions": [{"code": "c", "language": "cpp"}],
    "checker": """#include "testlib.h"
int main(int argc, char *argv[]) {
    registerTestlibCmd(argc, argv);
    int n = inf.readInt();
    std::vector<int> parts = ouf.readInts(2, 1, n, "part");
    if (parts[0] + parts[1] != n) quitf(_wa, "the sum is not %d", n);
    quitf(_ok, "right");
}""",
}
KATTIS = {
    "split/problem.yaml": "name: Split\nvalidator_flags: float_tolerance 1e-4\n"
    "limits: {memory: 64}",
    "split/.timelimit": "1.5\n",
    "split/problem_statement/problem.en.tex": "% draft\nSplit $n \\le 9$.\n\\section*{Input}\n$n$",
    "split/data/sample/1.in": "4\n",
    "split/data/sample/1.ans": "1 3\n",
    "split/data/secret/big/1.in": "9\n",
    "split/data/secret/big/1.ans": "1 8\n",
    "split/data/secret/2.in": "5\n",
    "split/submissions/accepted/old.py": "print 1, input() - 1",
    "split/submissions/time_limit_exceeded/Slow.java": "class Slow {}",
}
VALIDATORS = {
    "check.py": """import sys
parts = sys.stdin.read().split()
right = all(map(str.isdigit, parts)) and sum(map(int, parts)) == int(open(sys.argv[1]).read())
open(sys.argv[3] + "judgemessage.txt", "w").write("seen")
sys.exit(42 if right and len(parts) == int(sys.argv[4]) else 43)""",
    "check.cpp": """#include <bits/stdc++.h>
std::vector<int> codes = {43, 42};
int main(int argc, char **argv) {
    int n, part, count = 0;
    std::ifstream(argv[1]) >> n;
    while (std::cin >> part) n -= part, count++;
    return codes[n == 0 && count == atoi(argv[4])];
}""",
}


def to_parquet(rows):
    stream = io.BytesIO()
    pq.write_table(pa.Table.from_pylist(rows), stream, row_group_size=1)
    return stream.getvalue()


def to_json_lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def assert_any_split_is_accepted(judge, problem):
    programs = ["print(2, int(input()) - 2)", "print(1, 3)", "print('no')", "print(1, 3, 1)"]
    suite = suite_for(problem)
    verdicts = [
        judge.judge(Program(source, Language.PYTHON3), suite).verdict for source in programs
    ]
    assert verdicts == ["accepted", "wrong_answer", "wrong_answer", "wrong_answer"]


def test_open_r1_is_joined_with_its_submissions_and_tests(load_source, write_files):
    base = {"problem_id": "7/B", "source": "a", "programmingLanguage": "PyPy 3-64"}
    base |= {"verdict": "OK", "testset": "TESTS", "creationTimeSeconds": 1_700_000_060}
    changes = [{}, {"verdict": "CHALLENGED"}, {"testset": "PRETESTS"}, {"problem_id": "9/Z"}]
    rows = [base | change | {"submission_id": str(n)} for n, change in enumerate(changes)]
    files = {
        "codeforces/data/train.parquet": to_parquet([OPEN_R1]),
        "codeforces/generated_tests/7.parquet": to_parquet(
            [{"problem_id": "7/B", "test_i": 1, **HIDDEN}]
        ),
        "submissions/all.parquet": to_parquet(rows),
        "submissions/selected.jsonl": to_json_lines(rows[:1]),
        "submissions/damaged.parquet": b"PAR1",
    }
    result = load_source("open_r1", write_files(files))
    problem = result.problems["7_B. Split"]
    assert problem.description.startswith("Split n ≤ 9.\n\nInput\n\nn\n\nExample")
    assert (problem.aliases, problem.date.year, problem.time_limit_seconds) == (("8_D",), 2023, 1.5)
    assert [test.input for test in problem.tests] == ["4\n", "9\n", "9\n"]
    assert (len(problem.solutions), len(problem.incorrect_solutions)) == (1, 1)
    assert result.dropped["7/B, submission 2"] == "passed only the pretests"
    assert result.dropped["9/Z"] == "it has no row in the table of problems"
    assert {"9/Z, submission 3", "damaged.parquet"} < set(result.dropped)


def test_open_r1_checkers_judge(load_source, write_files, judge):
    broken = OPEN_R1 | {"id": "7/C", "generated_checker": "print(0)"}
    problems = load_source(
        "open_r1", write_files({"rows.jsonl": to_json_lines([OPEN_R1, broken])})
    ).problems
    assert_any_split_is_accepted(judge, problems["7_B. Split"])
    program = Program("print(2, 2)", Language.PYTHON3)
    assert judge.judge(program, suite_for(problems["7_C. Split"])).verdict == "judge_error"


def test_apps(load_source, write_files):
    cases = '{"inputs": ["4\\n", ["9"]], "outputs": ["1 3\\n", [' + "8" * 5000 + "]]}"
    row = {"question": STATEMENT, "input_output": cases, "solutions": '["a"]', "starter_code": ""}
    rows = [
        row | {"url": "https://codeforces.com/problemset/problem/7/B"},
        row | {"url": "https://leetcode.com/problems/sum/", "starter_code": "class Solution:"},
        row | {"id": 2, "input_output": '{"inputs": []}'},
    ]
    result = load_source(
        "apps", write_files({"test.jsonl": to_json_lines(rows) + '{"question": \n[]'})
    )
    (problem,) = result.problems.values()
    assert (problem.name, problem.public_tests) == ("7_B", (Test(**EXAMPLE),))
    assert problem.private_tests == (Test("9\n", "8" * 5000 + "\n"),)
    assert set(result.dropped) == {"leetcode sum", *(f"test.jsonl, line {n}" for n in (3, 4, 5))}


def test_codecontests_plus(load_source, write_files):
    directory = write_files({"part.parquet": to_parquet([PLUS])})
    result = load_source("codecontests_plus", directory)
    problem = result.problems["7_B. Split"]
    assert (problem.time_limit_seconds, problem.memory_limit_bytes) == (1.5, 64_000_000)
    assert (len(problem.public_tests), len(problem.generated_tests)) == (1, 1)
    assert [item.source for item in problem.solutions + problem.incorrect_solutions] == ["a", "c"]
    assert list(result.dropped.values()) == ["written in rust"]
    second_result = load_source("codecontests_plus", write_files({"testlib.h": "// the original"}))
    assert second_result.problems["7_B. Split"].checker.headers == (
        ("testlib.h", "// the original"),
    )
    assert second_result.fingerprints != result.fingerprints


def test_codecontests_plus_checkers_judge(load_source, write_files, judge):
    problems = load_source(
        "codecontests_plus", write_files({"part.jsonl": to_json_lines([PLUS])})
    ).problems
    assert_any_split_is_accepted(judge, problems["7_B. Split"])


def test_corrupt_row_group_drops_only_its_rows(load_source, write_files):
    data = bytearray(to_parquet([PLUS, PLUS | {"id": "7_C"}]))
    data[4:40] = b"\xff" * 36
    result = load_source("codecontests_plus", write_files({"part.parquet": bytes(data)}))
    assert list(result.problems) == ["7_C. Split"]
    assert "damaged" in result.dropped["part.parquet, from row 1 to the end of row group 0"]


def test_only_published_shards_have_release_dates(load_source, tmp_path):
    (tmp_path / "data").mkdir()
    problems = [Problem(name, "Text.", (Test("1", "2"),)) for name in ("old", "new")]
    write_problems(problems[:1], tmp_path / "data/train-00000-of-00039-e991a271dbfa9925.parquet")
    write_problems(problems[1:], tmp_path / "data/train-00001.parquet")
    result = load_source("dataset", tmp_path)
    assert list(result.problems.values()) == problems
    assert [item.released for item in result.references] == [
        datetime(2021, 7, 14, tzinfo=UTC),
        None,
    ]


def test_newer_data_set_format_is_rejected(load_source, tmp_path):
    table = pa.table({"name": ["new"]}).replace_schema_metadata({VERSION_KEY: "2"})
    pq.write_table(table, tmp_path / "later.parquet")
    with pytest.raises(InputError, match="format 2"):
        load_source("dataset", tmp_path / "later.parquet")


def test_description2code(load_source, write_files):
    files = {
        "codeforces/7_B/description/description.txt": STATEMENT.replace("two", r"\u2264 2"),
        "codeforces/7_B/solutions_python/1.txt": "if 1:\n\xa0print 1",
        "codeforces/7_B/solutions_python/.DS_Store": "",
        "codeforces/7_B/samples/1_input.txt": "9\n",
        "codeforces/7_B/samples/1_output.txt": "1 8\n",
        "codeforces/7_B/samples/2_input.txt": "9" * 511 + "...",
        "codeforces/7_B/samples/2_output.txt": "0",
        "hackerearth/problems_normal/split/description/description.txt": STATEMENT,
        "codechef/hard/LOST/solutions_c++/1.txt": "int main() {}",
    }
    result = load_source("description2code", write_files(files))
    problem = result.problems["7_B"]
    assert problem.description.startswith("Split n in ≤ 2.")
    assert problem.tests == (Test(**EXAMPLE), Test(**HIDDEN))
    assert [(s.source, s.language) for s in problem.solutions] == [("if 1:\n print 1", "python2")]
    assert result.problems["split"].source == "HACKEREARTH"
    assert set(result.dropped) == {"hard/LOST", "codeforces/7_B/samples/2_input.txt"}


def test_real_description2code(load_source, corpus):
    problems = load_source("description2code", corpus / "sources/description2code").problems
    assert len(problems) == 16
    assert all(item.public_tests and item.solutions for item in problems.values())
    assert problems["bintree"].public_tests == (Test("3\n1 2\n2 3\n4 3\n", "1\n2\n3\n"),)


def test_kattis(load_source, write_files):
    invalid_files = {"broken/problem.yaml": "name: [", "blank/statement/problem.en.md": "\n"}
    result = load_source("kattis", write_files(KATTIS | invalid_files))
    problem = result.problems["split Split"]
    assert problem.description.startswith("Split n ≤ 9.\n\nInput\n\nn\n\nExample\n\nInput\n\n4")
    assert problem.tests == (Test(**EXAMPLE), Test(**HIDDEN))
    assert (problem.time_limit_seconds, problem.memory_limit_bytes) == (1.5, 64 * 2**20)
    assert problem.comparison == Comparison(1e-4, Case.IGNORED)
    assert problem.solutions[0].language == Language.PYTHON2
    assert problem.incorrect_solutions[0].verdict == "time_limit"
    assert set(result.dropped) == {"source/broken", "source/blank", "split/data/secret/2.in"}


@pytest.mark.parametrize(
    "text", ["TimeLimit = '.5'", "; timelimit = 9\n#timelimit=8\ntimelimit=0.5"]
)
def test_domjudge_time_limit_is_parsed(load_source, write_files, text):
    files = KATTIS | {"split/.timelimit": "", "split/domjudge-problem.ini": text}
    assert (
        load_source("kattis", write_files(files)).problems["split Split"].time_limit_seconds == 0.5
    )


def test_non_numeric_limit_is_reported(load_source, write_files):
    result = load_source(
        "codecontests_plus", write_files({"a.jsonl": to_json_lines([PLUS | {"time_limit": "n/a"}])})
    )
    assert "'time_limit' is 'n/a'" in result.dropped["a.jsonl, line 1"]


@pytest.mark.parametrize("validator", VALIDATORS)
def test_kattis_validators_judge(load_source, write_files, judge, validator):
    files = KATTIS | {
        "split/problem.yaml": "validation: custom\nvalidator_flags: '2'",
        f"split/output_validators/check/{validator}": VALIDATORS[validator],
    }
    assert_any_split_is_accepted(judge, load_source("kattis", write_files(files)).problems["split"])
