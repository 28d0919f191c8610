n, q = map(int, input().split())
ends = list(range(n + 1))
for _ in range(q):
    kind, left, right = map(int, input().split())
    if kind == 1:
        ends[:left] = [min(end, left - 1) for end in ends[:left]]
        ends[left] = right
    else:
        print(sum(max(0, min(ends[i], right) - max(i, left) + 1) for i in range(1, n + 1)))
