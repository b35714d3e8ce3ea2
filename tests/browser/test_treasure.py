import pytest
from playwright.sync_api import expect

import playchest
from tests.support.games import HIDDEN, TO_F6, TO_SNACK, draw, hunt, lay, ogres
from tests.support.programs import wait_until
from tests.support.visitor import BY_HAND, DESKTOP, PHONE, QUICK, SKIP_LESSONS, box_of

FORK_IN_HAND = draw(lay(hunt(), "A0 ES"), "fork")


def last_move(visitor):
    return visitor.snapshot()["log"][-1]


def test_the_child_finds_the_squares_and_a_reload_keeps_the_place(visit, site):
    site.dice.script = list(HIDDEN)
    settings = {"extras": {"treasure": {"findSquares": True}}}
    child = visit(PHONE, stored={"taught": SKIP_LESSONS, "settings": settings})
    child.arrive().start("treasure")
    child.hears("A key goes on B 1")
    child.press(child.square("E5"))
    child.hears("Nearly!")
    expect(child.square("B1")).to_contain_class("lit")
    child.press(child.square("B1"))
    child.hears("A key goes on D 3")
    child.page.reload()
    child.hears("A key goes on D 3")
    expect(child.find('[data-thing="B1"]')).to_be_visible()
    expect(child.find('[data-thing="D3"]')).to_have_count(0)
    child.press("Hide the rest for me")
    child.hears("take a card")
    expect(child.find('[data-thing="C2"]')).to_be_visible()


@pytest.mark.smoke
def test_a_tap_previews_more_taps_turn_and_the_button_lays(visit):
    child = visit(PHONE).sit_at(FORK_IN_HAND)
    expect(child.find(".squares .lit")).to_have_count(2)
    expect(child.button("Lay the card")).to_have_count(0)
    child.press(child.square("A0"))
    child.hears("That square is taken")
    previews = []
    for _ in range(4):
        child.press(child.square("B0"))
        previews.append(child.find(".preview").inner_html())
    assert len(set(previews)) == 3
    assert previews[0] == previews[3]
    assert last_move(child) == "card fork"
    child.press(child.square("B0"))
    child.press("Lay the card")
    child.hears("Fox, take a card")
    assert last_move(child) == "place B0 NSW"


def test_a_child_alone_lays_the_card_by_its_square_and_then_its_way_round(visit):
    child = visit(PHONE).sit_at(draw(lay(hunt(players=1), "A0 ES"), "fork"))
    expect(child.find(".place")).to_have_count(0)
    child.press(child.square("B0"))
    child.press("Lay it leading up, right and left")
    child.hears("take a card")
    assert last_move(child) == "place B0 NEW"


def test_a_class_lays_a_card_by_its_pictures_from_the_lower_half_of_a_whiteboard(visit):
    pupils = visit(DESKTOP).sit_at(FORK_IN_HAND)
    pupils.hears("Call out a picture")
    expect(pupils.find(".places > *")).to_have_count(2)
    for name in ("The sun", "The fish", "Turn it to lead up, down and left", "Lay the card"):
        assert box_of(pupils.button(name))["y"] > DESKTOP[1] / 2
        assert last_move(pupils) == "card fork"
        pupils.press(name)
    assert box_of(pupils.button("Take a card"))["y"] > DESKTOP[1] / 2
    assert last_move(pupils) == "place A1 NSW"


def test_the_snack_is_offered_to_the_whole_table_before_it_is_given(visit):
    pupils = visit(DESKTOP).sit_at(ogres(lay(hunt(), TO_SNACK), 2))
    for answer, last in ((".round", "ogre"), (".yes", "feed")):
        pupils.press("Give the snack")
        expect(pupils.find("dialog")).to_contain_text("Hands up for yes!")
        assert box_of(pupils.find(f"dialog {answer}"))["y"] > DESKTOP[1] / 2
        pupils.press(pupils.find(f"dialog {answer}"))
        wait_until(lambda last=last: last_move(pupils) == last)


def test_with_every_step_by_hand_the_child_rolls_for_each_hiding_place(visit, site):
    site.dice.script = list(HIDDEN)
    child = visit(stored=BY_HAND).arrive().start("treasure")
    for square in (hiding[-2:] for hiding in HIDDEN):
        expect(child.button("Roll")).to_be_enabled()
        expect(child.find(f'[data-thing="{square}"]')).to_have_count(0)
        child.press("Roll")
        child.hears(f"{square[0]}\N{NO-BREAK SPACE}{square[1]}")
        child.press(child.square(square))
    child.hears("take a card")


