from playwright.sync_api import expect

from tests.support.games import drive, play, race
from tests.support.visitor import BY_HAND, PHONE, shared_out, within_the_page

DEALS = ["deal red blue", "deal green yellow"]


def shown_card(visitor):
    return visitor.find(".secret-card [role=img]")


def test_a_card_is_in_the_page_only_while_its_button_is_held(visit, site):
    site.dice.script = list(DEALS)
    child = visit(touch=False, hurry=False).arrive().start("throttle")
    child.page.clock.install()
    expect(child.page.get_by_role("img")).to_have_count(0)
    child.button("Peek at your card").hover()
    child.page.mouse.down()
    expect(shown_card(child)).to_have_attribute("aria-label", "red heart and blue square")
    child.page.clock.run_for(10_000)
    expect(shown_card(child)).to_be_visible()
    child.page.mouse.up()
    assert child.page.get_by_role("img").count() == 0
    expect(child.button("Roll")).to_contain_class("lit")


@within_the_page
def test_in_company_the_others_look_away_first_and_a_tap_shows_it_for_a_while(visit):
    pair = visit(PHONE, hurry=False).sit_at(race())
    pair.press("Peek at your card")
    expect(pair.find("dialog")).to_contain_text("cover your eyes! Only Fox may look")
    expect(shown_card(pair)).to_have_count(0)
    pair.press("Let Rabbit look instead")
    pair.press("Hold or tap to see the card")
    expect(shown_card(pair)).to_have_attribute("aria-label", "green triangle and yellow star")
    expect(pair.find("dialog")).to_have_count(0)


@within_the_page
def test_a_card_can_be_peeked_at_by_keyboard(visit):
    pair = visit(touch=False, hurry=False).sit_at(race())
    expect(pair.button("Peek at your card")).to_be_focused()
    pair.page.keyboard.press("Enter")
    expect(pair.button("Hold or tap to see the card")).to_be_focused()
    pair.page.keyboard.press("Space")
    expect(shown_card(pair)).to_be_visible()
    expect(pair.button("Roll")).to_be_focused()


def test_a_car_can_be_tapped_and_a_wrong_one_gets_a_reason(visit):
    child = visit(stored=BY_HAND).sit_at(play(race(), "roll", "dice red red green"))
    child.press(child.find('[data-car="blue"]'))
    child.hears("No die shows that colour")
    child.press(child.find('[data-car="green"]'))
    child.hears("Roll again")
    assert child.snapshot()["log"][-1] == "move green"
    expect(child.page.get_by_role("region", name="The board")).to_contain_text(
        "Green triangle car, squares to go: 8."
    )


def test_a_double_tap_plays_one_move(visit, site):
    site.dice.script = ["dice red blue green"]
    child = visit(touch=False, hurry=False).sit_at(race())
    child.button("Roll").dblclick()
    child.hears("Pick a colour")
    assert child.snapshot()["version"] == 4


def test_a_win_is_shouted_and_then_every_card_is_shown(visit):
    nearly = drive(race(track=3), "red red red blue blue")
    pair = visit().sit_at(play(nearly, "roll", "dice blue"))
    expect(pair.find(".poster")).to_contain_text("Hit the throttle!")
    pair.hears("Fox wins the race!")
    expect(pair.find(".poster [role=img]")).to_have_count(2)


@within_the_page
def test_whoever_is_tapped_starts(visit):
    family = visit().arrive()
    family.press("Hit the Throttle!")
    expect(family.find(".hint")).to_contain_text("Formula 1")
    for name in ("Owl", "Owl goes first", "Start the game"):
        family.press(name)
    assert [seat["picture"] for seat in family.ready().snapshot()["seats"]] == ["owl", "", "fox"]


OVERLAPS = """async (shape) => {
  const { RaceBoard } = await import("./games/throttle/board.js");
  const colours = ["red", "blue", "green", "yellow", "orange", "purple"];
  // The symbol, the nose, and the tips of the wings and tyres must each be on top.
  const tips = [[-7, 0], [33, 0], [32, 15], [-35, 13], [-20, 20]];
  const faults = [];
  for (let track = 3; track <= 15; track++) {
    const board = new RaceBoard();
    board.fit(shape);
    board.element.style.cssText = "position:fixed; inset:0; z-index:9; width:100%; height:100%";
    document.body.append(board.element);
    for (const halo of board.element.querySelectorAll(".halo")) halo.remove();
    for (let square = 0; square <= track; square++) {
      board.draw({ track, cars: Object.fromEntries(colours.map((colour) => [colour, square])) });
      for (const colour of colours) {
        for (const point of [...tips, ...tips.map(([x, y]) => [x, -y])]) {
          const { x, y } = new DOMPoint(...point).matrixTransform(board.car(colour).getScreenCTM());
          const top = document.elementFromPoint(x, y)?.closest("[data-car]");
          if (top !== board.car(colour)) faults.push([track, square, colour]);
        }
      }
    }
    board.element.remove();
  }
  return faults;
}"""


@shared_out("shape", 0.6, 0.82, 1.4, 2.2)
def test_six_cars_on_one_square_never_hide_each_other(visit, shape):
    assert visit((round(900 * shape), 900)).arrive().page.evaluate(OVERLAPS, shape) == []
