"""Judge a problem's wrong programs, and count the tests that reject them."""

from collections import Counter
from dataclasses import replace

from codecontests.authoring.context import BuildContext, NamedTest
from codecontests.authoring.outcomes import has_failed, judge_until_failure
from codecontests.formats.problem_package import EXAMPLE_GROUP, LanguageLimits, PackageTest
from codecontests.grading.machine_speed import get_machine_factor
from codecontests.grading.package_tests import apply_limits, convert_test
from judge import Language, Program, Verdict


def judge_rejected_programs(
    build: BuildContext,
    submissions: list[Program],
    examples: list[NamedTest],
    package_tests: list[PackageTest],
    hidden: list[NamedTest],
    limits: dict[Language, LanguageLimits],
) -> Counter[str]:
    """How many wrong programs fail first on each test. Stored tests come last."""
    own_tests = [(test.name, convert_test(test)) for test in package_tests]
    own_examples = [test for test in own_tests if test[0].startswith(f"{EXAMPLE_GROUP}/")]
    own_tests = [test for test in own_tests if test not in own_examples]
    examples = examples + own_examples
    rejections: Counter[str] = Counter()
    for program in [*submissions, *build.get_solutions("rejected")]:
        own_limits = apply_limits(
            build.rules.limits, program.language, limits, build.package.metadata
        )
        rules = replace(build.rules, limits=own_limits.scale_time(get_machine_factor()))
        tests = examples + own_tests + hidden
        outcomes = judge_until_failure(program, [t for _, t in tests], rules, build.judge)
        if not has_failed(outcomes):
            tests += build.select_stored_tests("generated", build.problem.generated_tests)
            outcomes = judge_until_failure(program, [t for _, t in tests], rules, build.judge)
        if outcomes[-1].verdict is Verdict.JUDGE_ERROR:
            name, detail = tests[len(outcomes) - 1][0], " ".join(outcomes[-1].detail.split())
            build.report_disagreement(program, f"gets judge_error on {name} ({detail})")
            continue
        if has_failed(outcomes) and len(outcomes) <= len(examples):
            continue
        build.report.counts["rejected"] += 1
        if not has_failed(outcomes):
            slowest = max(outcome.cpu_seconds for outcome in outcomes)
            build.report_disagreement(
                program, f"labelled rejected, but passes in {slowest:.2f} s at most"
            )
            continue
        name, test = tests[len(outcomes) - 1]
        rejections[name] += 1
        build.report.rejections_by_group[name.partition("/")[0]] += 1
        if len(outcomes) > len(examples) + len(own_tests):
            build.report_disagreement(
                program, f"only stored test {name} rejects it: {test.input!r:.150}"
            )
    return rejections
