"""A card's face as pictures and boxes of text, which the gallery and the print both draw."""
