"""The hunt as numbers, for agents. `stepper.py` writes the same ones in a kernel."""

from functools import lru_cache
from operator import itemgetter
from struct import Struct, pack

from playchest.core.move import Move
from playchest.games.treasure.board import CARD_NAMES, ROWS, WIDTH, Paths
from playchest.games.treasure.rules import OPTIONS, TreasurePosition

_HIGHEST = {option.name: option.high for option in OPTIONS}
MAX_OF_EACH_CARD = tuple(_HIGHEST[kind] for kind in ("straights", "bends", "forks", "ogre_cards"))
MAX_KEYS, MAX_SNACKS, MAX_STEPS = (_HIGHEST[name] for name in ("keys", "snacks", "ogre_steps"))
PLANES, SQUARES = 7, ROWS * WIDTH

_EIGHT_SQUARES = [pack("8f", *(byte >> bit & 1 for bit in range(8))) for byte in range(256)]
_DRAWN = {
    drawn: pack("4f", *(drawn == card for card in range(len(CARD_NAMES))))
    for drawn in (*range(len(CARD_NAMES)), None)
}
_pack_counts, _pack_planes = Struct("9f").pack, Struct(f"<{PLANES}Q").pack
_filled_bytes = itemgetter(*(at for at in range(8 * PLANES) if at % 8 < SQUARES // 8))


class TreasureEncoder:
    def __init__(self, opening: TreasurePosition) -> None:
        players = opening.house.players
        self.shapes = {
            "board": (PLANES, ROWS, WIDTH),
            "drawn": (len(CARD_NAMES),),
            "pile": (len(CARD_NAMES),),
            "keys_wanted": (1,),
            "snacks_held": (1,),
            "ogre": (2,),
            "free_discard": (1,),
            "turn": (players,),
        }
        seats = range(players)
        self._turns = [pack(f"{players}f", *(at == turn for at in seats)) for turn in seats]

    def note(self, move: Move) -> None:
        """The position says all."""

    def encode(self, position: TreasurePosition, seat: int | None) -> bytearray:
        house, pile, most = position.house, position.pile, MAX_OF_EACH_CARD
        counts = _pack_counts(
            pile[0] / most[0],
            pile[1] / most[1],
            pile[2] / most[2],
            pile[3] / most[3],
            position.keys_wanted / MAX_KEYS,
            position.snacks_held / MAX_SNACKS,
            position.ogre / MAX_STEPS,
            (house.ogre_steps - position.ogre) / MAX_STEPS,
            house.free_discard,
        )
        board = _board(position.paths, position.keys, position.snacks)
        turn = self._turns[(position.turn - (seat or 0)) % house.players]
        return bytearray().join((board, _DRAWN[position.drawn], counts, turn))


@lru_cache(maxsize=256)
def _board(paths: Paths, keys: int, snacks: int) -> bytes:
    planes = _filled_bytes(_pack_planes(*paths, paths.open_ends, keys, snacks))
    return b"".join(itemgetter(*planes)(_EIGHT_SQUARES))


def history_length(opening: TreasurePosition) -> int:
    """Each thing is hidden, each card drawn and played, and each snack given."""
    return opening.unhidden + 2 * sum(opening.pile) + opening.house.snacks
