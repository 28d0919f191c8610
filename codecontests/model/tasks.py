"""The training data of each task, as pairs of prompt and target text."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from codecontests.formats.dataset import Dataset
from codecontests.model.corpus import normalize_newlines, read_corpus
from codecontests.model.leakage_check import load_training_problems
from codecontests.model.prompts import PromptMetadata, format_input_prompt, format_solution_prompt
from codecontests.model.settings import Feature, TrainingTask
from codecontests.model.training_config import TrainingConfig
from codecontests.problem import Problem


@dataclass(frozen=True, slots=True)
class TextPair:
    prompt: str | None
    """None for a source file, which is split at a new pivot each time that it is sampled."""
    text: str
    correct: bool = True


@dataclass(slots=True)
class CorpusStatistics:
    """Counts collected while the training data is read."""

    dropped: Counter[str] = field(default_factory=Counter)
    languages: Counter[str] = field(default_factory=Counter)
    tags: Counter[str] = field(default_factory=Counter)
    """The number of problems with each combination."""
    rated: bool = False


def read_pairs(
    data: Dataset, split: str, config: TrainingConfig, statistics: CorpusStatistics
) -> Iterator[TextPair]:
    if config.task == TrainingTask.PRETRAIN:
        yield from (TextPair(None, text) for text in read_corpus(data, split, statistics.dropped))
        return
    for problem in load_training_problems(data, split):
        if not problem.description.strip():
            statistics.dropped["a problem with no description"] += 1
        elif config.task == TrainingTask.INPUTS:
            yield from _generate_input_pairs(problem)
        else:
            yield from _generate_solution_pairs(problem, config, statistics)


def _generate_input_pairs(problem: Problem) -> Iterator[TextPair]:
    prompt = format_input_prompt(problem.description)
    texts = dict.fromkeys(normalize_newlines(test.input) for test in problem.tests)
    return (TextPair(prompt, text) for text in texts)


def _generate_solution_pairs(
    problem: Problem, config: TrainingConfig, statistics: CorpusStatistics
) -> Iterator[TextPair]:
    tags = ",".join(sorted(filter(None, problem.cf_tags)))
    if tags and problem.solutions:
        statistics.tags[tags] += 1
    statistics.rated |= bool(problem.cf_rating and problem.solutions)
    groups = [(True, problem.solutions)]
    if {Feature.VALUE_CONDITIONING, Feature.VALUE_PREDICTION} & set(config.features):
        groups.append((False, problem.incorrect_solutions))
    for correct, solutions in groups:
        for solution in solutions:
            if solution.language is None or solution.language not in config.languages:
                statistics.dropped["in another language"] += 1
                continue
            statistics.languages[solution.language] += 1
            metadata = PromptMetadata(solution.language, problem.cf_rating, tags, correct)
            prompt = format_solution_prompt(problem.description, metadata, config.features)
            text = normalize_newlines(solution.training_text or solution.source)
            yield TextPair(prompt, text, correct)
