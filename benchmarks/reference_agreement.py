"""Compare our verdicts on the corpus's model samples with those of the judges they came with.

python benchmarks/reference_agreement.py contests OUT     # DeepMind's tester, --compare paper
python benchmarks/reference_agreement.py xcodeeval OUT    # xCodeEval's own judge
"""

import argparse
import json
import os
from collections import Counter
from pathlib import Path

from codecontests import Settings, evaluate

REFERENCE_FIELDS = {"contests": "reference_passed", "xcodeeval": "peer_passed"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=REFERENCE_FIELDS)
    parser.add_argument("out", type=Path)
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    directory = Path(os.environ["CODECONTESTS_CORPUS"], arguments.part)
    samples = directory / "model-samples.jsonl"
    settings = Settings(paper=arguments.part == "contests", workers=arguments.workers)
    evaluate(samples, directory / "problems.parquet", arguments.out, settings)

    agreed, total = Counter(), Counter()
    with samples.open() as samples_file, (arguments.out / "results.jsonl").open() as results_file:
        pairs = zip(map(json.loads, samples_file), map(json.loads, results_file), strict=True)
        for line_number, (sample, result) in enumerate(pairs, 1):
            agrees = sample[REFERENCE_FIELDS[arguments.part]] == result["passed"]
            groups = ["all", sample["language"]]
            groups += ["time limits aside"] if result["verdict"] != "time_limit" else []
            total.update(groups)
            agreed.update(groups if agrees else [])
            if not agrees:
                cause = " ".join(result["detail"].split())[-90:]
                note = " (several answers)" if result["several_answers"] else ""
                location = f"{line_number}: {result['problem']}{note}, {result['language']}"
                print(f"{location}: {result['verdict']} on test {result['failed_test']}: {cause}")
    for group, count in total.items():
        print(f"{group}: {agreed[group]} of {count} agree ({agreed[group] / count:.1%})")


if __name__ == "__main__":
    main()
