"""Finds the k-th smallest element with 2n + 1 queries."""

n, k = map(int, input().split())


def ask_query(operation, i, j):
    print(operation, i, j, flush=True)
    return int(input())


def ask_sum(i, j):
    return ask_query("and", i, j) + ask_query("or", i, j)


ask_query("and", 1, 2)
sums = [ask_sum(1, j) for j in range(2, n + 1)]
first = (sums[0] + sums[1] - ask_sum(2, 3)) // 2
print("finish", sorted([first, *(total - first for total in sums)])[k - 1], flush=True)
