"""Card faces and everything made from them."""
