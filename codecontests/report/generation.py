"""Print the statistics of test generation for a data set."""

from collections import Counter

from codecontests.formats.manifest import Manifest
from codecontests.report.terminal import print_table


def print_generation_statistics(manifest: Manifest) -> None:
    records = list(manifest.origin.notes["generate"].values())
    problem_count = sum(counts["problems"] for counts in manifest.splits.values())
    stop_reasons = Counter(record["stopped"] for record in records if not record["added"])
    stop_reasons["no_submissions"] = problem_count - len(records)
    sources = Counter(record["inputs_from"] for record in records if record["added"])
    counts = {
        "Tests added": sum(record["added"] for record in records),
        "Invalid tests set aside": sum(sum(record["set_aside"].values()) for record in records),
        **{f"Problems with new tests, from {name}": count for name, count in sources.items()},
        **{f"Problems with none: {reason}": count for reason, count in (+stop_reasons).items()},
        "Problems stopped by the CPU budget": sum(
            record["stopped"] == "cpu_budget" for record in records
        ),
        "Problems with several answers": sum(record["several_answers"] for record in records),
        "Correct solutions outvoted": sum(len(record["outvoted"]) for record in records),
    }
    print_table(
        ("", "Count"), [(label.replace("_", " "), f"{count:,}") for label, count in counts.items()]
    )
