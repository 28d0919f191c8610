"""A client for OpenAI-compatible chat endpoints, with prompts, a budget and a transcript."""
