from decimal import MAX_EMAX, MAX_PREC, Context, Decimal

from problemlib import require, run_checker


def evaluate(test, output):
    """Any two adjacent substrings with sum x are right, so no value is yielded."""
    s, x = test.read_token(), test.read_token()
    l1, r1, l2, r2 = output.read_ints(4, 1, len(s))
    require(l1 <= r1 == l2 - 1 < r2, "the substrings need l1 <= r1, l2 = r1 + 1 and l2 <= r2")
    context = Context(prec=MAX_PREC, Emax=MAX_EMAX)
    total = context.add(Decimal(s[l1 - 1 : r1]), Decimal(s[l2 - 1 : r2]))
    require(total == Decimal(x), "the sum is not x")


run_checker(evaluate)
