import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from codecontests.cli import options
from codecontests.cli.options import whole_numbers


def command(
    runs: Annotated[list[Path], Argument(help="Directories from evaluate, or tables of counts.")],
    k: options.Ks = "",
    n: options.Ns = "",
    ensemble: Annotated[bool, Option("--ensemble", help="Pool the runs' samples.")] = False,
    models: Annotated[
        bool, Option("--models", help="Average the runs as separately trained copies of a model.")
    ] = False,
    as_json: Annotated[bool, Option("--json", help="Print JSON in place of tables.")] = False,
) -> None:
    """Score finished runs, and compare the first with each other one."""
    from codecontests.evaluation.run_comparison import score
    from codecontests.report.formatting import sanitize_text
    from codecontests.report.terminal import print_estimates, print_scores

    k_values, n_values = whole_numbers("-k", k), whole_numbers("-n", n)
    comparison = score(*runs, k=k_values, n=n_values, ensemble=ensemble, models=models)
    if as_json:
        print(json.dumps(asdict(comparison), indent=1))
        return
    for name, scores in comparison.runs.items():
        print(sanitize_text(name))
        print_scores(scores)
    for name, differences in comparison.differences.items():
        print(sanitize_text(name))
        print_estimates("Paired difference", "95% over problems", differences)
    if models:
        print_estimates("Mean of the models", "95% over models and samples", comparison.over_models)
    for warning in comparison.cautions:
        print(sanitize_text(warning))
