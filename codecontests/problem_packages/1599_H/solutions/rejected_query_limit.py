"""Finds the rectangle with 41 queries."""

SIDE = 10**9


def ask_query(i, j):
    print("?", i, j, flush=True)
    return int(input())


for _ in range(37):
    first_corner = ask_query(1, 1)
second_corner = ask_query(SIDE, 1)
middle = (SIDE + 1 + first_corner - second_corner) // 2
y = 1 + ask_query(middle, 1)
q = SIDE - ask_query(middle, SIDE)
ask_query(1, 1)
print("!", first_corner - y + 2, y, SIDE - second_corner + y - 1, q, flush=True)
