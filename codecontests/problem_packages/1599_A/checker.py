from problemlib import require, run_checker


def evaluate(test, output):
    """A solution always exists, so -1 is rejected and no value is yielded."""
    n = test.read_int()
    unused_weights = set(test.read_ints(n))
    difference = 0
    for heavier_side in test.read_token():
        weight = output.read_int()
        require(weight in unused_weights, "a weight is repeated or not in A")
        unused_weights.remove(weight)
        difference += weight if output.read_keyword("L", "R") == "L" else -weight
        require(
            difference > 0 if heavier_side == "L" else difference < 0,
            "the side given by S is not heavier",
        )


run_checker(evaluate)
