from problemlib import require, run_checker


def count_moves(rows, row, column):
    width = len(rows[0]) + 1
    # Visited cells and the border are zero bytes.
    cells = bytearray("\0".join(rows).encode() + bytes(width + 1))
    offsets = {ord("L"): -1, ord("R"): 1, ord("U"): -width, ord("D"): width}
    index, move_count = row * width + column, 0
    while command := cells[index]:
        cells[index] = 0
        index += offsets[command]
        move_count += 1
    return move_count


def evaluate(test, output):
    for _ in range(test.read_int()):
        n, m = test.read_ints(2)
        rows = [test.read_token() for _ in range(n)]
        r, c, d = output.read_int(1, n), output.read_int(1, m), output.read_int(1, n * m)
        require(count_moves(rows, r - 1, c - 1) == d, "d is not the number of moves from (r, c)")
        yield d


run_checker(evaluate)
