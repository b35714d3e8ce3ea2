"""The fixed limits on what a request may hold."""

MAX_TEXT_LENGTH = 200
"""Of a move, a code or a nonce."""
MAX_WORD_LENGTH = 40
"""Of the name of a game, a bot's level or a picture."""
MAX_NAME_LENGTH = 40
"""Of a player, unless a server is told otherwise."""
MAX_QR_TEXT_LENGTH = 1000
MAX_BOT_DELAY = 3600
MAX_SEATS = 100
"""Each game has a lower limit of its own."""
MAX_SHELF_TOKENS = 1000
MAX_POSITION_LINE = 1000
MAX_PUZZLE_RECORD = 4000
MAX_PUZZLE_CHANCE = 12
MAX_GUESTS = 40
"""Of one party, seated or not."""
