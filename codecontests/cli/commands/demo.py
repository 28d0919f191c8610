from pathlib import Path
from typing import Annotated

from typer import Option

from codecontests.cli import options
from codecontests.errors import require_extra
from judge import JudgeError


def command(
    out: Annotated[Path, Option(metavar="DIR", help="The directory to write.")] = Path("out/demo"),
    workers: options.Workers = None,
) -> None:
    """Build, audit and score the bundled example, offline."""
    require_extra("build")
    from beam_jobs.demo import AUDIT, DATASET, EXAMPLE, SCORES, demo
    from codecontests.auditing.report import print_audit
    from codecontests.auditing.runner import PAGE
    from codecontests.formats.dataset_card import TABLE_1_HEADINGS, format_table_1
    from codecontests.formats.results import REPORT, RESULTS
    from codecontests.report.terminal import print_summary, print_table

    result = demo(out, workers)
    print(f"1. Built {out / DATASET} from {EXAMPLE}\n")
    print_table(TABLE_1_HEADINGS, format_table_1(result.manifest))
    print(f"\n2. Audited its tests: {out / AUDIT / PAGE}\n")
    print_audit(result.audit)
    print(f"\n3. Scored the example's samples on it: {out / SCORES / REPORT}\n")
    print_summary(result.summary)
    if error_count := result.summary.counts["judge_errors"]:
        raise JudgeError(f"{error_count} samples got no verdict; see {out / SCORES / RESULTS}")
