"""The first promise: a program written against a release keeps working.

Each folder here is named after a released commit, and holds what `surface.py` gave there.
"""

import json
import pickle
from base64 import b64decode
from pathlib import Path

import pytest

import playchest
from tests.promises import surface
from tests.support.programs import need_library

RELEASES = [file.parent for file in Path(__file__).parent.glob("*/python.json")]

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def released(release, name):
    return json.loads((release / f"{name}.json").read_text("utf-8"))


def takes_every_call(then, now):
    """A parameter may gain a default. A new one needs one, and must shift no other."""
    kept = [each if each in then else each.partition("=")[0] for each in now]
    positional = [each for each in then if each.startswith("POSITIONAL")]
    added = [each for each, bare in zip(now, kept, strict=True) if bare not in then]
    return (
        set(then) <= set(kept)
        and kept[: len(positional)] == positional
        and all("=" in each for each in added)
    )


def test_every_name_is_still_there_and_takes_the_same_arguments(release):
    need_library("pyspiel")
    now = surface.python_surface()
    for name, parameters in released(release, "python").items():
        assert takes_every_call(parameters, now[name]), name


@pytest.mark.parametrize(
    ("now", "is_kept"),
    [
        ("a b=1 c=2 **options", True),
        ("a=0 b=1 *c=2 **options", True),
        ("a c=2 b=1 **options", False),
        ("a b=2 **options", False),
        ("a b=1 *c **options", False),
        ("a b=1", False),
    ],
)
def test_the_check_of_arguments_knows_a_break(release, now, is_kept):
    def described(text):
        kinds = {0: "POSITIONAL_OR_KEYWORD", 1: "KEYWORD_ONLY", 2: "VAR_KEYWORD"}
        return [f"{kinds[each.count('*')]} {each}" for each in text.split()]

    assert takes_every_call(described("a b=1 **options"), described(now)) == is_kept


def test_every_flag_is_still_there(release):
    now = surface.command_surface()
    for command, flags in released(release, "commands").items():
        assert set(flags) <= set(now[command])


def test_every_route_keeps_its_fields_and_needs_no_new_one(release, http):
    now = surface.api_surface(http.get("/openapi.json").json())
    for route, facts in released(release, "routes").items():
        then, today = set(facts.split()), set(now[route].split())
        assert then <= today, route
        assert [fact for fact in today - then if "required" in fact] == [], route


def test_seeded_programs_get_the_same_actions_observations_and_games(release):
    assert surface.behaviour() == released(release, "behaviour")


def test_pickled_states_and_views_load(release):
    for each in released(release, "pickles"):
        state, view = (pickle.loads(b64decode(each[name])) for name in ("state", "view"))
        assert state == playchest.read_record(each["record"])
        assert (view, view.scene()) == (state.view(1), state.view(1).scene())
        assert state.play(state.moves()[0]).log[:-1] == state.log
