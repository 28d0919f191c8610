"""Warnings and notes that qualify a run's scores."""

from codecontests.formats.results import REDUNDANT, RunSummary, Scores


def format_usage(scores: Scores) -> str:
    """Format the calls and tokens per sample; empty if the samples have no usage fields."""
    usage = scores.usage_per_sample
    tokens = usage.get("prompt_tokens", 0) + usage.get("completion_tokens", 0)
    return f"Per sample: {usage.get('calls', 0):.1f} calls, {tokens:,.0f} tokens." if usage else ""


def describe_suite(run: RunSummary) -> str:
    package_count = sum(problem.package is not None for problem in run.problems)
    packages = f", with a bundled package for {package_count:,} problems" if package_count else ""
    time_factor = f" Time limits × {run.time_factor:g}." if run.time_factor != 1 else ""
    if run.machine_factor != 1:
        time_factor += f" Packages' time limits × {run.machine_factor:g} for this machine's speed."
    return f"Suite: {run.suite}{packages}.{time_factor}"


def collect_warnings(run: RunSummary) -> list[str]:
    counts = run.counts
    attempted = [problem for problem in run.problems if problem.samples]
    counts_by_message = {
        "Samples on which the judge or a checker failed, left out of every score "
        "(run again to retry them)": counts["judge_errors"],
        "Failed requests, left out of every score (send them again)": counts.get("failed_requests"),
        "Problems that are not judgeable, such as interactive ones with no interactor "
        "(see --checkers)": sum(bool(problem.not_judgeable) for problem in run.problems),
        "Attempted problems with several answers and no checker, where a right program may "
        "not pass": sum(problem.several_answers for problem in attempted),
        "Undecided samples, which count as solved only in the upper bounds": counts.get(
            "undecided"
        ),
        "Stored tests excluded as truncated or invalid": sum(
            count
            for problem in attempted
            for reason, count in problem.excluded_tests.items()
            if reason != REDUNDANT
        ),
        "Attempted problems with weak tests, where a wrong program may pass": sum(
            bool(problem.weak_tests) for problem in attempted
        ),
        "Replies with no program, counted as failures": counts["empty"],
        "Replies cut off, counted as failures": counts["cut_off"],
    }
    warnings = [f"{message}: {count:,}." for message, count in counts_by_message.items() if count]
    if run.sequential:
        warnings.append(
            "Attempts stopped at the first success, so pass@k counts the first k of them."
        )
    return warnings + [f"No {metric}: {reason}." for metric, reason in run.refused.items()]
