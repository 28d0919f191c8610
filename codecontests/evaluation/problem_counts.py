"""Convert cached records to result lines, and count the results of each problem."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from codecontests.execution.verdict_cache import Record
from codecontests.formats.code_extraction import ExtractionFailure
from codecontests.formats.results import FAILED_REQUEST, USAGE, ProblemCounts, SampleResult
from codecontests.formats.samples import Sample
from codecontests.grading.prepared_problem import PreparedProblem, get_passed
from codecontests.problem import Problem
from codecontests.scoring.scores import is_scored
from judge import Verdict

_CUT_OFF = "the reply was cut off"


def create_counts(problem: Problem) -> ProblemCounts:
    date = problem.date.date().isoformat() if problem.date else None
    return ProblemCounts(problem.name, rating=problem.cf_rating, tags=problem.cf_tags, date=date)


def create_attempted_counts(prepared: PreparedProblem) -> ProblemCounts:
    """Zero counts, with the hash of the problem's suite and the suite's known weaknesses."""
    return replace(
        create_counts(prepared.problem),
        several_answers=prepared.several_answers,
        weak_tests=prepared.weak_tests,
        not_judgeable=prepared.not_judgeable,
        judged_on=prepared.key.hex(),
        package=prepared.package.name if prepared.package else None,
        excluded_tests=dict(prepared.excluded_tests),
    )


def create_result(sample: Sample, record: Record, counts: ProblemCounts) -> SampleResult:
    verdict, program = record["verdict"], sample.reply.program
    is_judged, passed = verdict != Verdict.JUDGE_ERROR, verdict == Verdict.ACCEPTED
    is_cut_off = is_judged and program is None and sample.reply.failure is ExtractionFailure.CUT_OFF
    failure = FAILED_REQUEST if sample.request_error else sample.reply.failure
    return SampleResult(
        task_id=sample.task_id,
        problem=counts.name,
        language=program.language if program else None,
        verdict=verdict,
        passed=get_passed(verdict),
        passed_examples=record.get("passed_examples", False) if is_judged else None,
        failed_test=record.get("failed_test"),
        cpu_seconds=record.get("cpu_seconds", 0.0),
        memory_bytes=record.get("memory_bytes", 0),
        detail=_CUT_OFF if is_cut_off else record["detail"],
        reply=None if passed or verdict == Verdict.UNDECIDED else failure,
        several_answers=counts.several_answers,
    )


def count_result(counts: ProblemCounts, result: SampleResult) -> None:
    counts.verdicts[result.verdict] = counts.verdicts.get(result.verdict, 0) + 1
    is_judged = result.verdict != Verdict.JUDGE_ERROR
    if result.reply and (is_judged or result.reply == FAILED_REQUEST):
        counts.replies[result.reply] = counts.replies.get(result.reply, 0) + 1
    if not is_judged:
        return
    counts.samples += 1
    counts.pass_examples += bool(result.passed_examples)
    counts.correct += bool(result.passed)
    if result.passed and counts.first_correct is None:
        counts.first_correct = counts.samples
    if result.verdict == Verdict.UNDECIDED and counts.first_undecided is None:
        counts.first_undecided = counts.samples


def compute_totals(problem_counts: Sequence[ProblemCounts]) -> dict[str, int]:
    def count_unjudged(not_judgeable: bool) -> int:
        return sum(
            counts.verdicts.get(Verdict.JUDGE_ERROR, 0) - counts.replies.get(FAILED_REQUEST, 0)
            for counts in problem_counts
            if bool(counts.not_judgeable) == not_judgeable
        )

    verdicts = sum((Counter(counts.verdicts) for counts in problem_counts), Counter[str]())
    judged_count = sum(counts.samples for counts in problem_counts)
    return {
        "problems": sum(map(is_scored, problem_counts)),
        "attempted": sum(counts.samples > 0 for counts in problem_counts),
        "solved": sum(counts.correct > 0 for counts in problem_counts),
        "samples": judged_count + verdicts[Verdict.JUDGE_ERROR],
        "judged": judged_count,
        "compiled": judged_count - verdicts[Verdict.COMPILE_ERROR],
        "passed_examples": sum(counts.pass_examples for counts in problem_counts),
        "passed": sum(counts.correct for counts in problem_counts),
        **{
            flaw.value: sum(counts.replies.get(flaw, 0) for counts in problem_counts)
            for flaw in ExtractionFailure
        },
        **{key: sum(counts.usage.get(key, 0) for counts in problem_counts) for key in USAGE},
        "undecided": verdicts[Verdict.UNDECIDED],
        "excluded_tests": sum(sum(counts.excluded_tests.values()) for counts in problem_counts),
        "not_judgeable": count_unjudged(True),
        "judge_errors": count_unjudged(False),
        "failed_requests": sum(counts.replies.get(FAILED_REQUEST, 0) for counts in problem_counts),
    }
