"""Build, audit and score the bundled example."""

from dataclasses import dataclass
from pathlib import Path

import codecontests
from beam_jobs.build import build
from beam_jobs.pipeline_run import RunnerOptions
from codecontests.auditing.runner import AuditSettings, audit
from codecontests.auditing.summary import AuditSummary
from codecontests.evaluation.runner import Settings, evaluate
from codecontests.formats.manifest import Manifest
from codecontests.formats.recipe import load_recipe
from codecontests.formats.results import RunSummary

EXAMPLE = Path(codecontests.__file__).with_name("example")
DATASET, AUDIT, SCORES = "dataset", "audit", "scores"


@dataclass(frozen=True, slots=True)
class DemoResult:
    manifest: Manifest
    audit: AuditSummary
    summary: RunSummary


def demo(out: Path, workers: int | None = None) -> DemoResult:
    """Run the three jobs, each into its own directory under `out`."""
    dataset = out / DATASET
    manifest = build(load_recipe(EXAMPLE / "recipe.toml"), dataset, RunnerOptions(workers)).manifest
    audit_summary = audit(dataset, out / AUDIT, AuditSettings(workers=workers))
    settings = Settings(k=(1, 4), n=(1,), workers=workers)
    summary = evaluate(EXAMPLE / "samples.jsonl", dataset, out / SCORES, settings)
    return DemoResult(manifest, audit_summary, summary)
