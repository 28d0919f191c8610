from problemlib import require, run_checker

OPPOSITE = {"+": "-", "-": "+", "=": "=", "X": "X"}


def evaluate(test, output):
    for _ in range(test.read_int()):
        n = test.read_int()
        types = test.read_token()
        is_possible = output.read_yes_no()
        yield is_possible
        if not is_possible:
            continue
        rows = [output.read_token(f"[-+=]{{{i}}}X[-+=]{{{n - 1 - i}}}") for i in range(n)]
        for kind, row, column in zip(types, rows, zip(*rows, strict=True), strict=True):
            require(tuple(map(OPPOSITE.get, row)) == column, "a row contradicts its column")
            if kind == "1":
                require("-" not in row, "a player of type 1 has a loss")
            else:
                require("+" in row, "a player of type 2 has no win")


run_checker(evaluate)
