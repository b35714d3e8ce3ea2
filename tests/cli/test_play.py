import os
import signal
import subprocess

import pytest

from playchest import read_record, write_record
from playchest.games import GAMES
from tests.support.forked import PLAYCHEST
from tests.support.games import TO_F6, draw, hunt, lay, race

COLOUR = {"FORCE_COLOR": "1", "TERM": "xterm-256color", "NO_COLOR": ""}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.txt"


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end_by_numbers(run, game, data_dir):
    result = run("play", game, "--seed", 1, typed="1\n" * 300)
    [record] = (data_dir / "records").iterdir()
    assert (result.returncode, result.stderr) == (0, "")
    assert read_record(record.read_bytes()).actor is None
    assert " win" in result.stdout.splitlines()[-2]


def test_bots_can_play_alone_under_house_rules(run, file):
    run("play", "throttle", "--seats", "steady,Random,steady", "--set", "track=3", "--save", file)
    state = read_record(file.read_bytes())
    assert (state.actor, state.game.players, state.game.options["track"]) == (None, 3, 3)


def test_end_of_input_loses_nothing_and_resuming_keeps_the_seats(run, file):
    stopped = run("play", "treasure", "--seats", "Ada,steady", "--save", file, typed="\n")
    before = read_record(file.read_bytes()).log
    assert (stopped.returncode, before[-1].verb) == (0, "card")
    assert "--resume" in stopped.stdout
    resumed = run("play", "treasure", "--resume", file, typed="1\nq\n")
    after = read_record(file.read_bytes()).log
    assert (after[: len(before)], len(after)) == (before, len(before) + 4)
    assert "Bot steady: draw" in resumed.stdout


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_ctrl_c_loses_nothing(file):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        [*PLAYCHEST, "play", "throttle", "--save", file], text=True, **pipes
    ) as game:
        print(file=game.stdin, flush=True)
        thrown = next(line.strip() for line in game.stdout if line.startswith("  dice"))
        game.send_signal(signal.SIGINT)
        assert (game.wait(30), game.stderr.read()) == (0, "")
    assert read_record(file.read_bytes()).log[-1] == thrown


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16", "utf-16-be"])
def test_resuming_leaves_every_byte_and_adds_to_them_in_kind(run, file, encoding):
    mark = "\ufeff" * (encoding == "utf-16-be")
    typed = f"{mark}# seats: Zoë, steady\n# Sunday, with Zoë\n{write_record(race()).upper()}"
    before = typed.replace("\n", "\r\n").encode(encoding)
    file.write_bytes(before)
    mode = file.stat().st_mode
    assert "Bot steady" in run("play", "throttle", "--resume", file, typed="roll\n").stdout
    after = file.read_bytes()
    assert (after[: len(before)], file.stat().st_mode) == (before, mode)
    assert after.decode(encoding).endswith(f"roll\r\n{read_record(after).log[3]}\r\n")


def test_an_undo_into_the_typed_moves_keeps_the_title_and_the_comments(run, file):
    typed = f"Zoë wins\n{write_record(race())}dice red red blue # Zoë threw\nmove red"
    typed += "\n# entered_by_hand: yes"
    file.write_text(typed, "cp1252")
    run("play", "throttle", "--resume", file, "--seats", "Ada,Ben", typed="undo\n")
    assert file.read_text("cp1252").startswith("## Zoë wins\n# Zoë threw\n# entered_by_hand")
    assert read_record(file.read_bytes()).log[-1] == "dice red red blue"


def test_a_card_shows_only_on_the_alternate_screen_after_a_warning(run, file):
    file.write_text(write_record(race()))
    shown = run("play", "throttle", "--resume", file, "--seats", "Ada,Ben", typed="\n\n", **COLOUR)
    before, secret, after = shown.stdout.replace("\x1b[?1049l", "\x1b[?1049h").split("\x1b[?1049h")
    assert "Only Ada may look" in before
    assert "[blue]" in secret
    assert "[blue]" not in before + after
    assert "[yellow]" not in shown.stdout


def test_a_bots_card_is_never_shown(run):
    shown = run("play", "throttle").stdout
    assert shown.count("deal ? ?") == shown.count("Bot steady: face down") == 1


def test_wrong_answers_get_a_reason_and_a_ruinous_move_a_warning(run, file):
    file.write_text(write_record(draw(lay(hunt(), TO_F6), "straight")))
    shown = run("play", "treasure", "--resume", file, typed="9\nplace a0 ns\n²\n").stdout
    assert "winning becomes impossible" in shown
    assert "Type a number from 1 to 1" in shown
    assert "that square is taken" in shown


