"""Decide, from signatures alone, which problems are merged and which split each belongs to."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from codecontests.curation.duplicates import Group, find_families
from codecontests.curation.merging import get_publication_bound
from codecontests.curation.signature import Signature
from codecontests.curation.splits import PublicationDate, find_earliest_date, select_family_split
from codecontests.errors import InputError
from codecontests.formats.drops import Dropped
from codecontests.formats.splits import TRAIN, Cutoffs


@dataclass(frozen=True, slots=True)
class SplitAssignment:
    """One problem of the output data set."""

    name: str
    copies: Group
    """The copy that provides the name and statement comes first."""
    publication_date: PublicationDate
    split: str


def assign_splits(
    signatures: Sequence[Signature], cutoffs: Cutoffs, exclude: Collection[str] = ()
) -> tuple[list[SplitAssignment], list[Dropped]]:
    """The assignments in order of name, and a record of each merged or dropped problem."""
    signatures = _fill_contest_dates(signatures)
    assignments, dropped = [], []
    for family in find_families(signatures):
        versions = [_assign_group(group, signatures, cutoffs) for group in family]
        split = select_family_split(version.split for version in versions)
        first = next(version for version in versions if version.split == split)
        for version in versions:
            if split == TRAIN != version.split:
                reason = f"a version of a training problem, not before the cut-off: {first.name}"
                dropped.append(Dropped("problem", version.name, reason, version.name))
            else:
                assignments.append(replace(version, split=split))
            for name in (signatures[index].name for index in version.copies[1:]):
                dropped.append(
                    Dropped("problem", name, f"merged into a copy: {version.name}", name)
                )
    assignments.sort(key=lambda version: (version.name, signatures[version.copies[0]].text))
    assignments, excluded = _exclude_problems(
        set(exclude), _deduplicate_names(assignments), signatures
    )
    return assignments, sorted(dropped + excluded, key=lambda drop: drop.name)


def _exclude_problems(
    names: set[str], assignments: list[SplitAssignment], signatures: Sequence[Signature]
) -> tuple[list[SplitAssignment], list[Dropped]]:
    """Drop each problem whose name, or the name of one of its copies, is in `names`."""
    if (
        unknown := names
        - {assignment.name for assignment in assignments}
        - {s.name for s in signatures}
    ):
        raise InputError(f"exclude: no source has a problem named '{min(unknown)}'")
    kept, dropped = [], []
    for assignment in assignments:
        if names.isdisjoint(
            [assignment.name, *(signatures[index].name for index in assignment.copies)]
        ):
            kept.append(assignment)
        else:
            dropped.append(
                Dropped("problem", assignment.name, "excluded by the recipe", assignment.name)
            )
    return kept, dropped


def _assign_group(
    group: Group, signatures: Sequence[Signature], cutoffs: Cutoffs
) -> SplitAssignment:
    publication_date = find_earliest_date(signatures[index] for index in group)
    split = cutoffs.get_split(publication_date)

    def get_precedence(index: int) -> tuple[object, ...]:
        copy = signatures[index]
        age = copy.date is None, not copy.title, get_publication_bound(copy)
        return cutoffs.get_split(copy) != split, *age, not copy.ids, copy.name, copy.text

    copies = sorted(group, key=get_precedence)
    return SplitAssignment(signatures[copies[0]].name, copies, publication_date, split)


def _fill_contest_dates(signatures: Sequence[Signature]) -> list[Signature]:
    """An undated Codeforces problem takes the date of the rest of its contest."""
    dates: dict[str, datetime] = {}
    for signature in signatures:
        if (
            signature.date and len(signature.slots) == 1
        ):  # with aliases, the date may be another round's
            contest = signature.slots[0][0]
            dates[contest] = max(dates.get(contest, signature.date), signature.date)

    def fill_date(signature: Signature) -> Signature:
        date = dates.get(signature.slots[0][0]) if signature.slots and not signature.date else None
        return (
            signature.model_copy(update={"date": date})
            if date and date <= get_publication_bound(signature)
            else signature
        )

    return list(map(fill_date, signatures))


def _deduplicate_names(assignments: list[SplitAssignment]) -> list[SplitAssignment]:
    counts: Counter[str] = Counter()
    unique = []
    for assignment in assignments:
        counts[assignment.name] += 1
        occurrence = counts[assignment.name]
        unique.append(
            assignment
            if occurrence == 1
            else replace(assignment, name=f"{assignment.name} ({occurrence})")
        )
    return unique
