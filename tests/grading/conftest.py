import json

import pytest

from codecontests import Settings, evaluate
from codecontests.formats.dataset import write_problems


@pytest.fixture
def run_evaluation(tmp_path):
    """Judge Python `sources` on one problem, a `Problem` or a row. Gives (summary, results)."""

    def run(problem, *sources, **settings):
        if isinstance(problem, dict):
            dataset, name = tmp_path / "dataset.jsonl", problem["name"]
            dataset.write_text(json.dumps(problem))
        else:
            dataset, name = tmp_path / "dataset.parquet", problem.name
            write_problems([problem], dataset)
        rows = ({"task_id": name, "completion": s, "language": "python3"} for s in sources)
        (tmp_path / "samples.jsonl").write_text("\n".join(map(json.dumps, rows)))
        settings = Settings(workers=1, **settings)
        summary = evaluate(tmp_path / "samples.jsonl", dataset, tmp_path / "run", settings)
        lines = (tmp_path / "run/results.jsonl").read_text().splitlines()
        return summary, list(map(json.loads, lines))

    return run


@pytest.fixture
def list_verdicts(run_evaluation):
    def run(*arguments, **settings):
        return [result["verdict"] for result in run_evaluation(*arguments, **settings)[1]]

    return run
