"""Beside the real box: copying a board, following a game, and faulty records."""

import pytest
from playwright.sync_api import expect

from playchest import write_record
from tests.support.games import HIDDEN, TO_SNACK, draw, hunt, lay
from tests.support.programs import wait_until
from tests.support.visitor import LISTEN, PHONE, in_both_builds

SIDES = {"N": "up", "E": "right", "S": "down", "W": "left"}


class Counting:
    """Someone whose taps are counted."""

    def __init__(self, visitor):
        self._visitor, self.taps = visitor, 0

    def tap(self, *targets):
        for target in targets:
            self._visitor.press(target)
            self.taps += 1


def tile(sides):
    *others, last = (SIDES[side] for side in sides)
    return f"{', '.join(others)} and {last}"


def follow_anew(parent, game, *presses):
    parent.arrive("companion").press(parent.button("Follow a new game").nth(game))
    for name in presses:
        parent.press(parent.page.get_by_role("radio", name=name))
    parent.press("Start the game")
    return parent


def asks(parent, text):
    expect(parent.find(".prompt-line")).to_contain_text(text)
    expect(parent.find(".entry[aria-busy]")).to_have_count(0)


def only_table(parent):
    """The one that it replaces goes a moment after it shows."""
    wait_until(lambda: len(parent.call("shelf")["tables"]) == 1)
    return parent.call("shelf")["tables"][0]


def open_file(parent, content):
    parent.arrive("shelf").find(".lists").wait_for()
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": content.encode()}
    parent.find("[type=file]").set_input_files(file)


@pytest.mark.smoke
def test_a_race_is_copied_and_hinted_in_under_15_taps(visit):
    parent = visit(PHONE).arrive()
    parent.press("For grown-ups")
    parent.pass_gate()
    parent.press("The real box")
    parent.press(parent.button("Copy the board").first)
    finger, squares = Counting(parent), parent.find(".track-square")
    finger.tap(*(squares.nth(at) for at in (4, 4, 9, 2, 1, 5)), "Go on from here")
    asks(parent, "Fox\u2019s card")
    finger.tap("blue square", "red heart")
    asks(parent, "Which car did Fox drive")
    finger.tap("Give me a hint", "yellow star", "yellow star", "red heart")
    expect(parent.find(".advised-move")).to_have_text("Drive the red heart car")
    assert finger.taps < 15
    table = parent.snapshot()
    assert table["position"]["cars"] == "red 4, blue 4, green 9, yellow 2, orange 1, purple 5"
    assert (table["log"][-1], table["unseen"]) == ("dice red yellow yellow", [1])
    expect(parent.arrive().find(".resume")).to_have_count(0)


def test_a_hunt_is_copied_and_hinted_in_under_30_taps_and_travels_as_a_link(visit):
    parent = visit(PHONE).arrive("copy/treasure")
    finger = Counting(parent)
    finger.tap(*map(tile, ("ES", "SW", "NS", "NES", "EW", "SW", "NS")), parent.square("A1"))
    finger.tap(*map(tile, ("NS", "NS", "NE")))
    for square, thing in (("F5", "A key"), ("A6", "A key"), ("E1", "A snack")):
        finger.tap(parent.square(square), thing)
    finger.tap(parent.find(".rivals-space").nth(3))
    parent.press("Show a link")
    link = parent.find(".link-card input").input_value()
    finger.tap("Go on from here")
    expect(parent.find("dialog")).to_contain_text("2 keys are missing: do you hold them?")
    finger.tap("Yes", "a bend", "Give me a hint")
    expect(parent.find(".advised-move")).to_be_visible()
    assert finger.taps < 30
    position = parent.snapshot()["position"]
    assert position == {
        "paths": "A0 ES, B0 SW, A1 NS, B1 NS, A2 NS, B2 NES, C2 EW, D2 SW, A3 NE, D3 NS",
        "keys_at": "F5, A6",
        "snacks_at": "E1",
        "snacks_held": "0",
        "ogre": "4",
        "put_aside": "none",
        "turn": "0",
    }
    parent.press("Correct the board")
    parent.press("Go on from here")
    asks(parent, "Where does Fox lay it?")
    assert parent.snapshot()["position"] == position
    only_table(parent)

    friend = visit()
    friend.page.goto(f"{friend.site.url}/{link[link.index('#') :]}")
    friend.press("Go on from here")
    friend.press("Yes")
    friend.press("Play on without the box")
    assert friend.ready().snapshot()["position"] == position


