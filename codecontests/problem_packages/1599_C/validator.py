from problemlib import run_validator


def validate(test):
    test.read_int(3, 1000)
    test.read_token(r"0(\.\d{1,4})?|1(\.0{1,4})?")


run_validator(validate)
