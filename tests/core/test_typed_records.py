"""Records as people type them: what is plain is read, and nothing is misread in silence."""

import pytest

from playchest import RecordError, load, read_record, write_record
from tests.support.games import TO_SNACK, draw, hunt, lay, ogres, play, race

pytestmark = pytest.mark.filterwarnings("error")

HEADER = "game: throttle\ntrack: 5\n"
MOVES = [
    "deal red blue",
    "deal green yellow",
    "dice red green green",
    "move red",
    "dice blue purple",
]
PLAIN = "\n".join(MOVES)
STATE = play(race(track=5), "roll", MOVES[2], "move red", "roll", MOVES[4])


def read_with_warnings(text):
    """The state, and the lines that were said to be left out."""
    with pytest.warns(UserWarning, match="is left out") as caught:
        return read_record(text), [each.message.line for each in caught]


@pytest.mark.parametrize(
    "form",
    [
        *(
            "{n}. {}",
            "{n}) {}",
            "({n}) {}",
            "{n}: {}",
            "{n} {}",
            "{n}.{}",
            "{n}\t{}",
            "{n} - {}",
            "b) {}",
        ),
        *("#{n} {}", "# {n}. {}", "#{n} {} # a remark"),
        *("- {}", "* {}", "\u2022\t{}", "\uf0b7\t{}", "o\t{}", "\u2013 {}", "> {}", "- {n}. {}"),
        *("{}.", "{}!", "{};", "{n}. {}. # Good!"),
    ],
)
def test_numbers_bullets_and_full_stops(form):
    lines = [form.format(move, n=number) for number, move in enumerate(MOVES, start=1)]
    assert read_record(HEADER + "\n".join(lines)) == STATE
    everything = [form.format(line, n=1) for line in (*HEADER.splitlines(), *MOVES)]
    assert read_record("\n".join(everything)) == STATE


@pytest.mark.parametrize("soft", ["\u2028", "\u2029", "\v", "\f", "\x85"])
def test_a_soft_line_break_ends_a_comment_unless_only_words_follow(soft):
    assert read_record(f"{HEADER}{PLAIN}".replace("\n", f" # so{soft}")) == STATE
    assert read_record(f"{HEADER}{PLAIN}".replace("\n", soft)) == STATE
    with pytest.warns(UserWarning, match="line 3: 'it was: sunny' is left out"):
        assert read_record(f"{HEADER}# what a day{soft}it was: sunny\n{PLAIN}") == STATE
    with pytest.raises(RecordError, match=r"line 3: .*'pink' is not a colour"):
        read_record(f"{HEADER}# so{soft}deal red pink")


def test_a_numbered_comment_among_plain_moves_stays_a_comment():
    remarks = "#1 of our races\ndeal red blue\n#2 deal red green\n"
    text = HEADER + remarks + "\n".join(MOVES[1:]) + "\n#4 move red was good"
    assert read_with_warnings(text) == (STATE, [5, 10])


def test_a_mistyped_last_move_among_numbered_ones_is_named():
    lines = [f"#{at} {move}" for at, move in enumerate([*MOVES, "mvoe blue"])]
    assert read_with_warnings(HEADER + "\n".join(lines)) == (STATE, [8])


def test_numbered_and_plain_moves_may_follow_each_other():
    for numbered in ((0, 1, 2), (3, 4)):
        lines = [f"#{at} {move}" if at in numbered else move for at, move in enumerate(MOVES)]
        assert read_record(HEADER + "\n".join(lines)) == STATE


@pytest.mark.parametrize(
    "header",
    [
        f"Hit the Throttle!\n=======\n{HEADER}",
        "Hit the Throttle:\ntrack: 5\n",
        "= Hit the Throttle =\ntrack: 5\n",
        "track: 5\ngame: throttle\n",
        "game = throttle\ntrack=5\n",
        "game: Hit the Throttle!\ntrack: 5.\n",
        "Hit the Throttle!\ntrack: 5\n",
    ],
)
def test_titles_and_signs(header):
    assert read_record(header + PLAIN.replace("dice", "dice:")) == STATE


