"""A problem's comparison rule, n@k, intervals, clusters and ratings. No files or processes."""