def test_colour_is_used_unless_no_color_is_set(run):
    assert "\x1b[3" in run("play", "treasure", **COLOUR).stdout
    assert "\x1b" not in run("play", "treasure", **COLOUR | {"NO_COLOR": "1"}).stdout


def test_names_stay_text(run):
    shown = run("play", "treasure", "--seats", "[red]Ada\x1b[2J:smile:").stdout
    assert "[red]Ada\\x1b[2J:smile:" in shown


def test_a_console_without_unicode_gets_plain_lines(run, file):
    file.write_text(write_record(lay(hunt(), TO_F6)))
    shown = run("play", "treasure", "--resume", file, PYTHONIOENCODING="cp1252").stdout
    assert "0 ----." in shown


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["chess"], "throttle or treasure"),
        (["throttle", "--set", "track"], "OPTION=VALUE"),
        (["throttle", "--set", "track=99"], "3 to 15"),
        (["throttle", "--set", "players=3", "--seats", "A,B"], "for 3 players"),
        (
            ["throttle", "--seats", "Ada"],
            "needs a second seat; add a name or a bot, as in --seats Ada,steady",
        ),
        (["throttle", "--seats", "A,B,C,D,E,F,G"], "has 6 at most"),
        (["throttle", "--preset", "easy"], "gentle, box or tough"),
        (["throttle", "--resume", "game.txt", "--preset", "box"], "--preset cannot change"),
        (["throttle", "--seats", "A,,B"], "empty seat"),
        (["throttle", "--save", "game.txt"], "already exists"),
        (["throttle", "--save", "nowhere/game.txt"], "cannot save"),
        (["throttle", "--resume", "game.txt", "--set", "track=4"], "cannot change"),
        (["treasure", "--resume", "game.txt"], "a game of throttle"),
    ],
)
def test_bad_input(run, file, args, cause):
    file.write_text(write_record(race()))
    result = run("play", *args)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
    assert file.read_text() == write_record(race())


def test_help_and_a_hint_leave_the_game_as_it_is(run, file):
    file.write_text(write_record(draw(lay(hunt(), TO_F6), "bend")))
    shown = run("play", "treasure", "--resume", file, typed="help\nhint\n").stdout
    assert "Everyone builds one path" in shown
    assert "u, undo" in shown
    assert "try place F7 NE: every other way would leave us stuck." in shown
    assert read_record(file.read_bytes()) == draw(lay(hunt(), TO_F6), "bend")


def test_in_company_a_hint_is_for_the_one_who_asked(run, file):
    file.write_text(write_record(race()) + "dice red green yellow")
    shown = run("play", "throttle", "--resume", file, typed="\n\nh\n\n\n", **COLOUR).stdout
    *_, secret, after = shown.replace("\x1b[?1049l", "\x1b[?1049h").split("\x1b[?1049h")
    assert shown.count("that car is yours") == secret.count("that car is yours") == 1
    assert "yours" not in after


def test_undo_takes_back_a_choice_and_the_bots_turn_but_the_same_cards_come_again(run, file):
    def cards_after(typed):
        file.write_text(write_record(draw(hunt(), "fork")))
        result = run(
            "play", "treasure", "--resume", file, "--seats", "Ada,steady", "--seed", 4, typed=typed
        )
        return result.stdout, read_record(file.read_bytes()).log[6:]

    _, straight_on = cards_after("2\n\n")
    shown, changed = cards_after("undo\n1\n\nundo\n2\n\n")
    assert "no choice to take back" in shown
    assert "Taken back: place A0 NES" in shown
    assert changed[1] == straight_on[1] == "place A0 ESW"
    assert [move for move in changed if move.verb == "card"] == [
        move for move in straight_on if move.verb == "card"
    ]


def test_a_preset_can_be_changed_by_set(run, file):
    run("play", "throttle", "--preset", "Gentle", "--set", "track=4", "--save", file)
    assert dict(read_record(file.read_bytes()).game.options) == {
        "players": 2,
        "track": 4,
        "open_cards": True,
    }


def test_a_name_that_looks_like_a_bot_is_pointed_out(run):
    shown = run("play", "throttle", "--seats", "Ada,expret,Randy,Stella").stdout
    assert shown.count("is seated as a person") == 1
    assert "expret is seated as a person. For the bot, write expert." in shown


