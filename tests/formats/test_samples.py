import gzip
import json
import tracemalloc

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from codecontests.errors import InputError
from codecontests.formats.samples import read_samples
from codecontests.formats.table_reader import read_rows
from codecontests.formats.task_ids import ProblemIndex

A, B = "print(1)\n", 'print("a, b")\n'
ROWS = [{"task_id": "10_A", "completion": A}, {"task_id": "set/two", "completion": B}]


def to_json_lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def create_batch_row(custom_id, text, finish="stop"):
    choices = [{"message": {"content": text}, "finish_reason": finish}]
    return {"custom_id": custom_id, "response": {"body": {"choices": choices}}, "error": None}


def create_index(problems, directory):
    (directory / "p.jsonl").write_text(
        to_json_lines(*({**row, "public_tests": []} for row in problems))
    )
    return ProblemIndex(directory / "p.jsonl")


@pytest.fixture
def read_programs(tmp_path):
    problems = [{"name": "10_A. One", "description": "Say 1."}, {"name": "set/two"}]
    index = create_index(problems, tmp_path)

    def read_programs(name, contents=None):
        if contents is not None:
            (tmp_path / name).write_bytes(
                contents.encode() if isinstance(contents, str) else contents
            )
        samples = read_samples(tmp_path / name, index)
        return [
            (sample.problem, sample.reply.failure or sample.reply.program.source)
            for sample in samples
        ]

    return read_programs


