"""Reading speed and memory on a synthetic CodeNet archive, in one process.

Members are shuffled across problems, the worst order for a streaming reader.
Usage: python benchmarks/codenet_reading.py SCRATCH [SUBMISSIONS]
"""

import gzip
import random
import resource
import sys
import tarfile
import tempfile
import time
from pathlib import Path

from codecontests.problem import Problem
from codecontests.sources import list_source, read_reference

SUBMISSIONS_PER_PROBLEM = 3_400  # CodeNet's mean
HEADER = "submission_id,date,language,original_language,status\n"


def generate_files(submission_count):
    problem_count = max(1, submission_count // SUBMISSIONS_PER_PROBLEM)
    for problem in range(problem_count):
        ids = range(problem, submission_count, problem_count)
        rows = "".join(f"s{id_:09},{1_500_000_000 + id_},C++,C++14,Accepted\n" for id_ in ids)
        yield f"metadata/p{problem:05}.csv", HEADER + rows
        yield f"problem_descriptions/p{problem:05}.html", f"<p>Problem {problem}.</p>"
    rng = random.Random(0)
    lines = [f"    total += value[{rng.random():.6f}] * {number};\n" for number in range(999)]
    for id_ in range(submission_count):
        yield f"data/p{id_ % problem_count:05}/C++/s{id_:09}.cpp", "".join(rng.choices(lines, k=30))


def write_archive(path, submission_count):
    with gzip.open(path, "wb", compresslevel=1) as archive:
        for name, text in generate_files(submission_count):
            entry = tarfile.TarInfo(f"Project_CodeNet/{name}")
            entry.size = len(text)
            archive.write(entry.tobuf() + text.encode() + bytes(-len(text) % 512))
        archive.write(bytes(1024))


def main(scratch, submission_count="100000"):
    with tempfile.TemporaryDirectory(dir=scratch) as directory:
        archive = Path(directory, "codenet.tar.gz")
        write_archive(archive, int(submission_count))
        start = time.process_time()
        listing = list_source("codenet", archive, Path(directory))
        listing_end = time.process_time()
        items = (item for reference in listing.references for item in read_reference(reference))
        solution_count = sum(len(item.solutions) for item in items if isinstance(item, Problem))
        end = time.process_time()
        size = sum(file.stat().st_size for file in Path(directory).rglob("*.sqlite"))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(
        f"{solution_count} submissions: list {listing_end - start:.1f} s, "
        f"read {end - listing_end:.1f} s of CPU"
    )
    print(
        f"{solution_count / (end - start):.0f} a second; "
        f"peak {peak:.0f} MiB; index {size >> 20} MiB"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
