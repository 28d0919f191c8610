"""Measure the recall of duplicate detection, and list its other merges.

    CODECONTESTS_CORPUS=... python benchmarks/duplicates.py WORK_DIRECTORY

The expected pairs have equal statements, examples or ids.
"""

import json
import os
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from codecontests.curation.duplicates import find_candidate_pairs, find_families
from codecontests.curation.signature import compute_signature
from codecontests.formats.dataset import load_problems
from codecontests.problem import Problem
from codecontests.sources import list_source, read_reference

type Pairs = set[tuple[int, int]]


def read_problems(corpus: Path, work_directory: Path) -> Iterator[tuple[str, Problem]]:
    """Yield each problem of the corpus with its origin."""
    for origin in ("archive", "xcodeeval"):
        for problem in load_problems(corpus / origin / "problems.parquet"):
            yield origin, problem
    for kind in ("codenet", "description2code", "codeforces"):
        for reference in list_source(kind, corpus / "sources" / kind, work_directory).references:
            for item in read_reference(reference):
                if isinstance(item, Problem):
                    yield kind, replace(item, solutions=(), incorrect_solutions=())


def remove_identifiers(problem: Problem) -> Problem:
    return replace(problem, name="page", aliases=(), cf_contest_id=0, cf_index="")


def find_equal_pairs(problems: dict[int, Problem], key: Callable[[Problem], Hashable]) -> Pairs:
    buckets = defaultdict(list)
    for index, problem in problems.items():
        if value := key(problem):
            buckets[value].append(index)
    return {pair for bucket in buckets.values() for pair in combinations(bucket, 2)}


def get_examples_key(problem: Problem) -> Hashable:
    return tuple((*test.input.split(), "", *test.output.split()) for test in problem.public_tests)


def get_statement_key(problem: Problem) -> Hashable:
    return len(problem.description) > 100 and "".join(problem.description.split())


def get_codeforces_id(problem: Problem) -> str:
    return f"{problem.cf_contest_id}{problem.cf_index}" if problem.cf_contest_id else ""


def main() -> None:
    corpus = Path(os.environ["CODECONTESTS_CORPUS"])
    origins, problems = zip(*read_problems(corpus, Path(sys.argv[1])), strict=True)

    def find_pairs_between(first: str, second: str, key: Callable[[Problem], Hashable]) -> Pairs:
        selected = {
            index: problem
            for index, problem in enumerate(problems)
            if origins[index] in (first, second)
        }
        return {
            (a, b)
            for a, b in find_equal_pairs(selected, key)
            if (origins[a], origins[b]) == (first, second)
        }

    start_time = time.process_time()
    # Saved pages are stripped of ids and titles, so that only their text can match.
    signatures = [
        compute_signature(remove_identifiers(problem) if origin == "codeforces" else problem)
        for origin, problem in zip(origins, problems, strict=True)
    ]
    families = find_families(signatures)
    print(f"{len(problems):,} problems in {time.process_time() - start_time:.1f} CPU s")
    pair_count = len(problems) * (len(problems) - 1) // 2
    print(f"compared {len(find_candidate_pairs(signatures)):,} of {pair_count:,} pairs")
    merged = {pair for family in families for group in family for pair in combinations(group, 2)}
    equal_statements = find_pairs_between("archive", "archive", get_statement_key)
    versions = {
        (a, b)
        for a, b in equal_statements
        if problems[a].cf_contest_id == problems[b].cf_contest_id
    }
    expected = {
        "xCodeEval and archive, equal examples": find_pairs_between(
            "archive", "xcodeeval", get_examples_key
        ),
        "CodeNet, equal statements": find_pairs_between("codenet", "codenet", get_statement_key),
        "two Codeforces contests, equal statements": equal_statements - versions,
        "saved page and archive, equal hidden id": find_pairs_between(
            "archive", "codeforces", get_codeforces_id
        ),
    }

    def print_pairs(label: str, pairs: Pairs) -> None:
        for a, b in sorted(pairs):
            print(f"  {label}: {problems[a].name} | {problems[b].name}")

    for title, pairs in expected.items():
        # A copy may match several versions, and must join one.
        copies, merged_copies = {b for _, b in pairs}, {b for _, b in pairs & merged}
        print(f"{title}: {len(merged_copies)} of {len(copies)} merged")
        print_pairs("not merged", {(a, b) for a, b in pairs if b not in merged_copies})
    family_of = {index: id(family) for family in families for group in family for index in group}
    kept_count = sum(family_of[a] == family_of[b] for a, b in versions - merged)
    print(f"versions with equal statements: {kept_count} of {len(versions)} apart, in one family")
    print_pairs("also merged", merged.difference(*expected.values()))

    rows = json.loads((corpus / "sources/codeforces/shared-problems.json").read_text())["result"]
    shared = {frozenset((row["id"], other["id"])) for row in rows for other in row["shared"]}
    indices_by_id = {
        get_codeforces_id(problem): index
        for index, problem in enumerate(problems)
        if origins[index] == "archive"
    }
    listed = {
        tuple(sorted(map(indices_by_id.get, ids))) for ids in shared if ids <= indices_by_id.keys()
    }
    print(f"shared-problems.json, both in the archive: {len(listed & merged)} of {len(listed)}")
    print_pairs("not merged", listed - merged)


if __name__ == "__main__":
    main()
