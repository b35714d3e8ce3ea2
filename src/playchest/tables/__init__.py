"""People round a game: seats, tokens, commands and snapshots. No I/O happens here."""
