from problemlib import require, run_interactor


def play_case(n, is_adaptive, sequence, program):
    """An adaptive case assigns the roles of `sequence` in the order of first query."""
    roles = {} if is_adaptive else dict(enumerate(sequence, 1))
    fixed_players = set()
    query_count = 0
    program.send_line(n)
    while program.read_keyword("?", "!") == "?":
        query_count += 1
        require(query_count <= n + 6, "more than n + 6 queries")
        players = program.read_ints(3, 1, n)
        require(len(set(players)) == 3, "the players of a query are not distinct")
        for player in players:
            if player not in roles:
                roles[player] = sequence[len(roles)]
        total = sum(roles[player] for player in players)
        majority = total // 2
        if total in (1, 2):
            fixed_players.update(player for player in players if roles[player] == majority)
        program.send_line(majority)
    for player in range(1, n + 1):
        if player not in roles:
            roles[player] = sequence[len(roles)]
    k = program.read_int(0, n)
    impostors = sorted(program.read_ints(k, 1, n))
    require(
        impostors == sorted(player for player in roles if roles[player] == 0),
        "wrong set of impostors",
    )
    # Changing the role of one player outside `fixed_players` changes no reply.
    for player in roles.keys() - fixed_players:
        other_count = k + (1 if roles[player] else -1)
        require(not n < 3 * other_count < 2 * n, "another set of impostors fits all replies")


def interact(test, program):
    t = test.read_int()
    program.send_line(t)
    for _ in range(t):
        n, is_adaptive = test.read_ints(2)
        play_case(n, is_adaptive, list(map(int, test.read_token())), program)


run_interactor(interact)
