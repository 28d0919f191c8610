"""Generate inputs from an input model."""
