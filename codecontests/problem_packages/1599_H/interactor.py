from problemlib import require, run_interactor


def interact(test, program):
    x, y, p, q = rectangle = test.read_ints(4)
    query_count = 0
    while program.read_keyword("?", "!") == "?":
        query_count += 1
        require(query_count <= 40, "more than 40 queries")
        i, j = program.read_ints(2, 1, 10**9)
        distance = max(x - i, 0, i - p) + max(y - j, 0, j - q)
        require(distance > 0, "the queried square is inside the rectangle")
        program.send_line(distance)
    require(program.read_ints(4) == rectangle, "wrong rectangle")


run_interactor(interact)
