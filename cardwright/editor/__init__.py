"""The language server. Only `server` and `protocol` know the protocol; the rest work on text and offsets."""
