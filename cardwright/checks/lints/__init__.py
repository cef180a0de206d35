"""The linter. `rules` has one rule to a file, and `games` has what each game tells them."""
