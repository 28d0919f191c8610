"""Judge a file of samples, and score, compare and replay finished runs."""
