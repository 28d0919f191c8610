"""Find the copies and versions among problems, without comparing all pairs."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from disjoint_set import DisjointSet

from codecontests.curation.signature import Signature
from codecontests.curation.similarity import Similarity, are_distinct

_MAX_NEIGHBOURS = 12
"""The number of later problems in a bucket that each is compared with, for linear time."""

type Pair = tuple[int, int]
type Group = list[int]
"""The indices of one problem's copies in the list of signatures."""


@dataclass(frozen=True, slots=True)
class Links:
    copies: list[Pair]
    """In descending order of `Similarity.strength`."""
    versions: list[Pair]


def find_links(signatures: Sequence[Signature]) -> Links:
    copies, versions = [], []
    for pair in sorted(find_candidate_pairs(signatures)):
        similarity = Similarity.from_signatures(signatures[pair[0]], signatures[pair[1]])
        if similarity.is_same_problem:
            copies.append((similarity.strength, pair))
        elif similarity.are_versions:
            versions.append(pair)
    copies.sort(key=lambda link: link[0], reverse=True)
    return Links([pair for _, pair in copies], versions)


def find_families(signatures: Sequence[Signature]) -> list[list[Group]]:
    """Gather copies into groups, and groups that are versions of each other into families."""
    links = find_links(signatures)
    groups, families = DisjointSet[int](), DisjointSet[int]()
    members = {index: [index] for index in range(len(signatures))}
    for pair in links.copies:
        first, second = map(groups.find, pair)
        if first != second and not _has_conflict(members[first], members[second], signatures):
            smaller, larger = sorted((first, second), key=lambda root: len(members[root]))
            groups.union(smaller, larger)
            members[larger] += members.pop(smaller)
    for pair in links.copies + links.versions:
        families.union(*pair)
    groups_by_family = defaultdict(list)
    for group in sorted(map(sorted, members.values())):
        groups_by_family[families.find(group[0])].append(group)
    return list(groups_by_family.values())


def find_candidate_pairs(signatures: Sequence[Signature]) -> set[Pair]:
    """Pairs that share an id, a title, an example, their wording or a MinHash band."""
    order = sorted(range(len(signatures)), key=lambda index: _get_sort_key(signatures[index]))
    buckets: defaultdict[Hashable, list[int]] = defaultdict(list)
    for index in order:
        for key in _get_bucket_keys(signatures[index]):
            buckets[key].append(index)
    return {
        (min(first, second), max(first, second))
        for bucket in (*buckets.values(), *_find_band_buckets(signatures, order))
        for offset, first in enumerate(bucket, 1)
        for second in bucket[offset : offset + _MAX_NEIGHBOURS]
    }


def _get_sort_key(signature: Signature) -> tuple[object, ...]:
    """A key under which copies sort close together."""
    return signature.examples, sorted(signature.numbers), signature.wording, signature.text


def _get_bucket_keys(signature: Signature) -> set[Hashable]:
    keys: set[Hashable] = {signature.text, signature.wording, *signature.examples, *signature.ids}
    keys |= {(contest, problem_index[0]) for contest, problem_index in signature.slots}
    return keys | {("title", signature.stem)} if signature.stem else keys


def _find_band_buckets(signatures: Sequence[Signature], order: list[int]) -> Iterator[list[int]]:
    indices_with_phrases = [index for index in order if signatures[index].phrases]
    bands = np.array([signatures[index].compute_bands() for index in indices_with_phrases])
    for band in bands.T:
        buckets = defaultdict(list)
        for index, key in zip(indices_with_phrases, band.tolist(), strict=True):
            buckets[key].append(index)
        yield from (bucket for bucket in buckets.values() if len(bucket) > 1)


def _has_conflict(first_group: Group, second_group: Group, signatures: Sequence[Signature]) -> bool:
    """Whether merging the groups would join two versions through a copy similar to both."""
    ids = {id_ for index in first_group for id_ in signatures[index].ids}
    if any(id_ in ids for index in second_group for id_ in signatures[index].ids):
        return False
    pairs = product(first_group[:_MAX_NEIGHBOURS], second_group[:_MAX_NEIGHBOURS])
    return any(are_distinct(signatures[first], signatures[second]) for first, second in pairs)
