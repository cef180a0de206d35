"""Faces on paper and as pictures, through Typst."""
