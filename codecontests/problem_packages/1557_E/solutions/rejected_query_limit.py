"""Scans each row, after 130 moves between two cells."""


def move_queen(row, column):
    print(row, column, flush=True)
    return input()


def play_game():
    for index in range(130):
        if move_queen(1, 1 + index % 2) == "Done":
            return
    column = 1
    for row in range(1, 9):
        if move_queen(row, column) == "Done":
            return
        target = 2 if column == 1 else 1
        while target <= 8:
            column = target
            reply = move_queen(row, column)
            if reply == "Done":
                return
            if "Down" in reply:
                break
            restart_column = 2 if column == 1 else 1
            target = restart_column if "Up" in reply else column + 1


for _ in range(int(input())):
    play_game()
