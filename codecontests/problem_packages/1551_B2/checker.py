from collections import Counter

from problemlib import require, run_checker


def evaluate(test, output):
    """Yield the number of painted elements of each case."""
    for _ in range(test.read_int()):
        n, k = test.read_ints(2)
        array = test.read_ints(n)
        colors = output.read_ints(n, 0, k)
        painted = [
            value * (k + 1) + color for value, color in zip(array, colors, strict=True) if color
        ]
        require(len(set(painted)) == len(painted), "equal values have the same color")
        counts = Counter(colors)
        require(
            all(counts[color] == counts[1] for color in range(2, k + 1)),
            "the colors have different counts",
        )
        yield len(painted)


run_checker(evaluate)
