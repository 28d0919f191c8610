"""Apply a problem package to a problem, and judge samples on the resulting suite."""
