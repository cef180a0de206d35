"""What changed between two versions of a set."""
