"""Steps with nothing to choose happen by themselves."""

from playwright.sync_api import expect

from tests.support.games import TO_SNACK, draw, hunt, lay, ogres, play, race

THREE_COLOURS = play(race(open_cards=True), "roll", "dice red blue green")
WITH_SNACK = ogres(lay(hunt(players=1), TO_SNACK), 2)
WATCH_THE_TRAY = """async () => {
  const { CARS } = await import("./games/throttle/art.js");
  const tray = document.querySelector(".main-slot");
  const named = (die) => {
    const paint = die.querySelectorAll("rect")[1].getAttribute("fill");
    const colour = Object.keys(CARS).find((car) => CARS[car].paint === paint) ?? "";
    return `${die.classList[1]} ${colour}`.trim();
  };
  window.trays = [];
  const note = () => trays.push([...tray.children].map(named));
  new MutationObserver(note).observe(tray, { childList: true });
}"""


def test_a_turn_is_one_throw_and_then_only_choices_and_each_step_is_announced(visit, site):
    site.dice.script = ["dice red blue green", "dice red yellow", "dice purple"]
    child = visit().sit_at(race(open_cards=True))
    for name in ("Roll", "Drive the green triangle car", "Drive the yellow star car"):
        child.press(name)
    child.hears("Rabbit, roll the dice!")
    assert child.snapshot()["log"][-3:] == ["roll", "dice purple", "move purple"]
    for step in (
        "rolls a red heart and a yellow star",
        "rolls a purple moon",
        "drives the purple moon",
    ):
        child.was_told(step)
    child.press("Take it back")
    expect(child.button("Drive the yellow star car")).to_be_visible()


def test_a_choice_can_be_taken_back_in_the_beat_and_then_nothing_is_thrown(visit):
    child = visit(hurry=False).sit_at(THREE_COLOURS).stop_the_clock()
    child.press("Drive the red heart car")
    child.run_until(child.button("Take it back"))
    expect(child.find(".table.ready, .lit, button.handful")).to_have_count(0)
    child.press("Take it back")
    child.run_until(child.button("Drive the blue square car"))
    child.page.clock.run_for(60_000)
    assert child.snapshot()["log"] == list(THREE_COLOURS.log)


def test_the_ogres_step_waits_for_the_child_and_so_the_snack_can_come_first(visit, site):
    site.dice.script = ["card ogre"]
    child = visit(hurry=False).sit_at(WITH_SNACK).stop_the_clock()
    child.press("Take a card")
    child.run_until(child.button("The Ogre takes a step"))
    child.page.clock.run_for(10_000)
    child.page.clock.resume()
    child.press("Give the snack")
    child.was_told("gives the snack")
    child.press("The Ogre takes a step")
    child.hears("Fox, take a card")
    assert child.snapshot()["log"][-3:] == ["card ogre", "feed", "ogre"]


def test_the_last_chance_for_the_snack_waits(visit):
    child = visit(hurry=False)
    child.page.clock.install()
    child.sit_at(draw(ogres(WITH_SNACK, 5), "ogre")).page.clock.run_for(20_000)
    assert child.snapshot()["log"][-1] == "card ogre"
    child.press("Give the snack")
    child.hears("Tap the card")
    assert child.snapshot()["log"][-1] == "feed"


def test_nothing_happens_by_itself_behind_a_dialog(visit):
    pair = visit(hurry=False).sit_at(play(race(), "roll", "dice red blue green")).stop_the_clock()
    pair.press("Drive the red heart car")
    pair.run_until(pair.button("Take it back"))
    pair.press("Peek at your card")
    pair.page.clock.run_for(20_000)
    assert pair.snapshot()["log"][-1] == "move red"
    pair.page.clock.resume()
    pair.press("Close")
    pair.was_told("Fox rolls")


def test_grown_ups_can_ask_for_every_step_by_hand(visit, site):
    site.dice.script = ["dice red red"]
    child = visit(hurry=False).arrive("grown-ups/rules")
    child.press(child.page.get_by_role("checkbox", name="Every step by hand"))
    child.page.clock.install()
    child.sit_at(THREE_COLOURS).press("Drive the red heart car")
    for step, last in (("Roll", "move red"), ("Drive the red heart car", "dice red red")):
        child.button(step).first.wait_for()
        child.page.clock.run_for(20_000)
        assert child.snapshot()["log"][-1] == last
        child.press(child.button(step).first)


def test_the_dice_that_a_robot_took_stay_in_sight_through_its_turn(visit, site):
    site.dice.script = ["deal red blue", "deal green yellow", "dice red red red"]
    child = visit().sit_with("throttle", [{}, {"bot": "steady"}], bot_delay=4).ready()
    site.dice.script += ["dice red red", "dice red", "dice green blue purple"]
    child.page.evaluate(WATCH_THE_TRAY)
    child.press("Roll")
    child.was_told("Robot drives the green triangle car")
    child.hears("Fox,")
    trays = child.page.evaluate("trays")
    assert ["passed blue", "picked green", "passed purple"] in trays
    assert any(tray[0] == "taken green" and tray[2].startswith("picked") for tray in trays)
