"""Hints and the review."""

import pytest
from playwright.sync_api import expect

import playchest
from tests.support.games import TO_F6, draw, drive, hunt, lay, play, playthrough, race
from tests.support.visitor import LISTEN, PHONE, in_both_builds

DICE = "dice red green yellow"


@in_both_builds
def test_a_hint_lays_out_the_best_way_says_why_and_opens_the_chances(visit):
    child = visit(PHONE)
    child.page.add_init_script(LISTEN)
    child.sit_at(draw(lay(hunt(), TO_F6), "bend")).press("Give me a hint")
    child.hears("Every other way would leave us stuck")
    assert child.page.evaluate("heard.words.at(-1)") == "en: Every other way would leave us stuck."
    child.press("Each move\u2019s chance of winning")
    rows = ["F7: up and right", "F7: up and left0%"]
    expect(child.find(".chances li")).to_contain_text(rows)
    child.press("Close")
    child.press("Lay the card")
    child.hears("take a card")
    assert child.snapshot()["log"][-1] == "place F7 NE"
    expect(child.button("Give me a hint")).to_have_count(0)


def test_a_hint_can_be_to_put_the_card_aside(visit):
    child = visit().sit_at(draw(lay(hunt(free_discard=True), TO_F6), "straight"))
    child.press("Give me a hint")
    child.hears("best put aside")
    expect(child.find(".lit")).to_have_accessible_name("Put the card aside")


def test_alone_at_a_screen_a_hint_lights_one_die(visit, site):
    site.dice.script = ["deal red blue", "deal green yellow", DICE]
    child = visit().sit_with("throttle", [{}, {"bot": "expert"}], "roll")
    child.press("Give me a hint")
    child.hears("That car is yours!")
    expect(child.find(".lit")).to_have_accessible_name("Drive the red heart car")
    expect(child.find('[data-car="red"] .bulb')).to_be_visible()


def test_in_company_a_hint_is_behind_the_peek_and_is_neither_spoken_nor_lit(visit):
    pair = visit(PHONE, hurry=False)
    pair.page.clock.install()
    pair.page.add_init_script(LISTEN)
    pair.sit_at(play(race(), "roll", DICE)).press("Give me a hint")
    expect(pair.find("dialog")).to_contain_text("cover your eyes! Only Fox may look")
    expect(pair.find(".hint-card")).to_have_count(0)
    expect(pair.button("Let Rabbit look instead")).to_have_count(0)
    pair.press("Hold or tap to see the card")
    expect(pair.find(".hint-card")).to_contain_text("That car is yours!")
    pair.page.clock.run_for(8000)
    expect(pair.find(".hint-card")).to_be_visible()
    pair.press("Done")
    expect(pair.find(".main-slot .lit")).to_have_count(3)
    assert "yours" not in pair.find("body").text_content() + str(pair.page.evaluate("heard.words"))


@in_both_builds
def test_a_review_says_what_lost_the_game_draws_the_better_move_and_plays_on_from_there(visit):
    ruined = lay(hunt(ogre_steps=4), f"{TO_F6}, F7 NW, ogre, ogre, ogre, ogre")
    parent = visit()
    parent.page.add_init_script(LISTEN)
    parent.sit_at(ruined).press("Review")
    verdict = "We lost, and other choices would have helped more than better luck."
    expect(parent.find(".verdict")).to_have_text(verdict)
    assert parent.page.evaluate("heard.words.at(-1)") == f"en: {verdict}"
    moment = parent.find(".moment").first
    expect(moment.locator("p")).to_contain_text(["PlayedF7: up and left", "BetterF7: up and right"])
    expect(moment.locator('[data-square="F7"]')).to_contain_class("chosen")
    expect(parent.find(".praise .account")).to_contain_text(["Fox", "Rabbit"])
    assert "%" not in parent.find("main").inner_text()

    parent.press(parent.find("summary"))
    expect(parent.find(".figures .moment")).to_contain_text("Played (0%)")
    expect(parent.find(".graph .turn")).to_have_count(parent.find(".actions button").count())
    parent.press(moment.get_by_role("button"))
    parent.hears("Try the ways")
    assert parent.snapshot()["log"] == list(draw(lay(hunt(), TO_F6), "bend").log)


def test_a_race_lost_on_the_last_throw_shows_that_throw(visit):
    close = drive(race(track=3), "red red red green green green blue blue yellow yellow purple")
    parent = visit().sit_at(drive(close, "yellow"))
    parent.press("Review")
    expect(parent.find(".verdict")).to_have_text("Fox lost by bad luck.")
    moment = parent.find(".moment").first
    expect(moment).to_contain_text("Rabbit rolls a yellow star.")
    expect(moment).to_contain_text("After that, Fox could not win any more.")
    expect(moment.locator('[data-car="yellow"]')).to_contain_class("picked")


def test_each_driver_has_a_review_whose_figures_add_up_under_one_graph(visit):
    end = playthrough(playchest.load("throttle", track=4), 1)[-1]
    parent = visit().sit_at(end)
    parent.press("Review")
    parent.press(parent.find("summary"))
    for name, side in zip(("Fox", "Rabbit"), playchest.review(end), strict=True):
        parent.press(parent.page.get_by_role("radio", name=name))
        expect(parent.find(".verdict")).to_contain_text(name)
        expect(parent.find(".graph .line")).to_have_count(2)
        figures = [int(each.rstrip("%")) for each in parent.find(".sum dd").all_inner_texts()]
        assert sum(figures[:3]) == figures[3] == 100 * side.result
        assert figures[1] == pytest.approx(100 * side.luck, abs=1)
