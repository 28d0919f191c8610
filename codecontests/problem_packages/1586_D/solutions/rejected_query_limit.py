"""Finds the permutation, after wasting 2n queries."""

n = int(input())


def ask_query(last, other):
    print("?", *[other] * (n - 1), last, flush=True)
    return int(input())


for _ in range(2 * n):
    ask_query(1, 1)
offsets = [0] * n
for shift in range(1, n):
    if index := ask_query(1 + shift, 1):
        offsets[index - 1] = shift
    if index := ask_query(1, 1 + shift):
        offsets[index - 1] = -shift
print("!", *(offset - min(offsets) + 1 for offset in offsets), flush=True)
