"""Numbers, the phrases that stand for one, and lengths of time."""
