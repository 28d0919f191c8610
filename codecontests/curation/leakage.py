"""The leakage check. It reads the written rows, independently of the split assignment."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime

from pydantic import BaseModel

from codecontests.curation.duplicates import find_links
from codecontests.curation.merging import get_publication_bound
from codecontests.curation.signature import Signature, compute_signature
from codecontests.curation.splits import PublicationDate
from codecontests.errors import InputError
from codecontests.formats.splits import SCORED_SPLITS, TRAIN, Cutoffs
from codecontests.problem import Problem

_MAX_REPORTED_LEAKS = 10


class LeakError(InputError):
    """Data leaks between splits, so the data set is not published."""


class RowMetadata(BaseModel):
    """The fields of one row that the leakage check needs."""

    signature: Signature
    last_submission: datetime | None
    """`datetime.max` if some submission has neither a date nor a bound."""


def extract_metadata(problem: Problem) -> RowMetadata:
    dates = map(get_publication_bound, problem.solutions + problem.incorrect_solutions)
    return RowMetadata(
        signature=compute_signature(problem), last_submission=max(dates, default=None)
    )


def check_leaks(splits: Mapping[str, Sequence[RowMetadata]], cutoffs: Cutoffs) -> None:
    """Raise `LeakError` unless `splits` satisfy `cutoffs` and share no problem or version."""
    if leaks := [*_find_date_violations(splits, cutoffs), *_find_cross_split_links(splits)]:
        details = "".join(f"\n  {leak}" for leak in leaks[:_MAX_REPORTED_LEAKS])
        hint = "To leave a problem out, list its name in the recipe's 'exclude'"
        raise LeakError(f"the leak check failed, with {len(leaks)} found:{details}\n{hint}")


def _find_date_violations(
    splits: Mapping[str, Sequence[RowMetadata]], cutoffs: Cutoffs
) -> Iterator[str]:
    cutoff = cutoffs.train_until
    for row in splits.get(TRAIN, ()):
        if cutoffs.get_split(row.signature) != TRAIN:
            yield f"{row.signature.name} is in train, but may be later than {cutoff}"
        if row.last_submission and cutoffs.get_split(PublicationDate(row.last_submission)) != TRAIN:
            yield f"{row.signature.name} is in train with a submission not before {cutoff}"
    for split in SCORED_SPLITS:
        for row in splits.get(split, ()):
            if cutoffs.get_split(row.signature) not in SCORED_SPLITS:
                yield f"{row.signature.name} is in {split}, but may precede {cutoff}"


def _find_cross_split_links(splits: Mapping[str, Sequence[RowMetadata]]) -> Iterator[str]:
    if len(splits) < 2:
        return
    rows = [(split, row.signature) for split, split_rows in splits.items() for row in split_rows]
    links = find_links([signature for _, signature in rows])
    for kind, pairs in (("a copy", links.copies), ("a version", links.versions)):
        for first_index, second_index in pairs:
            (split, first), (other_split, second) = rows[first_index], rows[second_index]
            if split != other_split:
                yield f"{second.name} in {other_split} is {kind} of {first.name} in {split}"
