"""What to tell a designer: refusals, spellings and completions."""
