"""Each component of the overlap graph orders its classes of singers uniquely, up to reversal."""

from math import factorial


def list_overlap_components(subsets):
    components = []
    while subsets:
        component = [subsets.pop()]
        for current in component:
            neighbors = [s for s in subsets if s & current and s - current and current - s]
            subsets = [s for s in subsets if s not in neighbors]
            component += neighbors
        components.append(component)
    return components


def refine_classes(classes, subset):
    """The ordered classes in which subset is consecutive, or None if there is no such order."""
    new_singers = subset.difference(*classes)
    for order in (classes, classes[::-1]):
        refined, has_started = [], False
        for members in [*order, new_singers]:
            parts = [members - subset, members & subset]
            refined += filter(None, parts[::-1] if has_started else parts)
            has_started = has_started or bool(parts[1])
        indices = [index for index, members in enumerate(refined) if members <= subset]
        if indices[-1] - indices[0] + 1 == len(indices):
            return refined
    return None


def count_orderings(n, subsets):
    components = list_overlap_components(list({*subsets, frozenset(range(1, n + 1))}))
    components.sort(key=lambda component: (len(frozenset().union(*component)), -len(component)))
    block_ids, ordering_count = list(range(n + 1)), 1
    for block_id, component in enumerate(components, n + 1):
        classes = component[:1]
        for subset in component[1:]:
            if (classes := refine_classes(classes, subset)) is None:
                return 0
        ordering_count *= min(2, len(classes))
        for members in classes:
            ordering_count *= factorial(len({block_ids[singer] for singer in members}))
            for singer in members:
                block_ids[singer] = block_id
    return ordering_count


n, m = map(int, input().split())
subsets = [frozenset(map(int, input().split()[1:])) for _ in range(m)]
print(count_orderings(n, subsets) % 998244353)
