"""Show a problem's input model, and read replacement models from a directory."""

from collections.abc import Sequence
from pathlib import Path

from codecontests.errors import InputError
from codecontests.file_io import read_utf8
from codecontests.formats.dataset import Dataset
from codecontests.formats.task_ids import ProblemIndex
from codecontests.testgen.candidates import load_input_model
from codecontests.testgen.inputs import parse_model


def get_input_model_text(dataset: Dataset, task_id: str, split: str | None = None) -> str:
    """A problem's stored input model, or else the one inferred from its statement and tests."""
    index = ProblemIndex(dataset, split)
    ((_, problem),) = index.load_problems({index.find_index(task_id)})
    if model := load_input_model(problem):
        return model.text
    raise InputError(f"no input model could be inferred for {problem.name}")


def read_input_models(directory: Path, dataset: Dataset, splits: Sequence[str]) -> dict[str, str]:
    """The text of each `<task_id>.txt` in `directory`, parsed and keyed by problem name."""
    files = sorted(file for file in directory.glob("*.txt") if not file.name.startswith("."))
    if not files:
        raise InputError(f"{directory} is not a directory of input models: it has no <task_id>.txt")
    indexes = [ProblemIndex(dataset, split) for split in splits]
    models = {}
    for file in files:
        text = read_utf8(file)
        try:
            models[_find_problem_name(file.stem, indexes)] = parse_model(text).text
        except InputError as error:
            raise InputError(f"{file}: {error}") from error
    return models


def _find_problem_name(task_id: str, indexes: Sequence[ProblemIndex]) -> str:
    try:
        return indexes[0].problems[indexes[0].find_index(task_id)].name
    except InputError:
        if len(indexes) == 1:
            raise
        return _find_problem_name(task_id, indexes[1:])
