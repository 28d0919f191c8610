import shutil

import psutil
import pytest

from beam_jobs import pipeline
from beam_jobs.pipeline_run import RunnerOptions
from beam_jobs.stages import open_dataset_run
from beam_jobs.tasks import ShardTask, run_task
from beam_jobs.transforms import ReadDatasetFile
from codecontests.errors import InputError
from codecontests.formats.dataset import write_problems
from codecontests.problem import Problem
from judge import JudgeError
from tests.beam_jobs.transforms import Crash, Echo, FailWhileAnotherTaskRuns

ONE_CORE = RunnerOptions(workers=1)


def test_only_shards_of_last_three_distinct_runs_are_retained(tmp_path):
    def count_reused(key):
        with open_dataset_run(tmp_path, ONE_CORE) as run:
            run.apply_transform(Echo(), [key])
        return run.stages[0].reused_count

    assert list(map(count_reused, "abcccca")) == [0, 0, 0, 1, 1, 1, 1]
    assert list(map(count_reused, "dcb")) == [0, 1, 0]
    assert len(list(tmp_path.glob(".work/echo/*"))) == 3


def test_runner_that_skips_tasks_is_detected(tmp_path, monkeypatch):
    monkeypatch.setattr(pipeline, "run_on_runner", lambda *_: None)
    with (
        open_dataset_run(tmp_path, RunnerOptions(beam_flags=["--runner=Any"])) as run,
        pytest.raises(InputError, match="is missing"),
    ):
        run.apply_transform(Echo(), ["key"])


def test_corrupt_shard_is_recomputed(tmp_path):
    texts = ["an unpaired surrogate: \ud800"]
    with open_dataset_run(tmp_path, RunnerOptions(1, work=(tmp_path / "shared").as_uri())) as run:
        run.apply_transform(Echo(), texts)
        (shard,) = tmp_path.glob("shared/echo/*.zip")
        shard.write_bytes(shard.read_bytes()[:30])
        assert run.apply_transform(Echo(), texts) == texts


def test_shards_are_reused_after_directory_is_moved(tmp_path):
    write_problems([Problem("A")], tmp_path / "a.parquet")
    with open_dataset_run(tmp_path / "old", ONE_CORE) as run:
        run.apply_transform(ReadDatasetFile({}), [tmp_path / "a.parquet"])
    shutil.move(tmp_path / "old", tmp_path / "new")
    with open_dataset_run(tmp_path / "new", ONE_CORE) as run:
        ((reference,),) = run.apply_transform(ReadDatasetFile({}), [tmp_path / "a.parquet"])
    assert (reference.load_problem().name, run.stages[0].reused_count) == ("A", 1)


def test_dead_worker_is_reported(tmp_path):
    with (
        pytest.raises(ChildProcessError, match="a worker process died"),
        open_dataset_run(tmp_path, ONE_CORE) as run,
    ):
        run.apply_transform(Crash(), ["key"])


def test_task_error_is_raised_unchanged_and_stops_other_workers(tmp_path):
    with pytest.raises(OSError) as raised, open_dataset_run(tmp_path, RunnerOptions(2)) as run:
        run.apply_transform(FailWhileAnotherTaskRuns(), ["sleep", *map(str, range(50))])
    assert (raised.value.errno, raised.value.filename) == (28, "a file")
    assert not psutil.pid_exists(int((tmp_path / ".work/fail/pid").read_text()))


def test_worker_with_another_release_writes_no_shard(tmp_path):
    with pytest.raises(JudgeError, match=r"for codecontests, .* the job uses '0\.0\.1'"):
        run_task(ShardTask("key", str(tmp_path / "a.zip"), {}, release="0.0.1"), Echo())
    assert not list(tmp_path.iterdir())
