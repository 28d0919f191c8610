"""Infer an input model from a statement and its official tests."""
