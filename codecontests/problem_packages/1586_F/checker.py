from problemlib import require, run_checker


def evaluate(test, output):
    n, k = test.read_ints(2)
    color_count = output.read_int(1, n)
    yield color_count
    # path_lengths[v][color] is the length of the longest monochromatic path that ends at v.
    path_lengths = [[0] * (color_count + 1) for _ in range(n)]
    used_colors = set()
    for u, source in enumerate(path_lengths):
        require(max(source) < k, "a monochromatic path has k edges")
        colors = output.read_ints(n - 1 - u, 1, color_count)
        used_colors.update(colors)
        for target, color in zip(path_lengths[u + 1 :], colors, strict=True):
            if target[color] <= source[color]:
                target[color] = source[color] + 1
    require(len(used_colors) == color_count, "fewer than c colors are used")


run_checker(evaluate)
