from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from codecontests.cli import options
from codecontests.errors import require_extra

if TYPE_CHECKING:
    from codecontests.formats.manifest import Manifest

Locations = list[str] | None


def _create_source_option(description: str) -> object:
    return typer.Option(metavar="PATH", help=f"{description} May be repeated.")


def command(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The directory to write.")],
    recipe: Annotated[
        Path | None, typer.Argument(metavar="[RECIPE.toml]", help="Options override its keys.")
    ] = None,
    codeforces: Annotated[
        Locations, _create_source_option("A snapshot, or a directory of saved pages.")
    ] = None,
    codenet: Annotated[
        Locations, _create_source_option("Project CodeNet, as a directory or archives.")
    ] = None,
    description2code: Annotated[
        Locations, _create_source_option("A directory or an archive.")
    ] = None,
    dataset: Annotated[
        Locations, _create_source_option("A CodeContests file, directory or hub id.")
    ] = None,
    open_r1: Annotated[
        Locations, _create_source_option("open-r1/codeforces, with its submissions.")
    ] = None,
    apps: Annotated[Locations, _create_source_option("APPS.")] = None,
    codecontests_plus: Annotated[Locations, _create_source_option("CodeContests+.")] = None,
    kattis: Annotated[Locations, _create_source_option("Kattis problem packages.")] = None,
    train_until: Annotated[
        str | None, typer.Option(metavar="DATE", help="Last day of train. [default: 2021-07-14]")
    ] = None,
    valid_until: Annotated[
        str | None, typer.Option(metavar="DATE", help="Last day of valid. [default: 2021-09-20]")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="[default: 0]")] = None,
    method: Annotated[str | None, typer.Option(help="How to make tests: model or paper.")] = None,
    tests: Annotated[
        int | None, typer.Option(help="Tests to generate for each problem. [default: 200]")
    ] = None,
    execute: Annotated[
        bool | None, typer.Option(help="Clean by running the submissions. [default: on]")
    ] = None,
    max_submissions: Annotated[
        int | None, typer.Option(help="The maximum kept for each problem, language and verdict.")
    ] = None,
    workers: options.Workers = None,
    beam: options.Beam = None,
    work: options.Work = None,
) -> None:
    """Build a data set from its sources. Running it again resumes, or updates what changed."""
    require_extra("build")
    from beam_jobs.build import build
    from beam_jobs.pipeline_run import RunnerOptions
    from codecontests.formats.recipe import load_recipe

    sources = {
        "codeforces": codeforces,
        "codenet": codenet,
        "description2code": description2code,
        "dataset": dataset,
        "open_r1": open_r1,
        "apps": apps,
        "codecontests_plus": codecontests_plus,
        "kattis": kattis,
    }
    resolved_recipe = load_recipe(
        recipe,
        sources={kind: locations for kind, locations in sources.items() if locations},
        seed=seed,
        splits={"train_until": train_until, "valid_until": valid_until},
        cleaning={"execute": execute, "max_submissions": max_submissions},
        tests={"method": method, "count": tests},
    )
    _print_manifest(
        build(resolved_recipe, out, RunnerOptions(workers, beam or (), work)).manifest, out
    )


def _print_manifest(manifest: Manifest, out: Path) -> None:
    from codecontests.formats.dataset_card import TABLE_1_HEADINGS, format_table_1
    from codecontests.report.terminal import print_table

    print_table(TABLE_1_HEADINGS, format_table_1(manifest))
    generated_count = sum(counts["with_generated_tests"] for counts in manifest.splits.values())
    print(f"Wrote {out}. Problems with generated tests: {generated_count:,}.")
    if "test" not in manifest.splits:
        last_day = manifest.origin.recipe["splits"]["valid_until"]
        print(f"There is no test split: no problem dated after {last_day} is left.")
    if undated := manifest.splits.get("undated"):
        print(
            f"Problems with no date, which cannot enter valid or test: {undated['problems']:,}. "
            "Add a source that dates them: --codeforces, --open-r1 or --codenet."
        )
    if manifest.dropped:
        drop_counts = (
            f"{kind}s {sum(counts.values()):,}" for kind, counts in manifest.dropped.items()
        )
        print(f"Dropped: {', '.join(drop_counts)}. See {out / 'dropped.jsonl'}.")
