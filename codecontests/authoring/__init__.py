"""Build a problem package's suite, and check the package against real submissions."""
