from problemlib import require, run_checker


def evaluate(test, output):
    """Yield the strength of the build."""
    n = test.read_int()
    slots = [test.read_ints(test.read_int()) for _ in range(n)]
    build = tuple(output.read_int(1, len(items)) for items in slots)
    require(build not in test.read_rows(test.read_int(), n), "the build is banned")
    yield sum(items[index - 1] for items, index in zip(slots, build, strict=True))


run_checker(evaluate)
