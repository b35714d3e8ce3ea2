import json

from playchest.puzzles.trail import trail_of


def test_a_trail_is_listed_in_order(run):
    assert json.loads(run("puzzles", "Treasure", "--json").stdout) == trail_of("treasure")
    lines = run("puzzles", "throttle").stdout.splitlines()
    assert [line.split()[0] for line in lines[1:]] == [each["id"] for each in trail_of("throttle")]


def test_an_unknown_game_is_bad_input(run):
    refused = run("puzzles", "chess")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "there is no game 'chess'" in refused.stderr
