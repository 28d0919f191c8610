"""`sample`: write programs, or test inputs, for the problems of a split."""

import json
import os
import random
import shutil
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import islice, pairwise
from pathlib import Path

import numpy as np
import torch

from codecontests.errors import InputError
from codecontests.file_io import replace_atomically, write_atomically
from codecontests.formats.dataset import Dataset, load_problems, resolve_dataset
from codecontests.formats.task_ids import ProblemIndex
from codecontests.model.checkpoint import Checkpoint, CheckpointMetadata
from codecontests.model.data_key import compute_data_key
from codecontests.model.decoding import generate_tokens
from codecontests.model.distributed import init_distributed, translate_out_of_memory
from codecontests.model.network import Network
from codecontests.model.progress import LogFunction, ProgressLogger, log_to_stderr
from codecontests.model.prompts import PromptMetadata, format_input_prompt, format_solution_prompt
from codecontests.model.settings import Feature, Sampling, TrainingTask, parse_choices
from codecontests.model.tokenized_dataset import encode_prompt
from codecontests.model.tokenizer import END, START, Tokenizer
from judge import Language

RATINGS = range(800, 3501, 100)

_OUT_OF_MEMORY_ADVICE = "Run it again with a smaller --batch. Finished batches are kept."
_CPU_BATCH_SIZE = 128
_MAX_GPU_BATCH_SIZE = 4096


@dataclass(frozen=True, slots=True)
class _SampleRequest:
    """The inputs of one sample."""

    task_id: str
    prompt: str
    metadata: PromptMetadata | None
    """None when sampling a test input."""
    seed: int


def sample(
    model: str | os.PathLike[str],
    problems: Dataset,
    out: str | os.PathLike[str],
    settings: Sampling | None = None,
    report: LogFunction = log_to_stderr,
) -> int:
    """Write samples to `out` as JSON Lines, and return their count. A rerun resumes."""
    settings, out, checkpoint = settings or Sampling(), Path(out), Checkpoint(model)
    checkpoint_metadata = checkpoint.metadata
    _validate_arguments(checkpoint, problems, settings, out)
    statements = _load_statements(problems, settings)
    requests = _generate_requests(statements, checkpoint_metadata, settings)
    sample_count = len(statements) * settings.samples
    with (
        init_distributed(settings.device, settings.precision) as context,
        translate_out_of_memory(_OUT_OF_MEMORY_ADVICE),
    ):
        network = checkpoint.load_network(context.device, context.dtype)
        batch_size = settings.batch or _estimate_batch_size(network)
        sampling_options = asdict(replace(settings, batch=None))
        key = compute_data_key(
            asdict(checkpoint_metadata), sampling_options, statements, str(context.dtype)
        )
        parts_directory = out.with_name(f"{out.name}.{key[:12]}.partial")
        parts_directory.mkdir(parents=True, exist_ok=True)
        parts = dict(_plan_parts(parts_directory, sample_count, batch_size))
        assigned_parts = set(
            [part for part in parts if not part.exists()][context.rank :: context.world_size]
        )
        context.wait_for_ranks()
        logger = ProgressLogger(
            report if context.is_rank_zero else lambda line: None, 0, len(assigned_parts), "samples"
        )
        completed_count = 0
        for part, row_count in parts.items():
            batch = list(islice(requests, row_count))
            if part in assigned_parts:
                write_atomically(part, "".join(_sample_batch(batch, network, checkpoint, settings)))
                completed_count += 1
                logger.advance(completed_count, len(batch) * context.world_size, "batches")
        context.wait_for_ranks()
        if context.is_rank_zero:
            _concatenate_parts(parts, out)
            shutil.rmtree(parts_directory)
            report(f"Wrote {sample_count:,} samples to {out}")
        context.wait_for_ranks()
    return sample_count


def _plan_parts(directory: Path, sample_count: int, batch_size: int) -> Iterator[tuple[Path, int]]:
    """Yield each part file and its row count: existing files, and new ones for the gaps."""
    finished = sorted(
        tuple(map(int, file.stem.split("-"))) for file in directory.glob("[0-9]*.jsonl")
    )
    next_row = 0
    for start, stop in (*finished, (sample_count, sample_count)):
        boundaries = [*range(next_row, start, batch_size), start, stop]
        yield from ((directory / f"{a}-{b}.jsonl", b - a) for a, b in pairwise(boundaries) if a < b)
        next_row = stop


def _validate_arguments(
    checkpoint: Checkpoint, problems: Dataset, settings: Sampling, output_path: Path
) -> None:
    max_tokens = checkpoint.metadata.shape.decoder_tokens
    if (settings.max_tokens or 0) > max_tokens:
        raise InputError(
            f"--max-tokens is {settings.max_tokens}, and the model writes {max_tokens}"
        )
    if output_path.is_dir():
        raise InputError(f"{output_path} is a directory; --out must name a file")
    if output_path.resolve() in (
        Path(resolve_dataset(problems)).resolve(),
        checkpoint.path.resolve(),
    ):
        raise InputError(
            f"{output_path} is an input, and would be overwritten: choose another --out"
        )


