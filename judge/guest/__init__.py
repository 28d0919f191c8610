"""Code that runs inside the sandbox, on the standard library alone.

Python 2 runs `fork_server`, `protocol`, `python_runner` and `removed_apis`, so these use type
comments.
"""
