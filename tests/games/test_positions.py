"""Starting from any position."""

import pickle
from dataclasses import replace
from random import Random

import pytest

import playchest
from benchmarks.house_rules import any_game
from playchest import RecordError, read_record, read_view, write_record
from playchest.core.doubts import doubts_about
from playchest.core.game import position_of, replay
from playchest.games import load_untrusted
from playchest.games.throttle.rules import Start
from playchest.lab import simulate
from tests.support.games import playthrough

pytestmark = pytest.mark.filterwarnings("error::playchest.core.errors.RecordWarning")

RACE = """\
game: throttle
cars: red 4, blue 2, green 9     # squares driven
turn: 1
dice_left: 2
"""
HUNT = """\
game: treasure
paths: A0 ES, B0 SW, B1 NS
keys_at: C5, E2, F6
snacks_at: B2
snacks_held: 0
ogre: 2
put_aside: bend
turn: 0
"""


def test_a_race_goes_on_with_the_dice_that_are_left():
    view = read_view(f"{RACE}\ndeal ? ?\ndeal red blue\ndice red green")
    assert (view.seat, view.scene()["cars"]["green"], view.scene()["in_hand"]) == (1, 9, 2)
    assert playchest.hint(view).best == "move red"
    state = read_record(
        f"{RACE}deal yellow blue\ndeal red blue\ndice red green\nmove red\ndice red\nmove red"
    )
    assert (state.actor, state.view(0).scene()["in_hand"]) == (0, 3)


def test_a_hunts_pile_is_what_remains():
    scene = read_record(HUNT).view(0).scene()
    assert scene["pile"] == {"straight": 8, "bend": 6, "fork": 9, "ogre": 10 - 2}
    assert (scene["keys_held"], scene["ogre"]) == (1, 2)


def test_a_snack_that_is_nowhere_has_been_given_and_took_an_ogre_card_along():
    given = HUNT.replace("snacks_at: B2", "").replace("B1 NS", "B1 NS, B2 NS")
    assert read_record(given).view(0).scene()["pile"]["ogre"] == 10 - 3


def test_what_is_left_out_is_as_at_the_opening():
    state = read_record(
        "game: treasure\nogre: 3\nturn: 1\n"
        + "\n".join(f"hide key A{row}" for row in "1234")
        + "\nhide snack B1"
    )
    assert (state.actor, state.view(0).scene()["ogre"]) == (1, 3)
    assert read_record(write_record(state)) == state


@pytest.mark.parametrize("text", [RACE, HUNT], ids=["throttle", "treasure"])
def test_it_is_written_in_format_2_and_pickles_and_is_reviewed(text):
    game = read_record(text).game
    assert game != playchest.load(game.name)
    end = playthrough(game, 1, ["expert", "steady"])[-1]
    assert "format: 2\n" in write_record(end)
    assert read_record(write_record(end)) == pickle.loads(pickle.dumps(end)) == end
    assert pickle.loads(pickle.dumps(end.view(0))).scene() == end.view(0).scene()
    assert all(side.verdict_code != "unfinished" for side in playchest.review(end))
    assert simulate(game, ["steady"] * 2, 5).games == 5


def lines_for(state):
    """As someone would copy them from the table."""
    scene = state.view(0).scene()
    if state.game.name == "throttle":
        cars = ", ".join(f"{car} {driven}" for car, driven in scene["cars"].items())
        return {"cars": cars, "turn": str(scene["turn"]), "dice_left": str(scene["in_hand"])}
    drawn = [move.args[0] for move in state.log if move.verb == "card"]
    played = [move for move in state.log if move.verb in ("place", "discard", "ogre")]
    return {
        "paths": ", ".join(f"{square} {sides}" for square, sides in scene["paths"].items()),
        "keys_at": ", ".join(scene["keys"]),
        "snacks_at": ", ".join(scene["snacks"]),
        "put_aside": ", ".join(
            card for card, move in zip(drawn, played, strict=True) if move == "discard"
        ),
    } | {name: str(scene[name]) for name in ("snacks_held", "ogre", "turn")}


@pytest.mark.parametrize("name", ["throttle", "treasure"])
def test_every_position_that_arises_is_taken_and_is_the_same_position(name):
    for seed in range(25):
        game = any_game(name, Random(seed))
        for state in playthrough(game, seed, ["careless"] * game.players)[::2]:
            if {"roll", "draw"} & set(state.moves()):
                copied = load_untrusted(name, game.options, lines_for(state))
                found = position_of(
                    replay(copied, [move for move in state.log if move.verb == "deal"])
                )
                real = position_of(state)
                if name == "throttle":
                    assert found.dice_used == real.dice_used
                    found = replace(found, aside=real.aside, start=Start())
                assert found == real
                assert doubts_about(copied) == []


