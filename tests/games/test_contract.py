"""What every game promises, under any house rules."""

import json
import pickle
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import playchest
from playchest.ai.bot import levels
from playchest.core.game import position_of
from playchest.games import GAMES
from tests.support.games import WITH_SCREEN, games, playthrough, playthroughs

pytestmark = pytest.mark.parametrize("name", GAMES)


def seats_of(state):
    return [*range(state.game.players), None]


@given(data=st.data())
def test_a_game_goes_on_until_it_has_an_ending(name, data):
    *during, last = data.draw(playthroughs(name))
    for state in during:
        assert state.actor is playchest.CHANCE or state.actor in range(state.game.players)
        assert len(set(state.moves())) == len(state.moves()) > 0
        assert state.winners == frozenset()
    assert (last.actor, last.moves(), last.chances()) == (None, (), {})
    assert last.winners <= set(range(last.game.players))
    assert position_of(last).ending in GAMES[name].rules.endings
    with pytest.raises(playchest.IllegalMove, match="the game is over"):
        last.play(last.log[-1])


@given(data=st.data())
def test_probabilities_are_exact_and_sum_to_one(name, data):
    for state in data.draw(playthroughs(name)):
        chances = state.chances()
        if state.actor is playchest.CHANCE:
            assert tuple(chances) == state.moves()
            assert all(type(odds) is Fraction and odds > 0 for odds in chances.values())
            assert sum(chances.values()) == 1
        else:
            assert chances == {}


@given(data=st.data())
def test_records_round_trip_from_any_point(name, data):
    state = data.draw(st.sampled_from(data.draw(playthroughs(name))))
    record = playchest.write_record(state)
    assert playchest.read_record(record) == state
    assert playchest.write_record(playchest.read_record(record.upper().encode("utf-16"))) == record


@given(data=st.data())
def test_states_and_views_hash_and_pickle(name, data):
    state = data.draw(st.sampled_from(data.draw(playthroughs(name))))
    for thing in [state.game, state, *map(state.view, seats_of(state))]:
        copy = pickle.loads(pickle.dumps(thing))
        assert copy == thing
        assert hash(copy) == hash(thing)
    assert pickle.loads(pickle.dumps(state.view(0))).scene() == state.view(0).scene()


@settings(max_examples=20)
@given(data=st.data())
def test_every_view_agrees_with_its_state_and_can_be_drawn(name, data):
    states = data.draw(playthroughs(name))
    names = list("ABCDEF")
    for state in states[:: len(states) // 15 + 1] + states[-1:]:
        for seat in seats_of(state):
            view = state.view(seat)
            assert (view.seat, view.actor, view.winners) == (seat, state.actor, state.winners)
            assert view.moves() == (state.moves() if seat == state.actor else ())
            assert json.loads(json.dumps(view.scene())) == view.scene()
            assert GAMES[name].display.picture(position_of(view), names)
            glosses = [GAMES[name].display.gloss(position_of(view), move) for move in view.moves()]
            assert all(glosses) or name not in WITH_SCREEN


@settings(max_examples=25)
@given(data=st.data())
def test_every_other_move_is_refused_with_a_reason(name, data):
    states = data.draw(playthroughs(name))
    known = sorted({move for state in states for move in state.moves()})
    for state in Random(0).sample(states[:-1], min(10, len(states) - 1)):
        for move in known:
            if move in state.moves():
                assert state.play(move) == state.play(f"  {move.upper()} ")
                continue
            with pytest.raises(playchest.IllegalMove) as refusal:
                state.play(move)
            assert GAMES[name].notation.reasons[refusal.value.code] in str(refusal.value)
            assert state.moves()[0] in str(refusal.value)


@settings(max_examples=15)
@given(data=st.data())
def test_bots_finish_games_and_repeat_themselves(name, data):
    game = data.draw(games(name))
    for level in levels(game):
        first, second = (playthrough(game, 7, [level] * game.players)[-1] for _ in range(2))
        assert first == second


def test_playing_changes_nothing_that_exists(name):
    state = playchest.load(name).start()
    chances, scene = dict(state.chances()), dict(state.view(0).scene())
    state.chances().clear()
    state.view(0).scene().clear()
    after = state.play(state.moves()[0])
    assert state == playchest.load(name).start() != after
    assert (state.log, after.log) == ((), state.moves()[:1])
    assert (state.chances(), state.view(0).scene()) == (chances, scene)
    for holder in (state, state.view(0)):
        with pytest.raises(AttributeError):
            holder.actor = 1
    with pytest.raises(TypeError):
        state.game.options["players"] = 3


@pytest.mark.parametrize("seat", [-1, 2, True, 0.0, "0", playchest.CHANCE])
def test_a_seat_must_exist(name, seat):
    with pytest.raises(ValueError, match="there is no seat"):
        playchest.load(name).start().view(seat)


def test_a_bot_chooses_only_on_turn(name):
    game = playchest.load(name)
    states = playthrough(game, 1)
    first_turn = next(state for state in states if state.actor == 0)
    for view in (
        next(state for state in states if state.actor is playchest.CHANCE).view(0),
        first_turn.view(1),
        first_turn.view(None),
        states[-1].view(None),
    ):
        with pytest.raises(ValueError, match=r"on turn|over"):
            playchest.bot(game, "random").choose(view)
    with pytest.raises(TypeError, match="a view"):
        playchest.bot(game, "random").choose(first_turn)


def test_the_presets_are_valid_and_differ(name):
    presets = {key: playchest.load(name, **changes) for key, changes in GAMES[name].presets.items()}
    assert len(set(presets.values())) == len(presets)
    assert not presets or playchest.load(name) in presets.values()
    assert name not in WITH_SCREEN or list(presets) == ["gentle", "box", "tough"]


@settings(max_examples=10)
@given(data=st.data())
def test_every_move_has_a_number(name, data):
    notation = GAMES[name].notation
    for state in data.draw(playthroughs(name)):
        numbered = notation.outcomes if state.actor is playchest.CHANCE else notation.choices
        assert set(state.moves()) <= set(numbered)
