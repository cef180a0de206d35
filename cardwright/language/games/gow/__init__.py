"""What Gems of War adds to the language."""
