import json
import signal
import subprocess
import sys
import threading
from collections import Counter
from functools import partial

import pytest
import yaml

from codecontests import ChatSettings, InputError, SolveSettings, evaluate, solve
from codecontests.chat.budget import ChatStopped

STAGES = {
    "reflect": "Restate it",
    "explain": "Take the examples in order",
    "approaches": "Propose up to",
    "rank": "Rank them all",
    "tests": "new tests, easiest first",
    "check_tests": "Write all the tests again",
    "diagnose": "Find the cause",
    "repair": "Mend the cause",
    "code": "code: |",
    "direct": "fenced code block",
}
READ = "a, b = map(int, input().split())\n"
RIGHT = READ + "print(a + b)\n"
NO_NEGATIVES = READ + "print(abs(a) + abs(b))\n"
WRONG = READ + "print(a - b)\n"


def get_stage(request):
    prompt = request["messages"][0]["content"]
    return next(stage for stage, phrase in STAGES.items() if phrase in prompt)


def create_tests_reply(*pairs):
    return {"tests": [{"input": test_input, "output": answer} for test_input, answer in pairs]}


def create_approaches_reply(*names):
    return {"approaches": [{"name": n, "idea": f"idea {n}", "complexity": "O(1)"} for n in names]}


def create_script(**replies):
    """`replies` lists each stage's replies in order; the last repeats. A string is a program."""
    replies = {
        "reflect": [{"points": ["Add two numbers."]}],
        "explain": [{"explanations": ["One and two make three."]}],
        "approaches": [create_approaches_reply("first", "second")],
        "rank": [{"reasons": "Simpler.", "ranking": [2, 1]}],
        "tests": [create_tests_reply(("-1 5", "4"))],
        "diagnose": [{"cause": "The sign.", "remedy": "Keep it."}],
        "code": [RIGHT],
        "direct": [RIGHT],
        **replies,
    }
    replies.setdefault("check_tests", replies["tests"])
    request_count = Counter()

    def script(request):
        stage = get_stage(request)
        reply = replies[stage][min(request_count[stage], len(replies[stage]) - 1)]
        request_count[stage] += 1
        if isinstance(reply, str):
            return f"```\n{reply}```" if stage == "direct" else yaml.dump({"code": reply})
        return reply if "content" in reply else yaml.dump(reply)

    return script


def write_problems(path, names=("sum",), statement="Print the sum of a and b."):
    rows = (
        {
            "name": name,
            "description": statement,
            "public_tests": [{"input": "1 2", "output": "3"}, {"input": "5 0", "output": "5"}],
            "private_tests": [{"input": "-424242 1", "output": "-424241"}],
            "solutions": {"language": [3], "solution": ["# human secret\n" + RIGHT]},
            "cf_tags": ["secret tag"],
            "cf_rating": 3456,
        }
        for name in names
    )
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


class SolveRun:
    def __init__(self, directory, server):
        self.server, self.out = server, directory / "samples.jsonl"
        self.problems = write_problems(directory / "problems.jsonl")

    def solve(self, chat=(), **settings):
        chat = ChatSettings("m", self.server.url, **dict(chat))
        self.result = solve(self.problems, self.out, chat, SolveSettings(workers=1, **settings))
        self.rows = [json.loads(line) for line in self.out.read_text().splitlines()]
        return self.rows[0]["completion"]

    @property
    def stages(self):
        return [get_stage(request) for request in self.server.requests]

    def get_prompts(self, stage):
        return [r["messages"][0]["content"] for r in self.server.requests if get_stage(r) == stage]


@pytest.fixture
def scripted(endpoint, tmp_path):
    return lambda **replies: SolveRun(tmp_path, endpoint(create_script(**replies)))


def test_flow_runs_stages_in_order_without_hidden_data(scripted, tmp_path):
    run = scripted()
    assert run.solve() == RIGHT
    assert run.stages == "reflect explain approaches rank tests check_tests code".split()  # noqa: SIM905
    (prompt,) = run.get_prompts("code")
    for part in ("Add two numbers.", "One and two make three.", "idea second", "5 0"):
        assert part in prompt
    for secret in ("424242", "secret", "3456"):
        assert secret not in json.dumps(run.server.requests)
    assert run.rows[0]["usage"] == {"calls": 7, "prompt_tokens": 700, "completion_tokens": 70}
    assert evaluate(run.out, run.problems, tmp_path / "run").metrics["pass@1"].value == 1


def test_package_comparison_applies_to_the_examples(scripted, tmp_path):
    (tmp_path / "packages/sum").mkdir(parents=True)
    (tmp_path / "packages/sum/package.toml").write_text("[comparison]\ntolerance = 0.01")
    approximate = READ + "print(a + b + 0.001)\n"
    run = scripted(code=[approximate], repair=[RIGHT])
    assert run.solve(checkers=tmp_path / "packages") == approximate
    assert run.stages.count("code") == 1


