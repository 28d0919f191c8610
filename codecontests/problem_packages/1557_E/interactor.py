from problemlib import require, run_interactor

MAX_MOVE_COUNT = 130
DIRECTIONS = {
    (0, 1): "Right",
    (0, -1): "Left",
    (-1, 0): "Up",
    (1, 0): "Down",
    (1, 1): "Down-Right",
    (1, -1): "Down-Left",
    (-1, -1): "Up-Left",
    (-1, 1): "Up-Right",
}


def is_attacked(cell, queen):
    dx, dy = abs(cell[0] - queen[0]), abs(cell[1] - queen[1])
    return dx == 0 or dy == 0 or dx == dy


def list_moves(king, queen):
    cells = [(king[0] + dx, king[1] + dy) for dx, dy in DIRECTIONS]
    return [
        cell for cell in cells if 1 <= min(cell) <= max(cell) <= 8 and not is_attacked(cell, queen)
    ]


def score_move(strategy, king, cell, queen):
    if strategy == "mobility":
        return len(list_moves(cell, queen))
    dx, dy = cell[0] - king[0], cell[1] - king[1]
    return {
        "random": 0,
        "up": -dx,
        "down": dx,
        "left": -dy,
        "right": dy,
        "horizontal": -abs(dx),
        "vertical": -abs(dy),
    }[strategy]


def play_game(test, program):
    king = tuple(test.read_ints(2))
    strategy, seed = test.read_token(), test.read_int()
    queen = tuple(program.read_ints(2, 1, 8))
    move_count = 0
    while king != queen and (cells := list_moves(king, queen)):
        require(move_count < MAX_MOVE_COUNT, "the king has a valid move after 130 queen moves")
        scores = [score_move(strategy, king, cell, queen) for cell in cells]
        best_cells = [
            cell for cell, score in zip(cells, scores, strict=True) if score == max(scores)
        ]
        seed = seed * 48271 % (2**31 - 1)
        cell = best_cells[seed % len(best_cells)]
        program.send_line(DIRECTIONS[cell[0] - king[0], cell[1] - king[1]])
        king = cell
        target = tuple(program.read_ints(2, 1, 8))
        require(
            target != queen and is_attacked(target, queen),
            f"invalid queen move from {queen} to {target}",
        )
        queen = target
        move_count += 1
    program.send_line("Done")


def interact(test, program):
    t = test.read_int()
    program.send_line(t)
    for _ in range(t):
        play_game(test, program)


run_interactor(interact)
