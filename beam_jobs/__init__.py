"""Beam pipelines that apply the domain functions as named transforms."""