def test_a_position_that_cannot_arise_is_explained_and_kept(visit):
    parent = visit(locale="de").arrive("copy/treasure")
    parent.press(parent.find(".tile").first)
    parent.press(parent.square("C3"))
    parent.press(parent.find(".tile").first)
    parent.page.reload()
    parent.press(parent.find(".actions .strong"))
    parent.press("Ja")
    expect(parent.find("dialog")).to_contain_text("Leckerbissen")
    parent.press("Ja")
    expect(parent.find("dialog")).to_contain_text(
        "Die Karte auf C3 ist nicht mit dem Weg verbunden."
    )
    parent.forgive("422")


def test_a_link_can_bring_no_markup_and_a_damaged_one_says_so(visit):
    parent = visit().arrive()
    hostile = {"paths": {"A0": '"><image href="x"/>', "<b>": "NS"}, "keys": ["<b>"], "ogre": 1e9}
    packed = parent.page.evaluate(
        "async (value) => (await import('./lib/packing.js')).pack(value)",
        {"game": "treasure", "position": hostile, "players": "x", "options": {"keys": "<b>"}},
    )
    parent.go(f"copy/{packed}").find(".tiles").wait_for()
    expect(parent.find(".real-board :is(image, b)")).to_have_count(0)
    expect(parent.go(f"copy/{packed[:40]}").find("main")).to_contain_text(
        "damaged or was cut short"
    )


@in_both_builds
def test_a_robot_says_its_move_and_a_wrong_card_is_corrected(visit):
    parent = visit(PHONE)
    parent.page.add_init_script(LISTEN)
    follow_anew(parent, 1, "Clever", "Robot")
    for hiding in HIDDEN:
        asks(parent, hiding.split()[1])
        parent.press(parent.square(hiding[-2:]))
        expect(parent.find(f'[data-thing="{hiding[-2:]}"]')).to_be_visible()
    asks(parent, "Which card did Robot draw?")
    parent.press("a bend")
    expect(parent.find(".robot-says")).to_contain_text("Please make my move. The top of A:")
    assert "Please make my move" in parent.page.evaluate("heard.words.at(-1)")
    parent.press("Take back the last entry")
    asks(parent, "Which card did Robot draw?")
    parent.press("a fork")
    asks(parent, "Which card did Fox draw?")
    parent.press("a straight path")
    asks(parent, "Where does Fox lay it?")
    parent.press(parent.find(".squares .open").first)
    parent.press(parent.find(".moves .move").first)
    asks(parent, "Which card did Robot draw?")
    parent.page.reload()
    expect(parent.find(".news")).to_contain_text("Fox lays")
    assert [move for move in parent.snapshot()["log"] if move[:4] == "card"] == [
        "card fork",
        "card straight",
    ]


def test_a_record_with_a_secret_card_is_followed_until_that_card_wins(visit):
    parent = visit()
    header = "game: throttle\ncars: green 9, yellow 8\nturn: 1\n"
    open_file(parent, f"{header}deal red blue\ndeal ? ?\ndice red yellow yellow")
    parent.press("Drive the yellow star car")
    asks(parent, "Which car did Rabbit drive")
    parent.press("Rabbit: enter the card")
    for colour in ("green triangle", "yellow star"):
        parent.press(parent.find("dialog").get_by_role("button", name=colour))
    asks(parent, "Rabbit wins the race!")
    parent.press("Review")
    expect(parent.find(".verdict")).to_contain_text("Fox lost")
    expect(parent.go("shelf").find(".shelf")).to_contain_text("entered by hand")


@pytest.mark.parametrize("delay", [0, 400])
def test_a_double_tap_enters_one_card(visit, delay):
    parent = visit(hurry=False)
    open_file(parent, f"# entered_by_hand: yes\n{write_record(hunt())}")
    ogre = parent.button("the rival\u2019s card")
    ogre.wait_for()
    parent.slow_down(delay).tap_at(parent.centre_of(ogre), times=2)
    asks(parent, "Which card did Rabbit draw?")
    assert parent.snapshot()["view"]["ogre"] == 1