def test_bundled_interactive_problem_keeps_its_example_in_the_prompt(scripted):
    run = scripted()
    row = {
        "name": "1599_H",
        "description": "Find the fortress.",
        "interactive": True,
        "public_tests": [{"input": "1\n1\n2\n1\n", "output": "? 2 2\n? 5 5\n! 2 3 4 5\n"}],
    }
    run.problems.write_text(json.dumps(row))
    assert run.solve() == RIGHT
    assert run.stages == ["reflect", "approaches", "rank", "code"]
    assert "! 2 3 4 5" in run.get_prompts("code")[0]


def test_approaches_alternate_and_the_best_scoring_program_is_repaired(scripted):
    crashes = "raise SystemExit(3)\n"
    run = scripted(
        approaches=[create_approaches_reply("Brute force", "first", "second")],
        rank=[{"reasons": "", "ranking": [2, 2, 9]}],
        code=[crashes, WRONG, "print(\n", crashes],
        repair=[RIGHT],
    )
    assert run.solve() == RIGHT
    assert ["idea second" in prompt for prompt in run.get_prompts("code")] == [True] + [
        True,
        False,
    ] * 4
    assert not any("Brute" in prompt for prompt in run.get_prompts("code"))
    (repair,) = run.get_prompts("repair")
    assert WRONG in repair and "expected '3', found '-1'" in repair and "The sign." in repair


def test_an_own_test_finds_what_the_examples_miss(scripted):
    assert scripted(code=[NO_NEGATIVES], repair=[RIGHT]).solve() == RIGHT


def test_tests_are_used_as_the_second_pass_corrected_them(scripted):
    run = scripted(
        tests=[create_tests_reply(("2 2", "5"))],
        check_tests=[create_tests_reply(("2 2", "4"), ("1  2", "9"))],
    )
    assert run.solve() == RIGHT
    assert "repair" not in run.stages


def test_wrong_own_test_does_not_replace_a_correct_program(scripted):
    run = scripted(tests=[create_tests_reply(("9 4", "5"))], repair=[WRONG])
    assert run.solve() == RIGHT
    assert run.stages.count("repair") == 1


def test_repair_must_keep_passed_own_tests(scripted):
    run = scripted(tests=[create_tests_reply(("-1 5", "4"), ("-2 0", "2"))], repair=[NO_NEGATIVES])
    assert run.solve() == RIGHT


def test_a_repair_that_breaks_a_passed_example_is_undone(scripted):
    run = scripted(code=[WRONG], repair=["print(3)\n"], tests=[create_tests_reply(("7 0", "7"))])
    assert run.solve() == WRONG
    assert all(WRONG in prompt for prompt in run.get_prompts("repair"))


def test_repairs_are_capped(scripted):
    tests = create_tests_reply(*((f"{n} 1", str(n + 1)) for n in range(10, 18)))
    run = scripted(code=["print(0)\n"], repair=["print(0)\n"], tests=[tests])
    run.solve()
    on_examples = ["official example" in prompt for prompt in run.get_prompts("repair")]
    assert on_examples == [True] * 4 + [False] * 4 + [True] * 2


def test_own_answers_are_not_compared_where_several_are_right(scripted):
    run = scripted(tests=[create_tests_reply(("9 4", "5"))])
    write_problems(run.problems, statement="If there are several answers, print any of them.")
    assert run.solve() == RIGHT
    assert "repair" not in run.stages


def test_cpp_is_repaired_from_the_compilers_message(scripted):
    right = (
        '#include <cstdio>\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d", a + b); }\n'
    )
    run = scripted(code=[right.replace("a + b", "a + typo")], repair=[right])
    assert run.solve(language="c++") == right
    assert "was not declared" in run.get_prompts("repair")[0]
    assert run.rows[0]["language"] == "cpp"


def test_stages_without_a_usable_reply_are_skipped(scripted):
    run = scripted(**dict.fromkeys(("reflect", "approaches", "tests"), ({"content": "Um."},)))
    assert run.solve() == RIGHT
    assert run.stages.count("reflect") == 3


def test_a_failed_problem_stays_in_the_denominator(scripted, tmp_path):
    run = scripted(direct=[{"content": RIGHT, "finish": "length"}] * 3 + [RIGHT])
    write_problems(run.problems, ("one", "two"))
    assert run.solve({"concurrency": 1}, method="direct") == ""
    assert run.result.failures == {"direct: the reply was cut off": 1}
    summary = evaluate(run.out, run.problems, tmp_path / "run")
    assert summary.attempted["pass@1"].value == 0.5
    assert summary.counts["cut_off"] == 1


def test_exhausted_budget_writes_no_output_and_rerun_sends_only_missing_requests(
    scripted, tmp_path
):
    run = scripted()
    with pytest.raises(ChatStopped, match="1 of 3 samples"):
        run.solve({"max_calls": 10, "concurrency": 1}, samples=3)
    assert not run.out.exists()
    assert len((tmp_path / "samples.partial.jsonl").read_text().splitlines()) == 1
    run.solve(samples=3)
    assert (run.result.spent.calls, run.result.usage.calls, len(run.stages)) == (11, 21, 21)


