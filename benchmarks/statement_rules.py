"""Count the rules inferred from the archive's statements, and compare them with tags."""

import os
import re
from collections import Counter
from pathlib import Path

from codecontests import load_problems
from codecontests.scoring.rules import has_several_answers, is_interactive, resolve_comparison
from codecontests.scoring.statement_rules import parse_tolerance


def main() -> None:
    counts = Counter()
    for problem in load_problems(
        Path(os.environ["CODECONTESTS_CORPUS"], "archive/problems.parquet")
    ):
        counts["problems"] += 1
        counts["several answers"] += has_several_answers(problem)
        comparison = resolve_comparison(problem)
        counts[f"case {comparison.case}"] += 1
        counts["absolute error only"] += not comparison.relative
        detected, tagged = is_interactive(problem), "interactive" in problem.cf_tags
        counts[f"interactive by statement {detected}, by tag {tagged}"] += 1
        if detected != tagged:
            print(f"{problem.name}: interactive by statement {detected}, by tag {tagged}")
        if any(re.search(r"\d\.\d", test.output) for test in problem.tests):
            has_tolerance = parse_tolerance(problem.description) is not None
            counts[f"decimal answers, tolerance stated {has_tolerance}"] += 1
            if not has_tolerance and re.search(r"10\^\W*-\d", problem.description):
                print(f"{problem.name}: has a negative power of ten, not read as its tolerance")
    for name, count in sorted(counts.items()):
        print(f"{name}: {count:,}")


if __name__ == "__main__":
    main()
