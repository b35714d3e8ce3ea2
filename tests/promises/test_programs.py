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


def test_every_name_is_still_there_and_takes_the_same_arguments(release):
    need_library("pyspiel")
    now = surface.python_surface()
    for name, parameters in released(release, "python").items():
        assert now[name][: len(parameters)] == parameters, name
        assert all("=" in added for added in now[name][len(parameters) :]), name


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
