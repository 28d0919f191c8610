"""Finds the impostors with 2n - 4 queries."""


def ask_query(*players):
    print("?", *players, flush=True)
    return int(input())


for _ in range(int(input())):
    n = int(input())
    replies = [ask_query(i, i + 1, i + 2) for i in range(1, n - 1)]
    index = next(i for i in range(n - 3) if replies[i] != replies[i + 1])
    known = {index + 1: replies[index], index + 4: replies[index + 1]}
    roles = {i: known[i] if i in known else ask_query(i, *known) for i in range(1, n + 1)}
    impostors = [i for i in roles if roles[i] == 0]
    print("!", len(impostors), *impostors, flush=True)
