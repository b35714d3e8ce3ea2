import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import playchest
from playchest import RecordError, read_record, write_record
from tests.support.games import TO_SNACK, draw, hunt, lay, ogres, play, race

EXACT = """\
game: throttle
format: 1
players: 2
track: 9
open_cards: false

deal red blue
deal green yellow
roll
dice red red green
move red
"""
STATE = play(race(), "roll", "dice red red green", "move red")


def test_a_record_is_written_exactly():
    assert write_record(STATE) == EXACT


@pytest.mark.parametrize(
    "data",
    [
        EXACT.upper(),
        EXACT.rstrip(),
        EXACT.replace("\n", "\r\n"),
        EXACT.replace("\n", "\r"),
        EXACT.replace("\n", "  # note: a remark\n\n \t"),
        EXACT.replace(" ", " \u00a0\t").replace(":", " :"),
        EXACT.replace("roll\n", ""),
        EXACT.replace("red red green", "green, red,red").replace("red blue", "blue red"),
        EXACT.replace("open_cards: false", "Open cards: no"),
        EXACT.replace("game: throttle\nformat: 1", "format:1\ngame:throttle"),
        "\ufeff" + EXACT,
        EXACT.replace("red", "\x1b[1;31mred\x1b[0m"),
        ("# Zoë's game\n" + EXACT).encode("cp1252"),
        *[
            EXACT.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ],
        ("\ufeff" + EXACT).encode("utf-16-be"),
    ],
    ids=lambda data: None if len(data) < 5 else "",
)
def test_a_record_is_read_as_people_type_and_save_it(data):
    assert read_record(data) == STATE


def test_start_and_sides_in_any_order_and_draws_left_out():
    typed = write_record(hunt()) + "card fork\nplace Start s e n\ncard bend\nplace b0 ws"
    assert read_record(typed) == lay(hunt(), "A0 NES, B0 SW")


def test_a_left_out_draw_stands_right_before_its_card():
    before = ogres(lay(hunt(), TO_SNACK), 1)
    assert read_record(write_record(before) + "feed\ncard bend") == draw(
        before.play("feed"), "bend"
    )


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "empty"),
        ("# nothing\n\nroll", 3, "'game: NAME'"),
        ("players: 2", 1, "'game: NAME'"),
        ("\ngame: chess", 2, "throttle or treasure"),
        ("game: throttle\nGame: throttle", 2, "already given on line 1"),
        ("game: throttle\ndeal red blue\ntrack: 5", 3, "before the first move"),
        ("game: throttle\nformat: 3", 2, "format 3 is unknown"),
        ("game: throttle\nformat: true", 2, "is unknown"),
        ("game: throttle\n\nlaps: 2", 3, "no option 'laps'"),
        ("track: 2.0\ngame: throttle", 1, "whole number from 3 to 15"),
        ("game: throttle\ntrack: " + "9" * 5000, 2, "whole number"),
        ("game: throttle\nopen_cards: 1", 2, "true or false"),
        ("game: treasure\nkeys_needed: 3\nkeys: 2", 2, "0 to 2"),
        ("game: throttle # \x0c\u2028\ndeal red pink", 2, "'pink' is not a colour"),
        ("game: throttle\ndeal ? ?", 2, "both colours"),
        (EXACT + "move red", 12, "roll the dice first"),
        (EXACT + "dice red red red", 12, "number of dice"),
        (EXACT + "dice red red\ndice red", 13, "choose one of the dice"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_faulty_record_is_refused_with_its_line_and_cause(text, line, cause):
    with pytest.raises(RecordError, match=f"^line {line}: .*{cause}") as refusal:
        read_record(text)
    assert refusal.value.line == line


def test_one_megabyte_is_the_limit():
    padded = EXACT.ljust(1_000_000, "#")
    assert read_record(padded) == STATE
    for data in (padded + "#", padded.encode() + b"#", padded[:-1] + "é"):
        with pytest.raises(RecordError, match="1 MB"):
            read_record(data)


@pytest.mark.thorough
def test_a_megabyte_of_moves_is_read():
    turn = "dice red red red\nmove red\ndice red red\nmove red\ndice red\nmove red\n"
    state = read_record(write_record(race()) + turn * 15_000)
    assert len(state.log) == 2 + 9 * 15_000


_PIECES = [*EXACT.split(), *write_record(lay(hunt(), TO_SNACK)).split(), "\n", "\n", " ", "#", "?"]


@settings(max_examples=600)
@given(
    st.sampled_from(["", "game: treasure\n", EXACT, write_record(draw(hunt(), "bend"))]),
    st.text()
    | st.binary()
    | st.lists(st.sampled_from(_PIECES) | st.text(max_size=3)).map(" ".join),
)
def test_any_text_gives_a_game_or_a_clear_error(start, rest):
    try:
        state = read_record(start.encode() + rest if isinstance(rest, bytes) else start + rest)
    except RecordError as error:
        message = str(error)
    else:
        assert isinstance(state, playchest.State)
        return
    assert message.startswith("line ")
    assert message.isprintable()
    assert len(message) < 500