LAYOUTS = {
    "human-eval.jsonl": to_json_lines(*ROWS),
    "human-eval.jsonl.gz": gzip.compress(to_json_lines(*ROWS).encode(), mtime=0),
    "windows.jsonl": "\ufeff" + to_json_lines(*ROWS).replace("\n", "\r\n\r\n"),
    "evalplus.jsonl": to_json_lines(
        {"task_id": "10A", "solution": A, "completion": "x = 0"}, ROWS[1]
    ),
    "livecodebench.json": json.dumps(
        [{"question_id": "10/a", "code_list": [A]}, {"question_id": "set/two", "code_list": [B]}],
        indent=2,
    ),
    "bigcode.json": json.dumps([["Say 1." + A], ["\nQUESTION:\nSay f(x).\nANSWER:\n" + B]]),
    "alphacodium.json": json.dumps(
        {"test": {"0": {"iteration_0": {"solution": A}}, "1": {"iteration_0": {"solution": B}}}},
        indent=1,
    ),
    "create_batch_row.jsonl": to_json_lines(
        create_batch_row("10_A-0", f"```python\n{A}```"), create_batch_row("set/two#sample_3", B)
    ),
    "plain.csv": 'task_id,completion\n10_A,"print(1)\n"\nset/two,"print(""a, b"")\n"\n',
    "excel.csv": 'Run 7\r\nTask ID;Completion\r\n10_A;"print(1)\n"\r\n;\r\n'
    'set/two;"print(""a, b"")\n"',
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_sample_layouts_are_detected(read_programs, name):
    assert read_programs(name, LAYOUTS[name]) == [(0, A), (1, B)]


def test_parquet_samples_are_read(read_programs, tmp_path):
    pq.write_table(pa.Table.from_pylist(ROWS), tmp_path / "s.parquet")
    assert read_programs("s.parquet") == [(0, A), (1, B)]


def test_sample_directory_is_read_in_natural_order(read_programs, tmp_path):
    files = {"set_two/10.py": B, "set_two/2.py": A, "10_A.py": A, "10_A_2.py": "", "notes.txt": "x"}
    for name, source in files.items():
        (tmp_path / "s" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "s" / name).write_text(source)
    assert read_programs("s") == [(0, A), (0, "empty"), (1, A), (1, B)]


def test_empty_and_cut_off_replies_are_samples(read_programs):
    rows = [
        create_batch_row("10_A", A, "length"),
        create_batch_row("10_A", None),
        {"task_id": "10_A", "completion": ""},
    ]
    assert read_programs("s.jsonl", to_json_lines(*rows)) == [
        (0, "cut_off"),
        (0, "empty"),
        (0, "empty"),
    ]


@pytest.mark.parametrize(
    ("name", "contents", "message"),
    [
        ("s.jsonl", to_json_lines(ROWS[0]) + "\n{oops\n", r"s.jsonl, line 3: not JSON"),
        ("s.jsonl", to_json_lines(ROWS[0], {"task_id": "10_A"}), "line 2: no 'completion'"),
        ("s.jsonl", to_json_lines({"completion": A}), "line 1: 'task_id' must name a problem"),
        ("s.jsonl", to_json_lines(ROWS[0], 7), "line 2: expected an object"),
        ("s.jsonl", to_json_lines({**ROWS[0], "completion": 0}), "must be text, not a number"),
        ("s.jsonl", to_json_lines({**ROWS[0], "language": "go"}), "line 1: unknown language 'go'"),
        (
            "s.jsonl",
            to_json_lines({**ROWS[0], "task_id": "10_A. Onne"}),
            "did you mean '10_A. One'",
        ),
        ("s.jsonl", to_json_lines(ROWS[0]).encode() + b'{"caf\xe9": 1}', "line 2, is not UTF-8"),
        ("s.jsonl", "\n", "holds no samples"),
        ("s.jsonl.gz", gzip.compress(to_json_lines(*ROWS).encode(), mtime=0)[:-9], "cut short"),
        ("s.json", json.dumps([[A]]), "ambiguous: it has no ids"),
        ("s.json", json.dumps({"valid": {"0": {}}}), "holds the split valid"),
        ("s.csv", "task_id,completion\n10_A,print(1,2)\n", "line 2: 3 cells under 2"),
        ("s.csv", "a,b\n1,2\n", "no header with a column 'task_id'"),
        ("s.parquet", "text", "damaged"),
    ],
)
def test_invalid_sample_file_error_names_cause(read_programs, name, contents, message):
    with pytest.raises(InputError, match=message):
        read_programs(name, contents)


def test_duplicate_problem_name_requires_id(tmp_path):
    duplicates = [{"name": "Sum", "description": str(n), "aliases": [f"{n}_A"]} for n in (1, 2)]
    index = create_index(duplicates, tmp_path)
    with pytest.raises(InputError, match="names rows 1, 2"):
        index.find_index("Sum")
    assert [
        (position, problem.description)
        for position, problem in index.load_problems([index.find_index("2_A")])
    ] == [(1, "2")]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.jsonl", '{"task_id": 1}\n\n{"task_id": "' + "x" * 99, "line 3: longer than 50 "),
        ("a.csv", "task_id,completion\n1," + "x" * 99, "line 2: longer than 50 "),
        ("a.json", "\n" + "[" * 100_000, "line 2: the JSON is nested too deeply"),
    ],
    ids=["jsonl", "csv", "nested"],
)
def test_oversized_row_error_names_line(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        list(read_rows(tmp_path / name, ["task_id"], max_line_length=50))


@pytest.mark.parametrize("start", [b"[{", b"{\n"])
def test_oversized_json_document_is_rejected_before_reading(tmp_path, start):
    with (tmp_path / "a.json").open("wb") as file:
        file.write(start)
        file.seek(2**30)
        file.write(b"]")
    tracemalloc.start()
    with pytest.raises(InputError, match="may have 1,073,741,824 bytes"):
        list(read_rows(tmp_path / "a.json", ["task_id"]))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2**21


def test_long_first_line_is_one_row(tmp_path):
    rows = [{"task_id": "{" * 100_000}, {"task_id": "b"}]
    (tmp_path / "a.jsonl").write_text(to_json_lines(*rows))
    assert [row for _, row in read_rows(tmp_path / "a.jsonl", ["task_id"])] == rows


def test_space_after_csv_delimiter_is_stripped(tmp_path):
    (tmp_path / "a.csv").write_text('task_id, completion\n1, print(1)\n2, "print(1, 2)"\n')
    rows = [row["completion"] for _, row in read_rows(tmp_path / "a.csv", ["task_id"])]
    assert rows == ["print(1)", "print(1, 2)"]


def create_response_row(**body):
    return {"custom_id": "10_A", "response": {"body": body}}


@pytest.mark.parametrize(
    ("row", "expected_error"),
    [
        ({"task_id": "10_A", "completion": None, "error": "HTTP 429"}, "HTTP 429"),
        ({"task_id": "10_A", "error": {"message": "timeout"}}, "timeout"),
        ({**ROWS[0], "error": "connection reset"}, "connection reset"),
        ({**ROWS[0], "finish_reason": "abort"}, "finish_reason is abort"),
        ({**ROWS[0], "finish_reason": {"type": "abort"}}, "finish_reason is abort"),
        (create_batch_row("10_A", A, "error"), "finish_reason is error"),
        ({"custom_id": "10_A", "response": None}, "the response has no reply"),
        (create_response_row(choices=[]), "the response has no reply"),
        (create_response_row(output=[], status="failed"), "status is failed"),
        (create_response_row(output=[], error={"message": "overloaded"}), "overloaded"),
        (create_response_row(output=[], status="incomplete", error=None), None),
        ({**ROWS[0], "error": None}, None),
        ({**ROWS[0], "error": "ZeroDivisionError", "passed": False}, None),
    ],
)
def test_failed_request_is_detected(tmp_path, row, expected_error):
    (tmp_path / "s.jsonl").write_text(to_json_lines(row))
    (sample,) = read_samples(tmp_path / "s.jsonl", create_index([{"name": "10_A. One"}], tmp_path))
    assert sample.request_error == expected_error
    assert not (expected_error and sample.reply.program)