@pytest.mark.parametrize(
    ("title", "lines"),
    [
        ("Sunday's race", [1]),
        ("Our race\nDate: 3 May\n=======", [1, 2]),
        ("Move over, Grandpa", [1]),
        ("Game night", [1]),
        ("Race to the Treasure!", [1]),
        ("Rules: gentle", [1]),
    ],
)
def test_a_title_is_left_out_and_named(title, lines):
    assert read_with_warnings(f"{title}\n{HEADER}{PLAIN}") == (STATE, lines)


@pytest.mark.parametrize("form", ["preset: Gentle\n{}", "{}preset = gentle"])
def test_a_preset_takes_effect_under_the_other_options(form):
    assert read_record(form.format(HEADER)).game == load("throttle", preset="gentle", track=5)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("trak: 5\ngame: throttle", 1, "no option 'trak'"),
        ("open card: sure\ngame: throttle", 1, "no option 'open_card'"),
        ("game: throttle 2", 1, "no game"),
        ("track 5\ngame: throttle", 1, "as 'name: value'"),
        ("Our race\ncars red 4, blue 2\ngame: throttle", 2, "as 'name: value'"),
        ("put aside bend, fork\ngame: treasure", 1, "as 'name: value'"),
        ("preset gentle\ngame: treasure", 1, "as 'name: value'"),
        ("preset: easy\ngame: treasure", 1, "no preset 'easy'"),
        ("keys at C5, E2: F6\ngame: treasure", 1, "no option"),
        ("[18:02] Mum: game: throttle\ncars: red 4\ndeal red blue", 1, "nothing else on it"),
        ("Our race\n18:02 - Mum: game: throttle\ndeal red blue", 2, "nothing else on it"),
        ("Hit the Throttle: Sunday\ndeal red blue", 1, "'game: NAME'"),
        ("deal red blue\ngame: throttle", 1, "must come before"),
        (f"{HEADER}#1 deal red blue\n#2 deal red pink", 4, "'pink' is not a colour"),
        (f"{HEADER}What fun\n{PLAIN}", 3, "a move begins with"),
    ],
)
def test_what_may_be_a_slip_does_not_pass_as_a_title_or_a_comment(text, line, cause):
    with pytest.raises(RecordError, match=f"^line {line}: .*{cause}"):
        read_record(text)


@pytest.mark.parametrize("square", ["C-5", "c 5", "C \u2013 5", "C5."])
def test_a_square_may_be_split(square):
    assert read_record(f"game: Race to the Treasure!\nhide key: {square}").log == ("hide key C5",)


def test_a_card_or_an_ogre_that_the_next_move_implies():
    typed = (
        write_record(hunt()) + "place A0 e-s\nogre\ncard ogre\nplace B0 SW\ncard ogre\ncard fork"
    )
    assert read_record(typed) == draw(lay(hunt(), "A0 ES, ogre, ogre, B0 SW, ogre"), "fork")


def test_his_last_card_is_not_implied_since_a_snack_may_have_stopped_it():
    nearly = write_record(ogres(lay(hunt(), TO_SNACK), 7))
    assert read_record(f"{nearly}card ogre\nfeed\ncard bend").actor == 1
    with pytest.raises(RecordError, match="play the card that was drawn first"):
        read_record(f"{nearly}card ogre\ncard bend")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (rb"{\rtf1\ansi game: throttle\par}", "an RTF file"),
        (r"{\rtf1\ansi game: throttle\par}", "an RTF file"),
        (b"PK\x03\x04" + bytes(2_000_000), "a Word file"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "a Word file"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xef\xbb\xbf<!DOCTYPE html>", "a web page"),
        (b"\x89PNG\r\n", "a picture"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_named(data, cause):
    with pytest.raises(RecordError, match=f"{cause}.*plain text"):
        read_record(data)
