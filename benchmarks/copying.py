"""Time the search for copied passages against direct use of the same suffix-array library.

    python benchmarks/copying.py DIRECTORY... --megabytes N [--held-out N] [--alone]

The programs are model samples from the corpus. The training text is every source file under the
directories, shuffled. Where `--megabytes` asks for more than they hold, they are repeated with two
pairs of letters swapped in each round, so that it is new text but still like code.
"""

import argparse
import json
import os
import resource
import string
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random

from pydivsufsort import divsufsort, sa_search

from codecontests.analysis.training_overlap import _remove_whitespace, find_longest_matches


def search_suffix_array(programs: list[str], training: list[str]) -> list[int]:
    """Sort the training text, then grow each program's best match by binary searches."""
    text = b" ".join(map(_remove_whitespace, training))
    suffixes, lengths = divsufsort(text), []
    for program in map(_remove_whitespace, programs):
        start = best = 0
        while start + best < len(program):
            if sa_search(text, suffixes, program[start : start + best + 1])[0]:
                best += 1
            else:
                start += 1
        lengths.append(best)
    return lengths


def search_with_filter(programs: list[str], training: list[str]) -> list[int]:
    return [match.length for match in find_longest_matches(programs, lambda: training)]


def generate_training_texts(sources: list[str], byte_count: float) -> Iterator[str]:
    for round_index in count():
        letters = Random(round_index).sample(string.ascii_lowercase, 4 if round_index else 0)
        swaps = str.maketrans("".join(letters), "".join(reversed(letters)))
        for source in sources:
            byte_count -= len(source)
            if byte_count < 0:
                return
            yield source.translate(swaps) if round_index else source


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directories", type=Path, nargs="+")
    parser.add_argument("--held-out", type=int, help="search for this many of the files instead")
    parser.add_argument("--megabytes", type=float, required=True)
    parser.add_argument("--alone", action="store_true", help="stream, and skip the baseline")
    arguments = parser.parse_args()
    corpus = Path(os.environ["CODECONTESTS_CORPUS"])
    lines = (corpus / "contests/model-samples.jsonl").read_text().splitlines()
    programs = [json.loads(line)["completion"] for line in lines]
    files = sorted(file for directory in arguments.directories for file in directory.rglob("*.*"))
    Random(0).shuffle(files)
    sources = [file.read_bytes().decode("ascii", "ignore") for file in files if file.is_file()]
    if arguments.held_out:
        programs, sources = sources[: arguments.held_out], sources[arguments.held_out :]
    byte_count = arguments.megabytes * 1e6
    print(f"{len(programs)} programs; {sum(map(len, sources)) / 1e6:.0f} MB of distinct files")
    if arguments.alone:
        start_time = time.process_time()
        find_longest_matches(programs, lambda: generate_training_texts(sources, byte_count))
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{time.process_time() - start_time:.1f} CPU s, peak {peak:.0f} MiB")
        return
    training, results = list(generate_training_texts(sources, byte_count)), []
    for search in (search_with_filter, search_suffix_array):
        start_time = time.process_time()
        results.append(search(programs, training))
        print(f"{search.__name__}: {time.process_time() - start_time:.2f} CPU s")
    print(f"lengths that differ: {sum(a != b for a, b in zip(*results, strict=True))}")


if __name__ == "__main__":
    main()
