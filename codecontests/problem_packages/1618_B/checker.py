from itertools import pairwise

from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        n = test.read_int()
        expected_bigrams = [test.read_token() for _ in range(n - 2)]
        word = output.read_token("[ab]+")
        require(len(word) == n, "the length of the word is not n")
        bigrams = map("".join, pairwise(word))
        is_subsequence = all(bigram in bigrams for bigram in expected_bigrams)
        require(is_subsequence, "the given bigrams are not a subsequence of the word's bigrams")


run_checker(evaluate)