def test_a_card_can_be_dragged_by_mouse(visit):
    child = visit(touch=False).sit_at(FORK_IN_HAND)
    child.button("a fork").drag_to(child.square("A1"))
    expect(child.square("A1")).to_contain_class("chosen")
    child.press("Lay the card")
    child.hears("take a card")
    assert last_move(child).startswith("place A1")


def test_a_card_can_be_dragged_by_finger(visit):
    child = visit(PHONE).sit_at(FORK_IN_HAND)
    way = [child.button("a fork"), child.square("C5"), child.square("A1")]
    for kind, target in zip(["touchStart", "touchMove", "touchMove"], way, strict=True):
        child.finger(kind, child.centre_of(target))
    child.finger("touchEnd")
    expect(child.square("A1")).to_contain_class("chosen")


def test_arrow_keys_go_between_the_glowing_squares(visit):
    typist = visit(touch=False).sit_at(FORK_IN_HAND)
    expect(typist.square("B0")).to_be_focused()
    for key in ("ArrowDown", "Enter", "Space"):
        typist.page.keyboard.press(key)
    expect(typist.square("A1")).to_be_focused()
    expect(typist.page.get_by_role("log")).to_contain_text("On A1, a path leads up, down and left.")


def test_a_ruinous_card_asks_first_and_a_cut_path_offers_a_new_game(visit):
    child = visit().sit_at(draw(lay(hunt(), "A0 EW"), "bend"))
    for answer in ("Try another way", "Lay it anyway"):
        child.press(child.find(".doubtful"))
        expect(child.button("Lay the card")).not_to_contain_class("lit")
        child.press("Lay the card")
        assert last_move(child) == "card bend"
        child.press(answer)
    child.hears("Shall we start a new game?")
    expect(child.button("Play again")).to_be_visible()
    child.press("Take it back")
    child.hears("Try the ways")
    expect(child.find(".overlay")).to_have_count(0)


def test_a_cut_game_shows_no_word_and_can_be_ended_reviewed_and_shelved(visit):
    cut = lay(hunt(), "A0 EW, B0 NW")
    child = visit(stored={"taught": SKIP_LESSONS, "settings": QUICK | {"words": "sun"}}).sit_at(cut)
    child.hears("we are stuck")
    expect(child.find(".word")).to_have_count(0)
    child.press("End the game")
    child.hears("Our path got stuck this time")
    assert playchest.read_record(child.call("record", child.snapshot()["id"])) == cut
    child.press("Review")
    expect(child.find(".verdict")).to_contain_text("We could have won")
    expect(child.arrive().find(".resume")).to_have_count(0)
    finished = child.go("shelf").find("section", has_text="Finished games").last
    expect(finished).to_contain_text("Not won this time")


def test_playing_again_after_a_cut_path_finishes_that_game(visit):
    child = visit().sit_at(lay(hunt(), "A0 NW"))
    child.press("Play again")
    child.hears("Fox, take a card")
    assert sorted(table["over"] for table in child.call("shelf")["tables"]) == [False, True]


def test_a_forced_ruinous_card_is_announced_but_not_questioned(visit):
    child = visit().sit_at(draw(lay(hunt(), TO_F6), "straight"))
    child.hears("could not win any more")
    child.press("Lay the card")
    child.press("Play on anyway")
    child.hears("take a card")


def test_the_snack_is_offered_when_the_ogre_is_about_to_arrive(visit):
    child = visit(stored=BY_HAND).sit_at(draw(ogres(lay(hunt(), TO_SNACK), 7), "ogre"))
    expect(child.find(".lit")).to_have_accessible_name("Give the snack")
    child.press("The Ogre takes a step")
    child.press(child.find("dialog").get_by_role("button", name="Give the snack"))
    child.hears("The Ogre takes a step. Tap the card.")
    assert last_move(child) == "feed"


def test_the_snack_can_be_given_on_a_bots_turn(visit, site):
    keys = [f"hide key {square}" for square in ("F3", "F4", "F5", "F6")]
    site.dice.script = [*keys, "hide snack A1", "card ogre", "card straight", "card straight"]
    seats = [{}, {}, {}, {"bot": "steady"}]
    moves = ("draw", "ogre", "draw", "place A0 NS", "draw", "place A1 NS")
    child = visit().sit_with("treasure", seats, *moves, bot_delay=3600)
    child.hears("Robot is playing")
    child.press("Give the snack")
    child.press(child.find("dialog .yes"))
    expect(child.button("Take it back")).to_be_visible()
    expect(child.button("Give the snack")).to_have_count(0)
    assert last_move(child) == "feed"


def test_four_ways_round_lie_in_one_row_on_a_phone(visit):
    ways = visit(PHONE).sit_at(draw(hunt(), "fork")).find(".main-slot .piece")
    expect(ways).to_have_count(4)
    assert len({box_of(way)["y"] for way in ways.all()}) == 1
