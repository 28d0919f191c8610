"""The input model's grammar, its text format and its validator."""
