"""The game-neutral machine that runs effects."""
