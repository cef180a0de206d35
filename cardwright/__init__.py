"""Check, compile, play and publish card games whose printed text is the program."""
