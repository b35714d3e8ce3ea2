import pickle

import pytest

import playchest

RANGES = {
    "throttle": {"players": (2, 2, 6), "track": (3, 9, 15)},
    "treasure": {
        "players": (1, 2, 6),
        "keys": (1, 4, 5),
        "keys_needed": (0, 3, 4),
        "snacks": (0, 1, 2),
        "ogre_cards": (0, 10, 15),
        "ogre_steps": (4, 8, 8),
        "straights": (0, 9, 20),
        "bends": (0, 9, 20),
        "forks": (0, 9, 20),
    },
}


@pytest.mark.parametrize(("name", "option"), [(n, o) for n in RANGES for o in RANGES[n]])
def test_defaults_and_ranges(name, option):
    low, default, high = RANGES[name][option]
    assert playchest.load(name).options[option] == default
    for value in (low, high):
        assert playchest.load(name, **{option: value}).options[option] == value
    for value in (low - 1, high + 1, True, float(default), str(default), None, 10**5000):
        with pytest.raises(playchest.OptionError, match=f"{option} must be .* {low} to {high}"):
            playchest.load(name, **{option: value})


@pytest.mark.parametrize(
    ("name", "switch"), [("throttle", "open_cards"), ("treasure", "free_discard")]
)
def test_a_switch_is_off_and_takes_only_a_bool(name, switch):
    assert playchest.load(name).options[switch] is False
    with pytest.raises(playchest.OptionError, match="true or false, not 1"):
        playchest.load(name, **{switch: 1})


def test_fewer_keys_are_all_needed():
    assert playchest.load("treasure", keys=2).options["keys_needed"] == 2
    with pytest.raises(playchest.OptionError, match="0 to 2"):
        playchest.load("treasure", keys=2, keys_needed=3)


def test_one_path_card_is_the_least():
    with pytest.raises(playchest.OptionError, match="at least 1"):
        playchest.load("treasure", straights=0, bends=0, forks=0)


def test_wrong_names_are_answered_with_the_right_ones():
    with pytest.raises(playchest.OptionError, match="throttle or treasure"):
        playchest.load("chess")
    with pytest.raises(playchest.OptionError, match="players, track or open_cards"):
        playchest.load("throttle", name=1)
    with pytest.raises(playchest.OptionError, match=r"random.*steady"):
        playchest.bot(playchest.load("throttle"), "clever")


def test_games_are_equal_when_their_options_are():
    assert playchest.load("throttle") == playchest.load("throttle", track=9)
    assert playchest.load("throttle") != playchest.load("throttle", track=8)


def test_errors_are_value_errors_that_cross_processes_whole():
    errors = [
        playchest.OptionError("wrong", "keys"),
        playchest.IllegalMove("wrong", "no_path"),
        playchest.RecordError("wrong", 3),
    ]
    for error in errors:
        copy = pickle.loads(pickle.dumps(error))
        assert isinstance(copy, ValueError)
        assert (str(copy), vars(copy)) == (str(error), vars(error))
