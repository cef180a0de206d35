"""Text to words: every sense of each spelling, then the one that fits its place. `lexer` lists the passes."""
