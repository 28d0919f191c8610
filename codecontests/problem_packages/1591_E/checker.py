from problemlib import require, run_checker


def count_path_occurrences(array, parents, vertices, values):
    """For each query, the count of its value on the path from its vertex to the root."""
    n = len(array)
    first_child, next_sibling = [0] * (n + 1), [0] * (n + 1)
    for child, parent in enumerate(parents, 2):
        next_sibling[child], first_child[parent] = first_child[parent], child
    first_query, next_query = [-1] * (n + 1), [-1] * len(vertices)
    for index, vertex in enumerate(vertices):
        if values[index] != -1:
            next_query[index], first_query[vertex] = first_query[vertex], index
    counts, results, stack = [0] * (n + 1), [-1] * len(vertices), [1]
    while stack:
        vertex = stack.pop()
        if vertex < 0:
            counts[array[-vertex - 1]] -= 1
            continue
        counts[array[vertex - 1]] += 1
        index = first_query[vertex]
        while index != -1:
            results[index] = counts[values[index]]
            index = next_query[index]
        if next_sibling[vertex]:
            stack.append(next_sibling[vertex])
        stack.append(-vertex)
        if first_child[vertex]:
            stack.append(first_child[vertex])
    return results


def evaluate(test, output):
    """Values with equal counts are interchangeable, so yield each value's count, or -1."""
    for _ in range(test.read_int()):
        n, q = test.read_ints(2)
        array, parents = test.read_ints(n), test.read_ints(n - 1)
        vertices = test.read_ints(3 * q)[::3]
        counts = count_path_occurrences(array, parents, vertices, output.read_ints(q, -1, n))
        require(0 not in counts, "a value does not occur on the path")
        yield counts


run_checker(evaluate)
