"""Ways to reach positions."""

from random import Random

from hypothesis import strategies as st

import playchest
from benchmarks.house_rules import game_by
from playchest.ai.bot import default_level
from playchest.ai.registry import ai_named
from playchest.core.game import spec_of
from playchest.games import GAMES
from playchest.web.client_files import CLIENT

WITH_EXPERT = [name for name in GAMES if ai_named(name).advisor]
WITH_KERNEL = [name for name in GAMES if ai_named(name).play_out]
WITH_SCREEN = [name for name in GAMES if (CLIENT / "games" / name).is_dir()]

HIDDEN = ["hide key B1", "hide key D3", "hide key F5", "hide key A6", "hide snack C2"]
# Over B1, the snack on C2, D3 and F5, down to F6.
TO_F6 = "A0 EW, B0 SW, B1 NS, B2 NE, C2 EW, D2 SW, D3 NS, D4 NE, E4 EW, F4 SW, F5 NS, F6 NS"
TO_SNACK = "A0 EW, B0 SW, B1 NS, B2 NE, C2 EW"


def sensible_bot(name):
    return default_level(playchest.load(name))


def play(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def race(*cards, **options):
    """Throttle, with these cards dealt."""
    cards = cards or ("red blue", "green yellow")
    game = playchest.load("throttle", players=len(cards), **options)
    return play(game.start(), *(f"deal {card}" for card in cards))


def drive(state, colours):
    """Roll each colour in turn, on every die, and move it."""
    for colour in colours.split():
        state = state.play("roll")
        dice = len(state.moves()[0].args)
        state = play(state, "dice " + f"{colour} " * dice, f"move {colour}")
    return state


def hunt(hidden=HIDDEN, **options):
    """Treasure, set up."""
    return play(playchest.load("treasure", **options).start(), *hidden)


def draw(state, card):
    return play(state, "draw", f"card {card}")


def lay(state, cards):
    """Draw and lay each of "A0 EW, B0 SW"; "ogre" is an Ogre card."""
    for card in cards.split(", "):
        if card == "ogre":
            state = draw(state, "ogre").play("ogre")
            continue
        sides = card.split()[1]
        shape = "fork" if len(sides) == 3 else "straight" if sides in ("NS", "EW") else "bend"
        state = draw(state, shape).play(f"place {card}")
    return state


def ogres(state, count):
    return lay(state, ", ".join(["ogre"] * count))


def playthrough(game, seed, levels=None):
    """Every state of one game between bots."""
    rng = Random(seed)
    levels = levels or ["random"] * game.players
    bots = [playchest.bot(game, level, seed=rng.getrandbits(32)) for level in levels]
    states = [game.start()]
    while (state := states[-1]).actor is not None:
        if state.actor is playchest.CHANCE:
            move = state.sample(rng)
        else:
            move = bots[state.actor].choose(state.view(state.actor))
        states.append(state.play(move))
    return states


def traced(match, number):
    """The moves of one game that a kernel plays."""
    notation = spec_of(match.game).notation
    trace = match.play_in_kernel(number, 1, traced_moves=4000).trace
    numbered = notation.choices + notation.outcomes
    return [numbered[index] for index in trace[1 : trace[0] + 1]]


@st.composite
def games(draw, name):
    """The game under any house rules."""
    return game_by(lambda low, high: draw(st.integers(low, high)), name, {})


def playthroughs(name):
    return st.builds(playthrough, games(name), st.integers(0, 2**32))
