"""The expert: a seat's view, handed to the kernels."""

from pathlib import Path

from playchest.core.move import Move
from playchest.core.network import read_weights
from playchest.core.rules import Moves
from playchest.games.throttle.kernels import beliefs, outlook
from playchest.games.throttle.kernels.beliefs import AIMLESS, PER_SEAT, STYLES, UNKNOWN
from playchest.games.throttle.notation import CARS, DEALS, DICE_PER_TURN, DRIVES, ROLL, THROWS
from playchest.games.throttle.rules import Race

WEIGHTS = Path(__file__).with_name("kernels") / "weights.f16"

_SELDOM_AIMLESS = 0.1
"""How likely a rival is taken to be to choose blindly, until their choices tell."""
_OFTEN_AIMLESS = 0.77
"""The same for a wary mind in a duel, where fighting a wrong guess costs most."""
_BLUFFING = 0.08
"""How likely a wary mind thinks a rival to drop a bluff, at each turn until late in the race."""
_LATE = 0.6
_SECRECY = 0.015
"""The chance of winning that it would pay to keep a watcher from being sure of its card."""
_CARDS = {card: index for index, card in enumerate(DEALS.values())}
_SHOWN = {faces: sum(1 << car for car in set(faces)) for faces in THROWS.values()}


class Mind:
    """What the seat on turn has gathered. Its own row of beliefs is what a watcher would think."""

    def __init__(self, race: Race, log: Moves, wary: bool = False) -> None:
        self._race = race
        self._rivals = [seat for seat in range(race.players) if seat != race.turn]
        self._card = _CARDS[race.cards[race.turn] or ()]
        self._driver = outlook.new_driver(read_weights(WEIGHTS))
        aimless = _OFTEN_AIMLESS if wary and race.players == 2 else _SELDOM_AIMLESS
        for seat, card in enumerate(race.cards):
            if seat == race.turn and not race.open_cards:
                beliefs.assume(self._driver.beliefs, seat, UNKNOWN, UNKNOWN, _SELDOM_AIMLESS)
            else:
                known = _CARDS[card] if card else UNKNOWN
                beliefs.assume(self._driver.beliefs, seat, known, self._card, aimless)
        self._follow(log, wary and not race.open_cards)

    def _follow(self, log: Moves, expects_bluffs: bool) -> None:
        race, guesses, to_go = self._race, self._driver.beliefs, self._driver.to_go
        for car in CARS:
            to_go[car] = race.track
        shown, used = 0, 0
        for move in log:
            if move in THROWS:
                shown = _SHOWN[THROWS[move]]
            elif move in DRIVES:
                car, seat = DRIVES[move], used // DICE_PER_TURN % race.players
                is_time = used % DICE_PER_TURN == 0 and used < _LATE * len(CARS) * race.track
                if expects_bluffs and is_time and seat != race.turn:
                    beliefs.suspect_bluff(guesses, seat, self._card, _BLUFFING)
                beliefs.observe(guesses, seat, to_go, shown, car)
                to_go[car] = max(to_go[car] - 1, 0)
                used += 1
        for seat in range(race.players):
            beliefs.rule_out_home(guesses, seat, to_go)

    def chance_after(self, move: Move) -> float:
        race = self._race
        place = (self._driver, race.players, race.turn, self._card)
        if move == ROLL:
            return outlook.before_throw(*place, race.dice_in_hand)
        return outlook.worth_of(*place, race.dice_in_hand - 1, DRIVES[move])

    def exposure_after(self, move: Move) -> float:
        """How sure a watcher would be of this seat's card."""
        guesses, seat = self._driver.beliefs, self._race.turn
        row = slice(seat * PER_SEAT, (seat + 1) * PER_SEAT)
        before = list(guesses[row])
        beliefs.observe(guesses, seat, self._driver.to_go, _SHOWN[self._race.dice], DRIVES[move])
        exposure = beliefs.belief_in(guesses, seat, self._card)
        guesses[row] = before
        return exposure

    def heed(self) -> float:
        """How likely a rival is not to be aimless, and so to be worth keeping a secret from."""
        rows = [seat * PER_SEAT for seat in self._rivals]
        aimless = (self._driver.beliefs[at + AIMLESS : at + PER_SEAT : STYLES] for at in rows)
        return 1 - sum(map(sum, aimless)) / len(rows)

    def demand_for(self, car: int) -> float:
        """How many rivals are thought to want this car."""
        cards = [index for card, index in _CARDS.items() if car in card]
        return sum(
            beliefs.belief_in(self._driver.beliefs, s, c) for s in self._rivals for c in cards
        )


def choose(race: Race, moves: Moves, log: Moves) -> Move:
    mind = Mind(race, log, wary=True)
    chances = {move: mind.chance_after(move) for move in moves}
    price = _SECRECY * mind.heed()
    return max(moves, key=lambda move: chances[move] - price * mind.exposure_after(move))
