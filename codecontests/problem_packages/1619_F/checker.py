from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        n, m, k = test.read_ints(3)
        large_table_counts = [0] * n
        for _ in range(k):
            players = []
            for _ in range(m):
                table = output.read_ints(output.read_int(n // m, -(-n // m)), 1, n)
                players += table
                if len(table) > n // m:
                    for player in table:
                        large_table_counts[player - 1] += 1
            require(len(players) == len(set(players)) == n, "a game does not have each player once")
        require(
            max(large_table_counts) - min(large_table_counts) <= 1,
            "two values of b differ by more than 1",
        )


run_checker(evaluate)
