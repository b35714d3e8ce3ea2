from random import Random

import pytest

import playchest
from playchest.ai.bot import BotAmongPeople
from playchest.games.treasure.board import WIDTH, neighbours, squares_in
from playchest.games.treasure.steiner import UNREACHABLE, fewest_cards, steiner_trees
from tests.support.games import TO_F6, TO_SNACK, draw, hunt, lay, ogres, playthrough


def choices(state, kind=playchest.Bot, level="steady"):
    view = state.view(state.actor)
    return {kind(state.game, level, seed).choose(view) for seed in range(12)}


def test_steady_heads_for_the_treasure_and_takes_it():
    assert choices(draw(lay(hunt(), TO_F6), "bend")) == {"place F7 NE"}
    assert choices(draw(lay(hunt(), f"{TO_F6}, F7 NEW"), "straight")) == {"place END EW"}


def test_steady_stays_off_end_without_the_keys():
    state = draw(lay(hunt(keys_needed=4), f"{TO_F6}, F7 NEW"), "straight")
    assert choices(state) == {"place E7 EW"}


def test_steady_puts_a_ruinous_card_aside_if_it_may():
    assert choices(draw(lay(hunt(free_discard=True), TO_F6), "straight")) == {"discard"}


@pytest.mark.parametrize(("kind", "level"), [(playchest.Bot, "steady"), (BotAmongPeople, "random")])
def test_the_snack_is_saved_for_the_last_moment(kind, level):
    held = lay(hunt(), TO_SNACK)
    assert choices(ogres(held, 7), kind, level) == {"draw"}
    assert choices(draw(ogres(held, 6), "ogre"), kind, level) == {"ogre"}
    assert choices(draw(ogres(held, 7), "ogre"), kind, level) == {"feed"}


def test_a_won_game_was_never_called_hopeless():
    game = playchest.load("treasure", straights=7, bends=7, forks=7)
    games = [playthrough(game, seed, ["steady"] * 2) for seed in range(12)]
    won = [states for states in games if states[-1].winners]
    assert won
    assert not any(state.view(None).scene()["hopeless"] for states in won for state in states)


@pytest.mark.parametrize("seed", range(12))
def test_fewest_cards_agrees_with_trying_every_set_of_squares(seed):
    rng = Random(seed)
    squares = [1 << row * WIDTH + column for row in range(4) for column in range(4)]
    squares = rng.sample(squares, 12)
    empty, goals, open_ends = sum(squares), sum(squares[:4]), sum(rng.sample(squares, 2))

    best = {}
    for pick in range(1 << len(squares)):
        used = sum(squares[index] for index in squares_in(pick))
        joined = used & open_ends
        for _ in squares:
            joined |= neighbours(joined) & used
        best[joined] = joined.bit_count()
    fewest = fewest_cards(steiner_trees(empty, goals, 0, 0), open_ends)
    assert len(fewest) == 15
    for subset, cards in fewest.items():
        sizes = [size for joined, size in best.items() if joined & subset == subset]
        assert cards == min(sizes, default=UNREACHABLE)
