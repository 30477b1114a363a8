"""The rules of scoring: plain Python, with no web framework, database or clock."""
