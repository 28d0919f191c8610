import importlib.util
import json
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor

import pyarrow.parquet as pq
import pytest

from codecontests import InputError, export, rewards
from codecontests.rewards import NoReward, Reward, compute_score

CORRECT, HALF_CORRECT = "print(2 * int(input()))", "print(int(input()) ** 2)"
MINIMAL_GROUND_TRUTH = {"inputs": ["2\n", "3\n"], "outputs": ["4\n", "6\n"]}


@pytest.fixture(scope="module")
def truths(training_problems, tmp_path_factory):
    path = tmp_path_factory.mktemp("rows") / "rows.parquet"
    export(training_problems, path)
    return {row["task_id"]: row["ground_truth"] for row in pq.read_table(path).to_pylist()}


def test_trl_reward_is_binary_unless_share_is_set(truths):
    completions = [f"```python\n{CORRECT}\n```", HALF_CORRECT, "No idea.", "print(1 +)"]
    arguments = {
        "prompts": [""] * 4,
        "completions": completions,
        "completion_ids": [[]] * 4,
        "trainer_state": None,
        "ground_truth": [truths["1_A. Double"]] * 4,
    }
    assert Reward()(**arguments) == [1.0, 0.0, 0.0, 0.0]
    assert pickle.loads(pickle.dumps(Reward(share=True)))(**arguments) == [1.0, 0.5, 0.0, 0.0]


def test_last_assistant_message_is_judged():
    def create_chat(*contents):
        messages = [{"role": "assistant", "content": content} for content in contents]
        return [*messages, {"role": "tool", "content": CORRECT}]

    chats = [
        create_chat(HALF_CORRECT, CORRECT),
        create_chat(CORRECT, None),
        create_chat([{"type": "text", "text": CORRECT}]),
    ]
    assert Reward()(completions=chats, ground_truth=[MINIMAL_GROUND_TRUTH] * 3) == [1.0, 0.0, 1.0]


def test_rows_include_problem_rules(truths):
    cases = {
        "Third": ("print(0.33)", "print(0.3)"),
        "Near": ("print(2 * int(input()) + 1)", "print(2 * int(input()) + 2)"),
        "1_A. Double": (CORRECT, f"import time\nwhile time.process_time() < 0.4: pass\n{CORRECT}"),
    }
    for name, replies in cases.items():
        assert Reward().compute_scores(replies, [truths[name]] * 2) == [1.0, 0.0]


def test_rows_can_reference_problem_by_name(training_problems):
    reward = Reward(problems=training_problems)
    assert reward(completions=[CORRECT] * 2, task_id=["1_A", "Talk"]) == [1.0, None]
    assert compute_score("", CORRECT, "1_A", problems=str(training_problems)) == 1.0
    with pytest.raises(InputError, match="ground_truth column"):
        Reward()(completions=[CORRECT], task_id=["1_A"])


def test_python_2_is_not_inferred():
    assert compute_score("", "print 2 * input()", MINIMAL_GROUND_TRUTH) == 0.0
    assert compute_score("", "print 2 * input()", MINIMAL_GROUND_TRUTH, language="python") == 0.0


def test_reply_with_invalid_characters_gets_verdict():
    replies = [f"```python\n{CORRECT}\n{character}\n```" for character in ("\ud83d", "\0")]
    assert Reward().compute_scores(replies, [MINIMAL_GROUND_TRUTH] * 2) == [0.0, 0.0]


def test_judge_error_is_never_scored_zero(truths, caplog):
    assert Reward(share=True).compute_scores(
        [CORRECT] * 2, [truths["Broken"], MINIMAL_GROUND_TRUTH]
    ) == [None, 1.0]
    assert "checker failed" in caplog.text
    with pytest.raises(NoReward):
        compute_score("", CORRECT, truths["Broken"])
    assert compute_score("", CORRECT, truths["Broken"], unjudged=0.5) == 0.5


def test_verl_keyword_and_batch_calls():
    score = compute_score(
        data_source="apps",
        solution_str=HALF_CORRECT,
        ground_truth=MINIMAL_GROUND_TRUTH,
        extra_info={},
        share=True,
    )
    assert (type(score), score) == (float, 0.5)
    assert compute_score(
        data_sources=["apps"] * 2,
        solution_strs=[CORRECT, HALF_CORRECT],
        ground_truths=[json.dumps(MINIMAL_GROUND_TRUTH)] * 2,
        extra_infos=[None] * 2,
        reward_router_address=None,
    ) == [1.0, 0.0]


def test_compute_score_loaded_by_path_works_in_forked_pool(truths):
    spec = importlib.util.spec_from_file_location("custom_module", rewards.__file__)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    assert module.compute_score("", CORRECT, MINIMAL_GROUND_TRUTH, None) == 1.0
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        assert (
            pool.submit(module.compute_score, "", CORRECT, MINIMAL_GROUND_TRUTH, None).result()
            == 1.0
        )
        error = pool.submit(module.compute_score, "", CORRECT, truths["Broken"], None).exception()
    assert isinstance(error, NoReward)
    assert not isinstance(error, Exception)
    assert module.compute_score("", CORRECT, MINIMAL_GROUND_TRUTH, None) == 1.0


@pytest.mark.parametrize(
    ("truth", "cause"),
    [
        ("{", "Invalid JSON"),
        ({"inputs": ["1"]}, "outputs"),
        ({"inputs": [], "outputs": []}, "at least one"),
        ({"inputs": ["1", "2"], "outputs": ["1"]}, "2 inputs and 1 outputs"),
        ({"inputs": [[1]], "outputs": [2], "fn_name": "f"}, "fn_name"),
        ({"format_version": 3}, "upgrade"),
    ],
)
def test_invalid_ground_truth_raises(truth, cause):
    with pytest.raises(InputError, match=cause):
        Reward().compute_scores([CORRECT], [truth])
    with pytest.raises(NoReward, match=cause):
        compute_score("", CORRECT, truth)
