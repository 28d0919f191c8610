from concurrent.futures import Future
from unittest.mock import Mock

import pytest

from codecontests.execution.batch_runs import run_programs
from judge import Inputs, JudgeError, Language, Program, Run, Verdict

PROGRAM = Program("print(input())", Language.PYTHON3)


def create_judge(run):
    future = Future()
    future.set_result((run,))
    return Mock(submit_run=Mock(return_value=future))


def test_each_input_gets_a_run_even_after_a_compile_error(judge):
    inputs = Inputs(("a", "b"))
    jobs = [(PROGRAM, inputs), (Program("print(", Language.PYTHON3), inputs), (PROGRAM, Inputs(()))]
    runs, failed_runs, empty_runs = run_programs(judge, jobs, "1_A")
    assert [run.stdout for run in runs] == [b"a\n", b"b\n"]
    assert [run.verdict for run in failed_runs] == [Verdict.COMPILE_ERROR] * 2
    assert empty_runs == ()


def test_judge_error_names_the_problem_and_the_cause():
    judge = create_judge(Run(Verdict.JUDGE_ERROR, stderr=b"disk full"))
    with pytest.raises(JudgeError, match="1_A: disk full"):
        list(run_programs(judge, [(PROGRAM, Inputs(("",)))], "1_A"))


def test_max_pending_bounds_the_submitted_jobs():
    judge = create_judge(Run(Verdict.ACCEPTED))
    next(run_programs(judge, [(PROGRAM, Inputs(("",)))] * 10, "1_A", max_pending=2))
    assert judge.submit_run.call_count == 3
