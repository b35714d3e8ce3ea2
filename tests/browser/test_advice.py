"""Hints and the review."""

from playwright.sync_api import expect

import playchest
from tests.support.games import TO_F6, draw, hunt, lay, play, playthrough, race
from tests.support.visitor import LISTEN, PHONE, box_of, in_both_builds

DICE = "dice red green yellow"
ALLOW_TAKE_BACKS = "import('./app/settings.js').then((m) => m.changeSettings({takeBacks: true}))"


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
    ruined = lay(hunt(free_discard=True), f"{TO_F6}, F7 NW, ogre")
    parent = visit()
    parent.page.add_init_script(LISTEN)
    parent.sit_at(ruined).go(f"review/{parent.snapshot()['id']}")
    verdict = parent.find(".verdict [role=status]")
    expect(verdict).to_have_text(playchest.review(ruined)[0].verdict.replace("You", "We"))
    assert "careful" not in str(parent.page.evaluate("heard.words"))
    moment = parent.find(".moment").first
    told = ["You playedF7: up and left", "This was betterF7: up and right", "Fox, turn 7"]
    expect(moment.locator("p")).to_contain_text(told)
    expect(moment.locator(".thumbnail")).to_have_count(2)
    assert box_of(moment.locator(".thumbnail .board").first)["height"] > 120
    expect(parent.find(".praise .account")).to_contain_text(["Fox", "Rabbit"])
    assert "%" not in parent.find("main").inner_text()

    parent.press(parent.find("summary"))
    expect(parent.find(".figures .moment")).to_contain_text("% to 0%.")
    expect(parent.find(".graph .turn")).to_have_count(parent.find(".actions button").count())
    parent.press(moment.get_by_role("button", name="Try it from here"))
    parent.hears("Call out")
    assert parent.snapshot()["log"] == list(draw(lay(hunt(), TO_F6), "bend").log)
    table = parent.page.url.rpartition("/")[2]
    for move in ("place F7 NE", "draw"):
        played = parent.call("sendMove", table, parent.snapshot()["version"], move)
    assert played["log"][-1] == "card ogre"


@in_both_builds
def test_each_driver_has_the_review_that_python_gives_under_one_graph(visit):
    end = playthrough(playchest.load("throttle", track=4), 1)[-1]
    parent = visit().sit_at(end)
    parent.press("Review")
    parent.press(parent.find("summary"))
    for name, side in zip(("Fox", "Rabbit"), playchest.review(end), strict=True):
        parent.press(parent.page.get_by_role("radio", name=name))
        expect(parent.find(".verdict")).to_contain_text(side.verdict.replace("You", name))
        expect(parent.find(".graph .line")).to_have_count(2)


@in_both_builds
def test_beside_a_robot_she_takes_her_choice_back_once_a_grown_up_allows_it(visit):
    child = visit(PHONE).arrive()
    set_up = {"game": "treasure", "seats": [{}, {"bot": "steady"}], "take_backs": False}
    table = child.call("openTable", set_up | {"options": {"ogre_cards": 0}})
    before = child.call("sendMove", table, 5, "draw")
    child.call("sendMove", table, before["version"], before["moves"][0])
    child.go(f"table/{table}").hears("take a card")
    expect(child.button("Take it back")).to_have_count(0)
    child.page.evaluate(ALLOW_TAKE_BACKS)
    child.page.reload()
    child.press("Take it back")
    expect(child.button("Give me a hint")).to_be_visible()
    assert child.snapshot()["log"] == before["log"]
