"""Finds an equivalent set for small c, but with c queries."""

c, n = map(int, input().split())
print(c, *range(1, c + 1), flush=True)
xors = [0, *map(int, input().split())]
radicals = [1] * (c + 1)
for p in range(2, c + 1):
    if radicals[p] == 1:
        for multiple in range(p, c + 1, p):
            radicals[multiple] *= p
squarefree = [x for x in range(1, c + 1) if radicals[x] == x]
for x in squarefree:
    for multiple in range(2 * x, c + 1, x):
        xors[multiple] ^= xors[x]
for x in reversed(squarefree):
    for multiple in range(2 * x, c + 1, x):
        if radicals[multiple] == multiple:
            xors[x] ^= xors[multiple]
subsets = {(0, 0): []}
for radical in squarefree:
    for x in range(radical, c + 1, radical):
        if radicals[x] == radical:
            subsets |= {(size + 1, xor ^ x): [*a, x] for (size, xor), a in subsets.items()}
    subsets = {(size, 0): a for (size, xor), a in subsets.items() if xor == xors[radical]}
print(*subsets[n, 0], flush=True)