def _load_statements(problems: Dataset, settings: Sampling) -> dict[str, str]:
    """Return statements by problem name. Sampling never reads a problem's tags or rating."""
    index = ProblemIndex(problems, settings.split)
    task_ids = settings.problem or [problem.name for problem in index.problems]
    names = {index.problems[index.find_index(task_id)].name for task_id in task_ids}
    selected_problems = load_problems(problems, index.split, names=names, solutions=False)
    statements = {problem.name: problem.description for problem in selected_problems}
    for name, statement in statements.items():
        if not statement.strip():
            raise InputError(f"{problems}: {name!r} has no description to sample from")
    return statements


def _generate_requests(
    statements: dict[str, str], checkpoint_metadata: CheckpointMetadata, settings: Sampling
) -> Iterator[_SampleRequest]:
    """Yield the requests. A problem's random values depend only on its name and the seed."""
    defaults = [Language.CPP, Language.PYTHON3]
    trained = [Language(name) for name in checkpoint_metadata.data.languages]
    languages = parse_choices(Language, "--languages", settings.languages)
    languages = (
        languages
        or [language for language in defaults if language in trained]
        or trained
        or defaults
    )
    for name, statement in statements.items():
        rng = random.Random(f"{settings.seed} {name}")
        for start in range(0, settings.samples, settings.per_prompt):
            if checkpoint_metadata.plan.task == TrainingTask.INPUTS:
                metadata, prompt = None, format_input_prompt(statement)
            else:
                metadata = _sample_metadata(checkpoint_metadata, languages, rng)
                prompt = format_solution_prompt(
                    statement, metadata, checkpoint_metadata.plan.features
                )
            for _ in range(min(settings.per_prompt, settings.samples - start)):
                yield _SampleRequest(name, prompt, metadata, rng.getrandbits(64))


def _sample_metadata(
    checkpoint_metadata: CheckpointMetadata, languages: Sequence[Language], rng: random.Random
) -> PromptMetadata:
    """Sample prompt metadata, without ratings or tags if the training data had none."""
    language = rng.choice(languages)
    if Feature.METADATA not in checkpoint_metadata.plan.features:
        return PromptMetadata(language)
    rating = rng.choice(RATINGS) if checkpoint_metadata.data.rated else 0
    return PromptMetadata(language, rating, rng.choice(checkpoint_metadata.data.tags or [""]))


def _estimate_batch_size(network: Network) -> int:
    """Return the row count whose keys and values fill half of the memory left by the weights."""
    weight, shape = network.head.weight, network.shape
    if not weight.is_cuda:
        return _CPU_BATCH_SIZE
    total_bytes = torch.cuda.get_device_properties(weight.device).total_memory
    free_bytes = total_bytes - sum(parameter.nbytes for parameter in network.parameters())
    values_per_token = 2 * (shape.decoder_blocks * shape.key_heads * shape.head_size + shape.width)
    bytes_per_row = (
        values_per_token * (shape.encoder_tokens + shape.decoder_tokens) * weight.itemsize
    )
    return max(1, min(_MAX_GPU_BATCH_SIZE, int(free_bytes) // 2 // bytes_per_row))


def _sample_batch(
    batch: Sequence[_SampleRequest], network: Network, checkpoint: Checkpoint, settings: Sampling
) -> Iterator[str]:
    requests_by_prompt: defaultdict[str, list[_SampleRequest]] = defaultdict(list)
    for request in batch:
        requests_by_prompt[request.prompt].append(request)
    rows = [request for group in requests_by_prompt.values() for request in group]
    shape, tokenizer = network.shape, checkpoint.tokenizer
    prompts = [[START, *encode_prompt(prompt, tokenizer, shape)] for prompt in requests_by_prompt]
    max_tokens = settings.max_tokens or shape.decoder_tokens
    uniforms = np.stack(
        [np.random.default_rng(row.seed).random(max_tokens, np.float32) for row in rows]
    )
    temperature = settings.temperature
    if temperature is None:
        temperature = checkpoint.metadata.plan.sampling_temperature
    counts = [len(group) for group in requests_by_prompt.values()]
    samples = generate_tokens(network, prompts, counts, torch.from_numpy(uniforms), temperature)
    tokens_by_request = dict(zip(rows, samples, strict=True))
    # Keep the request order, so that a problem's first n samples are unbiased.
    return (_format_row(request, tokens_by_request[request], tokenizer) for request in batch)


def _format_row(request: _SampleRequest, tokens: Sequence[int], tokenizer: Tokenizer) -> str:
    text, metadata = tokenizer.decode(tokens), request.metadata
    row: dict[str, object] = {"task_id": request.task_id}
    if metadata:
        row.update(
            completion=text, language=metadata.language, rating=metadata.rating, tags=metadata.tags
        )
    else:
        row.update(input=text or "\n")
    return json.dumps(row | {"finish_reason": "stop" if tokens[-1] == END else "length"}) + "\n"


def _concatenate_parts(parts: Iterable[Path], output_path: Path) -> None:
    with replace_atomically(output_path) as temporary_path, temporary_path.open("wb") as file:
        for part in parts:
            file.write(part.read_bytes())
