"""Codeforces: a scraper that writes a snapshot, and a reader of snapshots and saved pages."""
