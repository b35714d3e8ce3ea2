"""The kernels against the plain rules, and what the hints say."""

import pytest
from hypothesis import given, settings

import playchest
from playchest.ai.treasure import bots
from playchest.ai.treasure import nodes as at
from playchest.ai.treasure.search import new_search, run_search
from playchest.ai.treasure.steiner import FAR
from playchest.core.game import position_of
from playchest.games.treasure import rules
from playchest.games.treasure.board import END, OGRE
from playchest.games.treasure.notation import FEED
from playchest.games.treasure.steiner import fewest_cards, steiner_trees
from tests.support.games import TO_F6, TO_SNACK, draw, hunt, lay, ogres, playthrough, playthroughs


def cards_needed(position):
    wanted = position.keys_wanted
    trees = steiner_trees(position.paths.empty, position.keys | 1 << END, position.keys, wanted)
    fewest = fewest_cards(trees, position.paths.open_ends)
    whole = [goals for goals in fewest if goals >> END and goals.bit_count() == wanted + 1]
    return min(FAR, *(fewest[goals] for goals in whole))


@settings(max_examples=30)
@given(playthroughs("treasure"))
def test_the_search_plays_every_card_as_the_rules_do(states):
    for position in map(position_of, states):
        if position.drawn in (None, OGRE):
            continue
        search = new_search()
        run_search(search, bots.root_position(position, position.ogres_to_spare))
        nodes, found = search.nodes, []
        for child in range(nodes[at.CHILDREN], nodes[at.CHILDREN_END], at.SIZE):
            node = list(nodes[child : child + at.SIZE])
            move = bots.move_to(nodes, child)
            found.append(move)
            after = rules.apply(position, move)
            assert node[at.NORTH : at.WEST + 1] == list(after.paths)
            assert node[at.PILE : at.PILE + 3] == list(after.pile[:OGRE])
            assert node[at.KEYS] == (after.keys if after.keys_wanted else 0)
            assert (node[at.WANTED], node[at.SNACKS]) == (after.keys_wanted, after.snacks)
            assert node[at.FOUND] == after.snacks_held - position.snacks_held
        assert found == [move for move in rules.legal(position) if move != FEED]
        if node[at.SQUARE] != END:
            assert node[at.NEEDED] == cards_needed(after)


@pytest.mark.parametrize(
    ("state", "best", "code"),
    [
        (hunt(), "draw", "draw"),
        (draw(hunt(), "ogre"), "ogre", "ogre"),
        (draw(ogres(lay(hunt(), TO_SNACK), 7), "ogre"), "feed", "feed"),
        (draw(hunt(), "bend"), "place A0", "to_key"),
        (draw(hunt(), "straight"), "place A0", "to_key"),
        (draw(lay(hunt(), "A0 EW, B0 SW"), "bend"), "place B1", "key"),
        (draw(lay(hunt(), "A0 EW, B0 SW, B1 NS, B2 NE"), "bend"), "place C2", "snack"),
        (draw(lay(hunt(), TO_F6), "fork"), "place F7", "to_treasure"),
        (draw(lay(hunt(), TO_F6), "straight"), "place F7 NS", "lost"),
        (draw(lay(hunt(free_discard=True), TO_F6), "straight"), "discard", "aside"),
        (draw(lay(hunt(), f"{TO_F6}, F7 NEW"), "straight"), "place END EW", "treasure"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_hint_gives_a_true_reason(state, best, code):
    advice = playchest.hint(state.view(state.actor))
    assert (advice.best[: len(best)], advice.code) == (best, code)


def test_laying_the_last_ogre_card_with_the_snack_in_hand_throws_the_game_away():
    (side,) = playchest.review(ogres(lay(hunt(), f"{TO_F6}, F7 NE"), 8))
    last = side.moments[-1]
    assert (last.move, last.best, last.after, side.result) == ("ogre", "feed", 0, 0)
    assert last.before == pytest.approx(14 / 16)  # the next card is a path card


def test_with_no_ogre_to_hurry_it_the_expert_still_wins():
    game = playchest.load("treasure", ogre_cards=0, free_discard=True, forks=20)
    assert all(playthrough(game, seed, ["expert"] * 2)[-1].winners for seed in range(5))


@pytest.mark.thorough
def test_a_card_said_to_be_out_of_the_way_brings_no_goal_nearer_or_further():
    def distances(state):
        position = position_of(state)
        goals = (position.keys if position.keys_wanted else 0) | position.snacks | 1 << END
        trees = steiner_trees(position.paths.empty, goals, goals, 1)
        return fewest_cards(trees, position.paths.open_ends)

    said = 0
    for seed in range(8):
        for state in playthrough(playchest.load("treasure", players=1), seed, ["steady"]):
            advice = state.actor == 0 and playchest.hint(state.view(0))
            if advice and advice.code == "out_of_the_way":
                said += 1
                assert distances(state.play(advice.best)) == distances(state)
    assert said
