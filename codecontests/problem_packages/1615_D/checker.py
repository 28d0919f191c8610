from problemlib import require, run_checker


def compute_root_parities(n, edges):
    neighbors = [[] for _ in range(n + 1)]
    for x, y, value in edges:
        parity = value.bit_count() & 1
        neighbors[x].append((y, parity))
        neighbors[y].append((x, parity))
    parities = {1: 0}
    queue = [1]
    for vertex in queue:
        for neighbor, parity in neighbors[vertex]:
            if neighbor not in parities:
                parities[neighbor] = parities[vertex] ^ parity
                queue.append(neighbor)
    return parities


def evaluate(test, output):
    for _ in range(test.read_int()):
        n, m = test.read_ints(2)
        input_edges, constraints = test.read_rows(n - 1, 3), test.read_rows(m, 3)
        is_feasible = output.read_yes_no()
        yield is_feasible
        if not is_feasible:
            continue
        remaining_values = {(min(x, y), max(x, y)): value for x, y, value in input_edges}
        edges = output.read_rows(n - 1, 3, 0, 2**30 - 1)
        for x, y, value in edges:
            expected = remaining_values.pop((min(x, y), max(x, y)), None)
            require(expected is not None, "an edge is repeated or not in the tree")
            require(expected in (-1, value), "a specified edge value has changed")
        parities = compute_root_parities(n, edges)
        require(
            all(parities[a] ^ parities[b] == p for a, b, p in constraints),
            "a path's parity differs from p",
        )


run_checker(evaluate)
