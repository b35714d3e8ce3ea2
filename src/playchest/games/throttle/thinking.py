"""A seat's view, handed to the kernels."""

from collections.abc import Sequence

from playchest.core.bot import EXPERT
from playchest.core.kernels import ints
from playchest.core.move import Move
from playchest.core.network import read_weights
from playchest.core.playouts import Batch
from playchest.core.rules import Moves
from playchest.games.throttle.kernels import beliefs, expert, outlook
from playchest.games.throttle.kernels.playout import LEVELS, Course, play_races
from playchest.games.throttle.notation import CARS, CHOICES, DEALS, DRIVES, ROLL, THROWS
from playchest.games.throttle.rules import Race

KERNELS = f"{__package__}.kernels"

_CARDS = {card: index for index, card in enumerate(DEALS.values())}
_SHOWN = {faces: sum(1 << car for car in set(faces)) for faces in THROWS.values()}


class Mind:
    """What the seat on turn has gathered."""

    def __init__(self, race: Race, log: Moves, wary: bool = False) -> None:
        self._race = race
        self._driver = outlook.new_driver(read_weights(KERNELS))
        cards = ints(_CARDS[card] if card else beliefs.UNKNOWN for card in race.cards)
        card = int(cards[race.turn])
        self._me = expert.Seat(race.players, race.track, race.open_cards, race.turn, card, wary)
        choices, shown = [], 0
        for move in log:
            if move in THROWS:
                shown = _SHOWN[THROWS[move]]
            elif move in DRIVES:
                choices += [shown, DRIVES[move]]
        expert.recall(self._driver, expert.new_memory(), self._me, cards, ints(choices))

    def choose(self) -> Move:
        race = self._race
        return CHOICES[expert.choose(self._driver, self._me, race.dice_in_hand, _SHOWN[race.dice])]

    def chance_after(self, move: Move) -> float:
        race = self._race
        place = (self._driver, race.players, race.turn, self._me.card)
        if move == ROLL:
            return outlook.before_throw(*place, race.dice_in_hand)
        return outlook.worth_of(*place, race.dice_in_hand - 1, DRIVES[move])

    def demand_for(self, car: int) -> float:
        """How many rivals are thought to want this car."""
        rivals = [seat for seat in range(self._race.players) if seat != self._race.turn]
        cards = [index for card, index in _CARDS.items() if car in card]
        return sum(beliefs.belief_in(self._driver.beliefs, s, c) for s in rivals for c in cards)


def play_out(opening: Race, levels: Sequence[str], batch: Batch) -> None:
    # None leaves the expert out of the compiling, so that quick bots do not wait for it.
    driver = outlook.new_driver(read_weights(KERNELS)) if EXPERT in levels else None
    course = Course(
        opening.track,
        opening.open_cards,
        levels=ints(map(LEVELS.index, levels)),
        seated=ints(len(levels)),
        cards=ints(len(levels)),
        to_go=driver.to_go if driver else ints(len(CARS)),
        memory=expert.new_memory(),
    )
    play_races(batch, course, driver)
