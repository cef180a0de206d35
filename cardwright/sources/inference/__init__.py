"""Guessing a game and its cards from files that follow no definition: `import --infer`."""
