import asyncio
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from codecontests import Grader, InputError, Problem
from codecontests.formats.suite_options import SuiteOptions
from codecontests.grading import problem_cache
from judge import JudgeError, Language, Program, Suite, Test

CORRECT, INCORRECT = "print(2 * int(input()))", "print(int(input()) ** 2)"
TESTS = (Test("3\n", "6\n"),)


@pytest.fixture(scope="module")
def grader(training_problems):
    with Grader(training_problems, workers=2) as instance:
        yield instance


def test_all_program_and_problem_types_are_accepted(grader):
    programs = [CORRECT, f"Here:\n```python\n{CORRECT}\n```", Program(CORRECT, Language.PYTHON3)]
    targets = ["1_A", "1_A. Double", Problem("", private_tests=TESTS), Suite(TESTS)]
    judgements = grader.grade_batch((program, target) for program in programs for target in targets)
    assert [judgement.passed for judgement in judgements] == [True] * 12


def test_batch_preserves_order_and_deduplicates(grader):
    pairs = [
        (INCORRECT, "1_A"),
        (CORRECT, "1_A"),
        ("No idea.", "1_A"),
        (CORRECT, "Talk"),
        (INCORRECT, "1_A"),
    ]
    judgements = grader.grade_batch(pairs)
    verdicts = ["wrong_answer", "accepted", "compile_error", "judge_error", "wrong_answer"]
    assert [judgement.verdict for judgement in judgements] == verdicts
    assert judgements[0] is judgements[4]
    assert grader.grade_batch([]) == []


def test_unknown_problem_name_raises(grader):
    with pytest.raises(InputError, match="unknown problem '2_B'"):
        grader.grade(CORRECT, "2_B")
    with Grader() as grader, pytest.raises(InputError, match="pass `problems`"):
        grader.grade(CORRECT, "1_A")


def test_grader_is_shared_by_threads_and_event_loops(grader):
    async def grade_concurrently():
        single, batch = await asyncio.gather(
            grader.grade_async(CORRECT, "1_A"), grader.grade_batch_async([(INCORRECT, "1_A")] * 2)
        )
        return [single.passed, *(judgement.passed for judgement in batch)]

    with ThreadPoolExecutor(6) as pool:
        assert (
            list(pool.map(lambda _: asyncio.run(grade_concurrently()), range(6)))
            == [[True, False, False]] * 6
        )


def test_cancellation_drops_queued_programs():
    sleeping_pairs = [(f"import time; time.sleep(1)  # {n}", Suite(TESTS)) for n in range(200)]

    async def cancel_then_grade(grader):
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(grader.grade_batch_async(sleeping_pairs), 0.5)
        return await asyncio.wait_for(grader.grade_async(CORRECT, Suite(TESTS)), 100)

    with Grader(workers=1) as grader:
        assert asyncio.run(cancel_then_grade(grader)).passed


def test_close_fails_pending_call_with_judge_error():
    with ThreadPoolExecutor() as pool:
        with Grader(workers=1) as grader:
            pending = pool.submit(grader.grade, "import time; time.sleep(15)", Suite(TESTS))
            time.sleep(0.3)
        with pytest.raises(JudgeError, match="closed"):
            pending.result()


def test_caller_is_not_forked_and_no_process_outlives_it():
    script = f"""
import os
from codecontests import Grader
from judge import Suite, Test
os.register_at_fork(before=lambda: print("forked", flush=True))
grader, suite = Grader(workers=1), Suite((Test("3", "6"),))
print(grader.grade({CORRECT!r}, suite).verdict, flush=True)
grader.grade("import time; time.sleep(15)", suite)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as caller:
        assert caller.stdout.readline() == b"accepted\n"
        time.sleep(0.3)
        children = psutil.Process(caller.pid).children(recursive=True)
        caller.kill()
    assert children
    _, alive = psutil.wait_procs(children, timeout=5)
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)


def test_problem_cache_evicts_entries_above_size_limit(training_problems, monkeypatch, judge):
    monkeypatch.setattr(problem_cache, "MAX_CACHED_CHARACTERS", 20)
    problems = problem_cache.ProblemCache(training_problems, None, SuiteOptions(), judge)
    first = problems.find_problems(["1_A"])["1_A"]
    assert problems.find_problems(["1_A"])["1_A"] is first
    assert len(problems.find_problems(["Near", "Broken", "Third"])) == 3
    reloaded = problems.find_problems(["1_A"])["1_A"]
    assert reloaded == first
    assert reloaded is not first
