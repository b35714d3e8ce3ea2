"""A search over information sets for Hit the Throttle!, on public names alone.

Run it as `python examples/search_bot.py`, or race it in this folder with
`playchest play throttle --seats You,search_bot:searcher`.
"""

from collections import Counter
from random import Random

import playchest
from playchest import lab

DEALS, PLAYOUTS = 6, 200
"""The deals that are tried for each choice, and the races that are played on from each."""
SUSPICION = 2.0
"""How much likelier a card becomes each time that its holder picks one of its cars over another."""


def leanings(view: playchest.View) -> Counter[tuple[int, str]]:
    """By seat and car, how often it was picked over another, less how often it was passed over."""
    counts: Counter[tuple[int, str]] = Counter()
    throws = [move for move in view.log if move.verb == "dice"]
    picks = [move.args[0] for move in view.log if move.verb == "move"]
    for die, (throw, picked) in enumerate(zip(throws, picks, strict=False)):
        shown = set(throw.args)
        for car in shown if len(shown) > 1 else ():
            counts[die // 3 % view.game.players, car] += 1 if car == picked else -1
    return counts


def likely_states(view: playchest.View, rng: Random) -> list[playchest.State]:
    """The rules' own odds know nothing of the rivals' choices, so those are weighed here."""
    counts, states = leanings(view), [view.sample_state(rng) for _ in range(4 * DEALS)]

    def weight(state: playchest.State) -> float:
        cards = [move.args for move in state.log if move.verb == "deal"]
        return SUSPICION ** sum(
            counts[seat, car] for seat, card in enumerate(cards) for car in card
        )

    return rng.choices(states, [weight(state) for state in states], k=DEALS)


def searcher(view: playchest.View, rng: Random) -> playchest.Move:
    states, bots = likely_states(view, rng), ["steady"] * view.game.players
    times = Counter(state.key for state in states)
    distinct = {state.key: state for state in states}
    seed = rng.getrandbits(32)  # the same dice after every move, so that luck cancels

    def wins_after(move: playchest.Move) -> int:
        return sum(
            lab.playouts(state.play(move), bots, PLAYOUTS * times[key], seed=seed)[view.seat or 0]
            for key, state in distinct.items()
        )

    return max(view.moves(), key=wins_after)


def main(games: int = 2000) -> lab.Rate:
    wins = lab.simulate("throttle", [searcher, "steady"], games, seed=1, jobs=1).by_bot[0]
    print(f"Against steady it wins {wins}. Steady itself wins 52.2%.")
    return wins


if __name__ == "__main__":
    main()
