from heapq import heappop, heappush
from math import prod

from problemlib.generator import format_lines

MAX_VALUE = 10**8


def format_input(random, slots, banned):
    return format_lines(
        len(slots),
        *[(len(items), *items) for items in slots],
        len(banned),
        *random.draw_shuffled(banned),
    )


def draw_slots(random, counts, low, high):
    return [sorted(random.draw_distinct(count, low, high)) for count in counts]


def list_strongest_builds(slots, count):
    """The `count` strongest builds. Indices are decremented in slot order, so none repeats."""
    heap, builds = [(0, tuple(map(len, slots)), 0)], []
    while len(builds) < count:
        loss, build, first_slot = heappop(heap)
        builds.append(build)
        for slot in range(first_slot, len(slots)):
            if (index := build[slot] - 1) > 0:
                step = slots[slot][index] - slots[slot][index - 1]
                heappush(heap, (loss + step, (*build[:slot], index, *build[slot + 1 :]), slot))
    return builds


def draw_input(random, counts, bound, limit):
    """Ban the strongest builds, and some weaker ones after a build that is not banned."""
    slots = draw_slots(random, counts, 1, bound)
    builds = list_strongest_builds(slots, min(limit, prod(counts)))
    index = random.draw_int(len(builds) // 3, len(builds) - 1)
    return format_input(
        random, slots, builds[:index] + [b for b in builds[index + 1 :] if random.draw_bool()]
    )


def generate_small(random):
    for index in range(45):
        yield draw_input(
            random,
            random.draw_ints(1 + index % 5, 1, 5),
            random.draw_element((8, 30, 1000)),
            random.draw_int(3, 60),
        )


def generate_medium(random):
    for n in range(2, 11):
        yield draw_input(random, random.draw_ints(n, 1, 40), MAX_VALUE, 500)
        yield draw_input(random, random.draw_ints(n, 10, 14), 30, 1000)


def generate_boundaries(random):
    for counts in ([1], [1] * 10, [5], [2] * 10, [1, 30, 1], [12, 12]):
        slots = draw_slots(random, counts, MAX_VALUE - 50, MAX_VALUE)
        yield format_input(random, slots, list_strongest_builds(slots, prod(counts) - 1))
    yield format_input(random, [[1]], [])
    yield format_input(random, draw_slots(random, [3] * 10, 1, 9), [])
    yield format_input(random, draw_slots(random, [3] * 10, 1, 9), [[1] * 10])


def generate_large_frontier(random):
    """Four slots have large gaps, so a best-first search queues many builds that it never pops."""
    slots = draw_slots(random, [9] * 6, 1, 1000) + [[1, 10**6, MAX_VALUE]] * 4
    slots = random.draw_shuffled(slots)
    yield format_input(random, slots, list_strongest_builds(slots, 10**5))


def generate_maximum(random):
    for counts, bound, m in (
        ([200000], 300000, 10**5),
        ([3] * 10, MAX_VALUE, 3**10 - 1),
        ([20000] * 10, MAX_VALUE, 20000),
        ([400, 400], 400, 10**5),
    ):
        slots = draw_slots(random, counts, 1, bound)
        yield format_input(random, slots, list_strongest_builds(slots, m))
