"""Measure how well a suite separates right programs from wrong and slow ones."""
