from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        n, m = test.read_ints(2)
        rows = test.read_rows(n, m)
        is_possible = output.read_yes_no()
        yield is_possible
        if not is_possible:
            continue
        colors = output.read_token(f"[RB]{{{n}}}")
        k = output.read_int(1, m - 1)
        red = [row for row, color in zip(rows, colors, strict=True) if color == "R"]
        blue = [row for row, color in zip(rows, colors, strict=True) if color == "B"]
        require(red and blue, "a color is unused")
        require(
            min(min(row[:k]) for row in red) > max(max(row[:k]) for row in blue),
            "in the left matrix, a red cell is not greater than a blue cell",
        )
        require(
            min(min(row[k:]) for row in blue) > max(max(row[k:]) for row in red),
            "in the right matrix, a blue cell is not greater than a red cell",
        )


run_checker(evaluate)
