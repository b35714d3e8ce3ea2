"""Stand-ins for lost parts, replacements to print, and the family's own box."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.games import play, race
from tests.support.visitor import QUICK, SKIP_LESSONS, box_of

MM = 96 / 25.4


def with_box(visit, **box):
    return visit(stored={"taught": SKIP_LESSONS, "settings": QUICK | {"box": box}})


def test_the_pile_gives_each_card_of_my_box_once_and_outlasts_a_reload(visit):
    parent = with_box(visit, treasure={"straights": 1, "bends": 2, "forks": 0, "ogre_cards": 2})
    parent.arrive("stand-in/treasure_pile")
    status, drawn = parent.find(".part [role=status]"), Counter()
    for left in (4, 3, 2, 1, 0):
        parent.press(parent.find(".throws .big"))
        expect(status).to_contain_text(f". {left} card")
        drawn[status.text_content().split(".")[0].split()[-1]] += 1
        if left == 3:
            parent.page.reload()
    assert drawn == {"path": 1, "bend": 2, "card": 2}
    expect(parent.find(".throws .big")).to_be_disabled()
    parent.press("Shuffle")
    expect(status).to_have_text("5 cards are left.")


def test_the_dice_stand_in(visit):
    parent = visit().arrive("stand-in/throttle_dice")
    for count in (3, 2, 1, 3):
        parent.press(parent.find(".lit"))
        expect(parent.find(".thrown .art")).to_have_count(count)
    parent.go("stand-in/treasure_dice").press("Roll the dice")
    expect(parent.find(".part [role=status]")).to_have_text(re.compile("^[A-F][1-6]$"))


def test_secret_cards_differ_show_only_when_asked_for_and_outlast_a_reload(visit):
    parent = visit().arrive("stand-in/throttle_cards")
    for _ in range(4):
        parent.press(parent.find(".stepper button").last)
    parent.press("Deal")

    def card_of(seat):
        expect(parent.find(".shown-card")).to_have_count(0)
        parent.press(parent.find(".dealt-card").nth(seat))
        parent.press("Show it")
        card = parent.find(".shown-card").get_attribute("aria-label")
        parent.press("Hide it")
        return card

    cards = list(map(card_of, range(6)))
    assert len(set(cards)) == 6
    parent.page.reload()
    assert card_of(5) == cards[5]


@pytest.mark.parametrize("game", ["throttle", "treasure"])
def test_the_whole_box_prints_on_as_many_pages_as_it_says_on_either_paper(visit, game):
    parent = visit().arrive(f"print/{game}")
    parent.press("The whole box")
    pages = int(re.search(r"\d+", parent.find(".print .strong").text_content())[0])
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", parent.page.pdf(format=paper))) == pages > 1


def test_single_cards_print_at_the_stated_size(visit):
    parent = visit().arrive("print/treasure")
    for name in ("A fork", "A fork", "A card\u2019s side in mm"):
        parent.press(parent.page.get_by_role("group", name=name).get_by_role("button").last)
    parent.page.emulate_media(media="print")
    expect(parent.find(".page p")).to_contain_text("side in mm: 41")
    outlines = parent.find(".page > .art > rect").all()
    assert [box_of(each)["width"] / MM for each in outlines] == pytest.approx([41] * 2, abs=0.3)
    expect(parent.find("section").first).to_be_hidden()


def test_my_colours_and_names_are_a_skin_and_the_notation_stays(visit):
    parent = visit().arrive("my-box/throttle")
    parent.page.get_by_label("Colour of the heart car").fill("#101010")
    parent.page.get_by_label("Name of the heart car").fill("<b>black")
    parent.page.get_by_label("Colour of the square car").fill("#fafafa")
    parent.sit_at(play(race(), "roll", "dice red blue green"))
    expect(parent.find('[data-car="red"] [fill="#101010"]').first).to_be_attached()
    expect(parent.button("Drive the square car")).to_be_visible()
    parent.press("Drive the <b>black car")
    parent.was_told("drives the <b>black car")
    assert "move red" in parent.snapshot()["log"]


def test_my_track_holds_for_copying_but_not_for_the_childs_games(visit):
    parent = visit().arrive("my-box/throttle")
    parent.press(parent.find(".stepper button").last)
    expect(parent.go("copy/throttle").find(".track-square")).to_have_count(11)
    assert parent.arrive().start("throttle").snapshot()["options"]["track"] == 9