def test_replay_is_exact_for_a_nondeterministic_program(scripted):
    run = scripted(code=["import os\nprint(os.urandom(9).hex())\n"], repair=[RIGHT])
    run.solve()
    first = run.out.read_bytes()
    run.solve({"max_calls": 0})
    assert run.out.read_bytes() == first


def test_a_users_prompt_replaces_the_bundled_one(scripted, tmp_path):
    run, directory = scripted(), tmp_path / "prompts"
    directory.mkdir()
    (directory / "direct.md").write_bytes(b"\xef\xbb\xbf{{ statement }}\r\nOne fenced code block.")
    write_problems(run.problems, statement="Add {{ a }}.")
    run.solve(method="direct", prompts=directory)
    assert run.get_prompts("direct") == ["Add {{ a }}.\nOne fenced code block."]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("drect.md", "", "drect.md is not a prompt"),
        ("direct.md", "", "empty prompt"),
        ("repair.md", "\n{% if %}", "repair.md, line 2"),
        ("direct.md", "{{ private_tests }}", "'private_tests' is undefined"),
    ],
)
def test_invalid_prompt_error_names_the_file(scripted, tmp_path, name, text, message):
    run = scripted()
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        run.solve(method="direct", prompts=tmp_path)
    assert not run.stages


@pytest.mark.parametrize(
    "settings", [{"method": "best"}, {"language": "java"}, {"only": ["product"]}, {"samples": 0}]
)
def test_invalid_settings_send_no_request(scripted, settings):
    run = scripted()
    with pytest.raises(InputError):
        run.solve(**settings)
    assert not run.stages


def test_another_file_is_not_overwritten(scripted):
    run = scripted()
    run.out = run.problems
    with pytest.raises(InputError, match="overwritten"):
        run.solve()


@pytest.mark.parametrize(
    ("signal_number", "request_count"), [(signal.SIGKILL, 2), (signal.SIGINT, 1)]
)
def test_interrupted_command_resumes(endpoint, cli, tmp_path, signal_number, request_count):
    script, third_request_received, released = create_script(), threading.Event(), threading.Event()

    def block_on_third_request(request):
        if get_stage(request) == "approaches":
            third_request_received.set()
            released.wait(300)
        return script(request)

    run = SolveRun(tmp_path, endpoint(block_on_third_request))
    arguments = ["solve", "--model", "m", "--base-url", run.server.url]
    arguments += ["--problems", run.problems, "--out", run.out]
    command = [sys.executable, "-m", "codecontests", *arguments]
    # A shell starts its background jobs with SIGINT ignored.
    restore_sigint = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, preexec_fn=restore_sigint
    ) as process:
        assert third_request_received.wait(300)
        process.send_signal(signal_number)
        assert any("Stopping" in line for line in process.stderr) == (
            signal_number == signal.SIGINT
        )
        released.set()
        assert "Traceback" not in process.stderr.read()
    completed_process = cli(*arguments)
    assert completed_process.returncode == 0, completed_process.stderr
    assert "Per sample 7.0 700.0 70.0" in " ".join(completed_process.stdout.split())
    assert run.stages.count("reflect") == run.stages.count("explain") == 1
    assert run.stages.count("approaches") == request_count


@pytest.mark.parametrize(
    "message",
    [
        "max_tokens=8192 cannot be greater than max_model_len=max_total_tokens=4096.",
        "max_completion_tokens is too large: 8192.This model supports at most 4096 tokens.",
        "'max_tokens' or 'max_completion_tokens' is too large: 8192.",
    ],
)
def test_refused_reply_limit_is_omitted_on_retry(endpoint, tmp_path, message):
    refusal = 400, {"object": "error", "message": message}
    run = SolveRun(tmp_path, endpoint(lambda r: refusal if "max_tokens" in r else RIGHT))
    assert run.solve(method="direct") == RIGHT
    assert run.result.refused_problems == []


@pytest.mark.parametrize(
    ("method", "message"),
    [
        ("direct", "Input length (5000 tokens) exceeds the maximum allowed length (4090 tokens)."),
        ("direct", "Input prompt (5000 tokens) is too long and exceeds limit of 4096"),
        ("flow", "The prompt (length 5000) is longer than the maximum model length of 4096."),
    ],
)
def test_problem_with_too_long_prompt_is_recorded(endpoint, tmp_path, method, message):
    script, refusal = create_script(), (400, {"error": {"message": message}})
    run = SolveRun(tmp_path, endpoint(lambda r: refusal if "LONG" in str(r) else script(r)))
    long_problem = write_problems(tmp_path / "long.jsonl", ["long"], "LONG").read_text()
    run.problems.write_text(long_problem + run.problems.read_text())
    run.solve(method=method)
    assert [row["finish_reason"] for row in run.rows] == ["refused", "stop"]
    assert [row["completion"] for row in run.rows] == ["", RIGHT]
    assert message in run.rows[0]["failure"]
    assert run.result.refused_problems == ["long"]
