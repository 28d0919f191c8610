"""Time reading, merging and splitting on a synthetic CodeNet, and project the full one.

    python benchmarks/build_scale.py SCRATCH --submissions 100000 1000000

Each size is written once to SCRATCH as a .tar.gz in CodeNet's layout, then built by the command
line from nothing, without running any program. Memory is the sum over the build's processes.
"""

import argparse
import gzip
import random
import resource
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

CODENET_SUBMISSION_COUNT = 13_916_868
SUBMISSIONS_PER_PROBLEM = 1_000
RECIPE = "splits = {min_tests = 0, min_outputs = 0}\ncleaning.execute = false\ntests.count = 0\n"
HEADER = "submission_id,problem_id,user_id,date,language,original_language,filename_ext,status"
# Roughly CodeNet's proportions. The last is a language that the build excludes.
LANGUAGES = (
    [("C++", "C++14", "cpp")] * 12
    + [("Python", "Python3", "py")] * 5
    + [("Java", "JAVA", "java")] * 2
    + [("Ruby", "Ruby", "rb")]
)
STATUSES = ["Accepted"] * 6 + ["Wrong Answer"] * 3 + ["Runtime Error"]


def generate_files(submission_count: int) -> Iterator[tuple[str, str]]:
    """Programs average 700 bytes; 5% repeat another, and 4% of statements do."""
    generator = random.Random(0)
    words = [
        "".join(generator.choices("abcdefghijklmnop", k=generator.randint(3, 8)))
        for _ in range(5000)
    ]
    lines = [f"    {' '.join(generator.choices(words, k=4))} = {index};\n" for index in range(5000)]
    listing, statement = ["id,name,dataset,time_limit,memory_limit"], ""
    for index in range(submission_count // SUBMISSIONS_PER_PROBLEM):
        problem = f"p{index:05}"
        if index % 25 != 24:
            title = " ".join(generator.choices(words, k=2))
            statement = f"<p>{' '.join(generator.choices(words, k=200))}</p>" + "".join(
                f"<h2>Sample {part}</h2><pre>{generator.randrange(10**9)}\n</pre>"
                for part in ("Input", "Output")
            )
        listing.append(f"{problem},{title},AtCoder,2000,262144")
        yield f"problem_descriptions/{problem}.html", statement
        rows, source, start = [HEADER], "", generator.randrange(1_300_000_000, 1_660_000_000)
        for submission_index in range(SUBMISSIONS_PER_PROBLEM):
            if submission_index % 20 != 19:
                language, original, suffix = generator.choice(LANGUAGES)
                offset = generator.randrange(len(lines) - 40)
                source = f"{submission_index}\n" + "".join(
                    lines[offset : offset + generator.randint(2, 35)]
                )
            name, date = f"s{index:05}{submission_index:04}", start + submission_index * 10_000
            status = generator.choice(STATUSES)
            rows.append(f"{name},{problem},u1,{date},{language},{original},{suffix},{status}")
            yield f"data/{problem}/{language}/{name}.{suffix}", source
        yield f"metadata/{problem}.csv", "\n".join(rows)
    yield "metadata/problem_list.csv", "\n".join(listing)


def write_archive(path: Path, submission_count: int) -> None:
    """Headers are packed here because `tarfile` would take longer than the build."""
    partial_path = path.with_suffix(".part")
    with gzip.open(partial_path, "wb", compresslevel=1) as archive:
        for name, text in generate_files(submission_count):
            data = text.encode()
            prefix = f"Project_CodeNet/{name}".encode().ljust(100, b"\0")
            prefix += b"0000644\0" + b"0000000\0" * 2 + b"%011o\0" % len(data) + b"0" * 11 + b"\0"
            header = prefix + b"%06o\0 0" % (sum(prefix) + sum(b"        0"))
            archive.write(header.ljust(512, b"\0") + data + bytes(-len(data) % 512))
        archive.write(bytes(1024))
    partial_path.rename(path)


def measure_build(archive: Path, output_directory: Path) -> tuple[float, float, int]:
    """Wall seconds, CPU seconds and peak resident bytes."""
    shutil.rmtree(output_directory, ignore_errors=True)
    recipe = output_directory.with_suffix(".toml")
    recipe.write_text(RECIPE)
    command = [sys.executable, "-m", "codecontests", "build", recipe]
    flags = ["--codenet", archive, "--out", output_directory]
    before, start_time, peak_bytes = (
        resource.getrusage(resource.RUSAGE_CHILDREN),
        time.monotonic(),
        0,
    )
    build = psutil.Popen([*command, *flags], stdout=sys.stderr)
    while build.poll() is None:
        with suppress(psutil.NoSuchProcess):
            tree = [build, *build.children(recursive=True)]
            peak_bytes = max(peak_bytes, sum(process.memory_info().rss for process in tree))
        time.sleep(0.2)
    if build.returncode:
        raise subprocess.CalledProcessError(build.returncode, command)
    wall, after = time.monotonic() - start_time, resource.getrusage(resource.RUSAGE_CHILDREN)
    shutil.rmtree(output_directory)
    return wall, sum(after[:2]) - sum(before[:2]), peak_bytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scratch", type=Path)
    parser.add_argument("--submissions", type=int, nargs="+", default=[100_000, 1_000_000])
    parser.add_argument("--prepare", action="store_true", help="only write the archives")
    options = parser.parse_args()
    options.scratch.mkdir(parents=True, exist_ok=True)
    for count in options.submissions:
        archive = options.scratch / f"codenet-{count}.tar.gz"
        if not archive.exists():
            write_archive(archive, count)
        if not options.prepare:
            wall, cpu, peak = measure_build(archive, options.scratch / "built")
            print(
                f"{count:>9,} submissions: {wall:.1f} s, {count / wall:,.0f} a second, "
                f"{cpu:.1f} CPU s, {peak / 2**20:,.0f} MiB; "
                "at this rate all of CodeNet takes "
                f"{CODENET_SUBMISSION_COUNT / count * wall / 60:.0f} min"
            )


if __name__ == "__main__":
    main()
