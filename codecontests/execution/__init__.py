"""Run batches of programs on the judge, and cache their results by key."""