@pytest.mark.parametrize(
    ("lines", "line", "code", "cause"),
    [
        ("cars: red 10", 2, "out_of_range", "red must be a whole number from 0 to 9"),
        ("cars: pink 1", 2, "unreadable_line", "cannot read 'pink 1'"),
        ("cars: red", 2, "unreadable_line", "as in 'cars: red 4, blue 2'"),
        ("cars: red 1, red 2", 2, "twice", "red is given twice"),
        ("track: 5\nturn: 2", 3, "out_of_range", "from 0 to 1"),
        ("dice_left: 0", 2, "out_of_range", "from 1 to 3"),
        ("cars: red 9 blue 9 green 9 yellow 9 orange 9 purple 9", 2, "already_won", "won already"),
        ("cars: red 9, blue 9\ndeal red blue", 3, "card_home", "would be won already"),
        ("deal red blue\ncars: red 1", 3, "late", "before the first move"),
        ("paths: A0 ES", 2, "no_such_option", "no option 'paths'"),
    ],
)
def test_a_race_that_cannot_arise_is_refused_with_its_cause(lines, line, code, cause):
    with pytest.raises(RecordError, match=f"^line {line}: .*{cause}") as refusal:
        read_record(f"game: throttle\n{lines}")
    assert refusal.value.code == code


KEYS = "keys_at: A3, A4, A5, A6\nsnacks_at: B6"


@pytest.mark.parametrize(
    ("lines", "line", "code", "cause"),
    [
        (f"paths: A0 ES, C0 EW\n{KEYS}", 2, "detached", "C0 is not joined"),
        (f"paths: A0 NS, B0 EW\n{KEYS}", 2, "detached", "B0 is not joined"),
        (f"paths: A0 ES, B0 NS\n{KEYS}", 2, "detached", "B0 is not joined"),
        (f"paths: B0 EW\n{KEYS}", 2, "no_start", "lies on START"),
        (f"paths: A0 ES, A0 EW\n{KEYS}", 2, "twice", "A0 is given twice"),
        (f"paths: A0 ES, END EW\n{KEYS}", 2, "on_end", "ended the game"),
        (f"paths: A0 E\n{KEYS}", 2, "unreadable_line", "'a0 e'"),
        (
            f"bends: 1\npaths: A0 ES, B0 SW\n{KEYS}",
            3,
            "too_many_cards",
            "2 bend cards, but the box holds 1",
        ),
        (f"put_aside: 10 forks\n{KEYS}", 2, "too_many_cards", "10 fork cards"),
        (f"put_aside: a mess\n{KEYS}", 2, "unreadable_line", "'a mess'"),
        ("ogre: 3\nogre_cards: 2", 2, "too_many_cards", "3 ogre cards"),
        ("ogre: 8", 2, "ogre_arrived", "game is over"),
        ("paths: A0 ES", 2, "not_picked_up", "say where they lie"),
        ("snacks_held: 1", 2, "not_picked_up", "cannot have picked up"),
        ("keys_at: A1, A2, A3, A4, A5", 2, "too_many_keys", "more keys than the 4"),
        (f"snacks_held: 1\n{KEYS}", 4, "too_many_snacks", "more snacks than the 1"),
        ("keys_at: A7", 2, "no_hiding_place", "only show A1 to F6"),
        ("keys_at: A1\nsnacks_at: a-1", 3, "twice", "A1 is given twice"),
        ("keys_at: A1\npaths: A0 NS, A1 NS", 2, "under_card", "lies on A1"),
        ("put_aside: 9 bends, 9 forks, 9 straights, ogre 10", 2, "pile_empty", "no card is left"),
        (f"{KEYS}\nhide key B1", 4, "all_hidden", "already hidden"),
    ],
)
def test_a_hunt_that_cannot_arise_is_refused_with_its_cause(lines, line, code, cause):
    with pytest.raises(RecordError, match=f"^line {line}: .*{cause}") as refusal:
        read_record(f"game: treasure\n{lines}")
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("paths: A0 ES, B0 EW, C0 SW\nkeys_at: C5\nsnacks_at: B2", 3, r"more keys are held \(3\)"),
        ("paths: A0 ES\nkeys_at: C5, E2, F6, B3", 2, "a snack is not on the map"),
        ("paths: A0 ES, A1 NS\nkeys_at: C5, E2, F6\nsnacks_held: 1", 2, "a snack is not on"),
        (f"{KEYS}\nput_aside: ogre", 4, "never put aside"),
        ("put_aside: 2 ogres", 2, "never put aside"),
    ],
)
def test_a_hunt_that_can_go_on_but_cannot_arise_opens_with_a_warning(lines, line, cause):
    with pytest.warns(UserWarning, match=f"^line {line}: .*{cause}") as caught:
        assert read_record(f"game: treasure\n{lines}").actor is not None
    assert len(caught) == 1
