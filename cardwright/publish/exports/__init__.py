"""A set for print shops and virtual tabletops."""