def test_a_downloaded_record_comes_back_with_its_robot(visit):
    parent = (
        visit().sit_with("treasure", [{"name": "Ada", "picture": "cat"}, {"bot": "steady"}]).ready()
    )
    seats = parent.snapshot()["seats"]
    with parent.go("shelf").page.expect_download() as download:
        parent.press("Download")
    open_file(parent, download.value.path().read_text("utf-8"))
    parent.find(".replay").wait_for()
    assert parent.snapshot()["seats"] == seats


def test_a_faulty_move_is_explained_in_the_pages_language_and_shown_on_the_board(visit):
    parent = visit(locale="es")
    open_file(parent, write_record(draw(lay(hunt(), TO_SNACK), "bend")) + "place d2 es")
    expect(parent.find("dialog h2")).to_have_text("Línea 36: place D2 ES")
    expect(parent.find("dialog p")).to_have_text("Girada así, la carta no se une al camino.")
    expect(parent.find('dialog [data-square="D2"]')).to_contain_class("chosen")
    parent.forgive("422")


def test_a_position_with_no_move_yet_opens_from_the_shelf(visit):
    parent = visit()
    open_file(parent, "game: treasure\nkeys_at: A1, A2, A3, A4\nsnacks_at: B1")
    parent.hears("begins from this position")
    parent.press("Go on playing")
    parent.hears("take a card")


def as_followed(state):
    return f"# entered_by_hand: yes\n{write_record(state)}"


def test_a_box_with_more_bends_is_taken_at_its_word_when_copying_and_following(visit):
    parent = visit(PHONE).arrive("copy/treasure")
    for sides in ("ES", "SW", "NE", "SW", "NE", "SW", "NE", "SW", "NE", "SW"):
        parent.press(tile(sides))
    for name in ("Go on from here", "Yes", "Yes", "Yes, change my box", "a bend"):
        parent.press(name)
    expect(parent.find("dialog")).to_contain_text("That makes 11 bends")
    parent.press("Yes, change my box")
    asks(parent, "Where does Fox lay it?")
    parent.press("Give me a hint")
    expect(parent.find(".advised-move")).to_be_visible()

    place = parent.page.url.partition("#/")[2]
    parent.go("my-box/treasure").press("More: Bends")
    asks(parent.go(place), "Where does Fox lay it?")
    assert parent.snapshot()["options"]["bends"] == 12
    only_table(parent)
    parent.forgive("422")


def test_a_copy_outlasts_back_has_an_undo_and_leaves_one_table_on_the_shelf(visit):
    parent = visit(PHONE).arrive("copy/throttle")
    squares = parent.find(".track-square")
    for target in (squares.nth(4), squares.nth(7), "Take back the last entry", squares.nth(2)):
        parent.press(target)
    parent.press("Empty the board")
    parent.page.reload()
    for name in ("Take back the last entry", "Back"):
        parent.press(name)
    for _ in range(2):
        parent.go("companion").press(parent.button("Copy the board").first)
        parent.press("Go on from here")
        asks(parent, "card")
        set_cars(parent)
        asks(parent, "card")
        table = only_table(parent)
    assert table["position"]["cars"].startswith("red 4, blue 2, green 0")


def test_half_an_entry_outlasts_a_reload_and_the_arrow_takes_back_the_last_tap(visit):
    parent = follow_anew(visit(PHONE), 0)
    for name in ("red heart", "blue square"):
        parent.press(name)
    asks(parent, "Which car did Fox drive")
    for name in ("Give me a hint", "green triangle", "purple moon"):
        parent.press(name)
    parent.page.reload()
    expect(parent.find(".slot .art")).to_have_count(2)
    parent.press("Take back the last entry")
    expect(parent.find(".slot .art")).to_have_count(1)
    parent.press("Take back the last entry")
    asks(parent, "Which car did Fox drive")
    parent.press("Take back the last entry")
    asks(parent, "Fox\u2019s card")

    parent.go("stand-in/throttle_dice").press("Roll 3 dice")
    thrown = parent.find("[role=status]").text_content()
    parent.page.reload()
    expect(parent.find("[role=status]")).to_have_text(thrown)


