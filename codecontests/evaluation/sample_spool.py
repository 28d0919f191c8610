"""Validated samples in a temporary file, so that memory does not grow with their number."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import IO

from codecontests.formats.code_extraction import ExtractionFailure, ParsedReply
from codecontests.formats.samples import Sample, SamplesHash
from judge import Language, Program


@dataclass
class SampleSpool:
    file: IO[str]
    sample_counts: Counter[int] = field(default_factory=Counter)
    languages: set[Language] = field(default_factory=set)
    usage: dict[int, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    sequential: bool = False
    hash: SamplesHash = field(default_factory=SamplesHash)

    def extend(self, samples: Iterable[Sample]) -> None:
        for sample in samples:
            self._add_sample(sample)
        self.file.flush()

    def _add_sample(self, sample: Sample) -> None:
        program = sample.reply.program
        self.hash.add(sample)
        self.sample_counts[sample.problem] += 1
        self.sequential |= sample.sequential
        if sample.usage:
            self.usage[sample.problem].update(sample.usage)
        if program:
            self.languages.add(program.language)
        code = program and (program.source, program.language)
        row = (sample.task_id, sample.problem, code, sample.reply.failure, sample.request_error)
        self.file.write(json.dumps(row) + "\n")

    def __iter__(self) -> Iterator[Sample]:
        self.file.seek(0)
        for task_id, problem, code, flaw, request_error in map(json.loads, self.file):
            program = code and Program(code[0], Language(code[1]))
            reply = ParsedReply(program, flaw and ExtractionFailure(flaw))
            yield Sample(task_id, problem, reply, request_error=request_error)