def test_a_downloaded_record_resumes_with_its_players(run, file):
    file.write_text(
        f'# players: [{{"name": "Ada, Jr"}}, {{"bot": "steady"}}]\n{write_record(race())}'
    )
    shown = run("play", "throttle", "--resume", file).stdout
    assert "Bot steady: face down" in shown
    assert "Ada Jr" in shown


def test_a_record_with_an_unknown_card_is_followed_as_a_real_game(run, file):
    file.write_text(
        "# At Grandma's\ngame: throttle\ncars: green 9, yellow 8\n"
        "deal red blue\ndeal ? ?\ndice red green green"
    )
    entries = [
        "hint",
        "move red",
        "dice pink",
        "dice blue blue",
        "undo",
        "dice orange orange",
        "hint",
    ]
    entries += ["dice purple", "dice yellow red red", "hint", "move yellow", "reveal 3 red green"]
    typed = "\n".join([*entries, "reveal 2 yellow green", ""])
    shown = run("play", "throttle", "--resume", file, "--seats", "Ada,Ben", typed=typed).stdout
    for said in (
        "Ada, try move red",
        "'pink' is not",
        "Taken back: dice blue blue",
        "what came first",
    ):
        assert said in shown
    assert "A hint needs this player's card" in shown
    assert "no card of a player 3" in shown
    assert "Ben wins!" in shown
    assert {"# entered_by_hand: yes", "# At Grandma's"} <= set(file.read_text().splitlines())
    assert read_record(file.read_bytes()).winners == {1}


@pytest.mark.parametrize("game", GAMES)
def test_rules_shows_the_options_and_the_bots(run, game):
    shown = run("rules", game).stdout
    assert all(f"  {option.name}=" in shown for option in GAMES[game].options)
    assert "  random " in shown


def test_h_is_short_for_help(run):
    assert run("play", "-h").stdout == run("play", "--help").stdout != ""


def test_a_real_game_is_followed_from_its_start_in_plain_words(run, file):
    typed = "b1\nD3\nf5\na6\nc2\nbend\nA0\nes\nogre\nq\n"
    result = run("play", "treasure", "--follow", "--save", file, typed=typed)
    assert "That could be place A0 NE, place A0 ES" in result.stdout
    assert read_record(file.read_bytes()).log == (*lay(hunt(), "A0 ES, ogre").log, "draw")
    run("play", "treasure", "--resume", file, typed="straight\nb0\n")
    assert read_record(file.read_bytes()).log[-2:] == ("place B0 EW", "draw")


def test_a_real_race_takes_colours_alone(run, file):
    typed = "blue red\n? ?\ngreen red red\nred\n"
    run("play", "throttle", "--follow", "--save", file, typed=typed)
    moves = ["deal red blue", "deal ? ?", "roll", "dice red red green", "move red", "roll"]
    assert file.read_text("utf-8").splitlines()[-6:] == moves


@pytest.mark.parametrize(("typed", "last"), [("", None), ("q\n", None), ("r\nbend\n", "card bend")])
def test_nothing_is_drawn_into_a_typed_position_unasked(run, file, typed, last):
    position = "game: treasure\npaths: A0 ES\nkeys_at: A1, A2, A3, A4\nsnacks_at: B1\ndraw"
    file.write_text(position, "utf-8")
    assert run("play", "treasure", "--resume", file, typed=typed).returncode == 0
    assert file.read_text("utf-8").splitlines()[-1] == (last or "draw")


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
def test_with_its_input_closed_it_saves_and_stops(file):
    command = ["sh", "-c", '"$@" <&-', "sh", *PLAYCHEST, "play", "throttle", "--save", file]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr, "Saved." in result.stdout) == (0, "", True)
    assert read_record(file.read_bytes()).actor == 0


def test_a_card_beyond_the_box_is_refused_with_a_way_on_that_works(run, file):
    header = "keys_at: A4, A5, A6, F4\nsnacks_at: B6\nput_aside: bend 9\n# entered_by_hand: yes\n"
    file.write_text(f"game: treasure\n{header}")
    refused = run("play", "treasure", "--resume", file, typed="bend\nq\n").stdout
    assert "no such card left" in refused
    assert "'bends: 12'" in " ".join(refused.split())
    file.write_text(file.read_text().replace("game: treasure\n", "game: treasure\nbends: 12\n"))
    run("play", "treasure", "--resume", file, typed="bend\nq\n")
    assert "card bend" in file.read_text()