def race_with_a_robot(parent):
    """Ada has driven the red car three times, and the robot is to throw."""
    parent.arrive("companion").press(parent.button("Follow a new game").first)
    parent.press(parent.page.get_by_role("radio", name="Clever"))
    parent.page.get_by_label("Name for Fox").fill("Ada")
    for name in ("Start the game", "red heart", "blue square"):
        parent.press(name)
    asks(parent, "Deal the robot a card")
    for name in ("green triangle", "yellow star"):
        parent.press(name)
    for die in (1, 2, 3):
        asks(parent, f"Which car did Ada drive with die {die}?")
        parent.press("Drive the red heart car")
    asks(parent, "What did Robot roll?")
    return parent


def test_a_race_with_a_robot_takes_four_taps_a_round_and_a_correction_keeps_the_cards(visit):
    parent = race_with_a_robot(visit(PHONE))
    parent.press("Let the phone throw for this turn")
    asks(parent, "Which car did Ada drive with die 1?")
    expect(parent.find(".robot-says")).to_have_count(3)

    parent.press("Correct the board")
    parent.press(parent.find(".track-square").nth(8))
    parent.press("Go on from here")
    asks(parent, "Which car did Ada drive with die 1?")
    table = parent.snapshot()
    assert (table["view"]["cars"]["red"], table["unseen"]) == (8, [])


def test_the_snack_can_be_given_before_a_card_is_drawn(visit):
    parent = visit()
    open_file(parent, as_followed(lay(hunt(), f"{TO_SNACK}, ogre")))
    parent.press("Give the snack")
    expect(parent.find(".news")).to_contain_text("gives the snack")
    asks(parent, "Which card did")


def set_cars(parent, *squares):
    parent.press("Correct the board")
    for square in squares:
        parent.press(parent.find(".track-square").nth(square))
    parent.press("Go on from here")


def test_the_arrow_takes_back_a_correction_or_a_whole_turn_that_the_phone_threw(visit):
    parent = race_with_a_robot(visit(PHONE))
    before = parent.snapshot()["view"]
    parent.press("Let the phone throw for this turn")
    asks(parent, "Which car did Ada drive")
    parent.page.reload()
    expect(parent.find(".robot-says")).to_have_count(3)
    parent.press("Take back the last entry")
    asks(parent, "Tap the 3 dice")

    set_cars(parent, 9, 9)
    asks(parent, "Ada wins the race!")
    parent.press("Take back the last entry")
    asks(parent, "Tap the 3 dice")
    table = parent.snapshot()
    assert (table["view"]["cars"], table["unseen"]) == (before["cars"], [])
    expect(parent.button("Take back the last entry")).to_be_disabled()
    only_table(parent)
    parent.page.go_back()
    expect(parent.button("Go on with the last game")).to_be_visible()


def test_impatient_taps_on_the_arrow_take_a_correction_back_once(visit):
    parent = follow_anew(visit(PHONE), 0)
    for name in ("red heart", "blue square", "Drive the red heart car"):
        parent.press(name)
    asks(parent, "with die 2")
    set_cars(parent, 5)
    asks(parent, "Which car did")
    corrected, held = only_table(parent)["id"], []
    parent.page.route("**/api/tables", lambda route: held.append(route))
    arrow = parent.centre_of(parent.button("Take back the last entry"))
    for _ in range(3):
        expect(parent.find(".tap-shield")).to_have_count(0)
        parent.tap_at(arrow)
    wait_until(lambda: parent.page.title() and held)
    held[0].continue_()
    parent.page.wait_for_url(lambda url: corrected not in url)
    assert only_table(parent)["position"]["cars"].startswith("red 1,")
    assert len(held) == 1


def test_my_box_reaches_a_race_without_throws_and_a_late_card_can_still_win_it(visit):
    parent = follow_anew(visit(PHONE), 0)
    for name in ("red heart", "blue square", "Drive the red heart car"):
        parent.press(name)
    asks(parent, "with die 2")
    place = parent.page.url.partition("#/")[2]
    parent.go("my-box/throttle").press(parent.page.get_by_role("button", name="More: ").first)
    asks(parent.go(place), "with die 2")
    table = parent.snapshot()
    assert (table["options"]["track"], table["throws_left_out"]) == (10, True)

    set_cars(parent, 1, 1, 10, 10)
    parent.press("Rabbit: enter the card")
    for colour in ("green triangle", "yellow star"):
        parent.press(parent.find("dialog").get_by_role("button", name=colour))
    parent.press("Yes")
    asks(parent, "Rabbit wins the race!")
    parent.forgive("422")
