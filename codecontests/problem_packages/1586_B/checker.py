from bisect import bisect_right

from problemlib import require, run_checker


def check_tree(n, edges, restrictions):
    neighbors = [[] for _ in range(n + 1)]
    for u, v in edges:
        neighbors[u].append(v)
        neighbors[v].append(u)
    preorder, parents = [0] * (n + 1), [0] * (n + 1)
    child_starts = [[] for _ in range(n + 1)]
    order, stack = [], [1]
    while stack:
        u = stack.pop()
        require(not preorder[u], "the edges contain a cycle")
        order.append(u)
        preorder[u] = len(order)
        child_starts[parents[u]].append(len(order))
        for v in neighbors[u]:
            if v != parents[u]:
                parents[v] = u
                stack.append(v)
    require(len(order) == n, "the graph is not connected")
    sizes = [1] * (n + 1)
    for u in reversed(order):
        sizes[parents[u]] += sizes[u]

    def find_component(removed, vertex):
        """The index of the component of `vertex` in the tree without `removed`."""
        if preorder[vertex] >= preorder[removed] + sizes[removed]:
            return 0
        return bisect_right(child_starts[removed], preorder[vertex])

    for a, b, c in restrictions:
        require(find_component(b, a) == find_component(b, c), "b is on the path from a to c")


def evaluate(test, output):
    for _ in range(test.read_int()):
        n, m = test.read_ints(2)
        check_tree(n, output.read_rows(n - 1, 2, 1, n), test.read_rows(m, 3))


run_checker(evaluate)
