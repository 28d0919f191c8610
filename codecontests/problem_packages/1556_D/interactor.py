from problemlib import require, run_interactor


def interact(test, program):
    n, k = test.read_ints(2)
    array = test.read_ints(n)
    program.send_line(n, k)
    query_count = 0
    while (operation := program.read_keyword("and", "or", "finish")) != "finish":
        query_count += 1
        require(query_count <= 2 * n, "more than 2n queries")
        i, j = program.read_ints(2, 1, n)
        require(i != j, "a query needs i != j")
        first, second = array[i - 1], array[j - 1]
        program.send_line(first & second if operation == "and" else first | second)
    require(
        program.read_int() == sorted(array)[k - 1], "the result is not the k-th smallest element"
    )


run_interactor(interact)
