"""Terminal tables, progress bars and HTML reports."""
