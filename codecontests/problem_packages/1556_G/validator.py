from bisect import bisect_left
from itertools import pairwise

from problemlib import require, run_validator


def validate(test):
    _, m = test.read_ints(2)
    blocks, endpoints = [], []
    for query_index in range(m):
        operation, (a, b) = test.read_token(), test.read_ints(2)
        if operation == "block":
            blocks.append((a, b, query_index))
        else:
            endpoints += [(a, query_index), (b, query_index)]
    blocks.sort()
    require(all(first[1] < second[0] for first, second in pairwise(blocks)), "blocks overlap")
    for vertex, query_index in endpoints:
        if index := bisect_left(blocks, (vertex + 1,)):
            _, right, block_index = blocks[index - 1]
            require(vertex > right or block_index > query_index, f"vertex {vertex} is blocked")


run_validator(validate)
