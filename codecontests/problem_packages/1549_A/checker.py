from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        prime = test.read_int()
        a, b = output.read_ints(2, 2, prime)
        require(a < b, "a is not less than b")
        require(prime % a == prime % b, "P mod a differs from P mod b")


run_checker(evaluate)
