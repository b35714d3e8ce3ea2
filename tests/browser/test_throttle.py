import pytest
from playwright.sync_api import expect

from tests.support.games import drive, play, race
from tests.support.visitor import BY_HAND, PHONE, QUICK, SKIP_LESSONS, TITLES, box_of


@pytest.mark.smoke
def test_a_poked_car_plays_no_move_and_tells_how_it_is_driven(visit):
    child = visit(stored=BY_HAND).sit_at(play(race(), "roll", "dice red red green"))
    child.press(child.find('[data-car="blue"]'))
    child.hears("No die shows that colour")
    child.press(child.find('[data-car="green"]'))
    child.hears("To drive that car, tap its die")
    assert child.snapshot()["log"][-1] == "dice red red green"
    child.press("Drive the green triangle car")
    child.hears("Roll again")
    assert child.snapshot()["log"][-1] == "move green"
    expect(child.page.get_by_role("region", name="The board")).to_contain_text(
        "The green triangle car has 8 squares to go."
    )


def test_a_double_tap_plays_one_move(visit, site):
    site.dice.script = ["dice red blue green"]
    child = visit(touch=False, hurry=False).sit_at(race())
    child.button("Roll").dblclick()
    child.hears("Pick a colour")
    assert child.snapshot()["version"] == 4


def test_whoever_is_tapped_starts(visit):
    family = visit().arrive()
    family.press("Hit the Throttle!")
    expect(family.find(".hint")).to_contain_text("Formula 1")
    for name in ("Owl", "Owl goes first", "Start the game"):
        family.press(name)
    assert [seat["picture"] for seat in family.ready().snapshot()["seats"]] == ["owl", "", "fox"]


OVERLAPS = """async () => {
  const { CircuitBoard } = await import("./features/companion/throttle/circuit-board.js");
  const colours = ["red", "blue", "green", "yellow", "orange", "purple"];
  // The symbol, the nose, and the tips of the wings and tyres must each be on top.
  const tips = [[-7, 0], [33, 0], [32, 15], [-35, 13], [-20, 20]];
  const faults = [];
  for (let track = 3; track <= 15; track++) {
    const board = new CircuitBoard(track);
    board.element.style.cssText = "position:fixed; inset:0; z-index:9; width:100%; height:100%";
    document.body.append(board.element);
    for (let square = 0; square <= track; square++) {
      board.draw(Object.fromEntries(colours.map((colour) => [colour, square])));
      for (const car of board.element.querySelectorAll(".car")) {
        for (const point of [...tips, ...tips.map(([x, y]) => [x, -y])]) {
          const { x, y } = new DOMPoint(...point).matrixTransform(car.getScreenCTM());
          const top = document.elementFromPoint(x, y)?.closest("[data-car]");
          if (top !== car) faults.push([track, square, car.dataset.car]);
        }
      }
    }
    board.element.remove();
  }
  return faults;
}"""


def test_six_cars_on_one_square_of_the_circuit_never_hide_each_other(visit):
    assert visit().arrive().page.evaluate(OVERLAPS) == []


def test_a_still_picture_on_a_phone_tells_whose_cars_how_far_and_by_which_shape(visit):
    child = visit(PHONE).sit_at(drive(race(open_cards=True), "red red blue green green green"))
    expect(child.find(".car.own")).to_have_count(2)
    dots = {
        car: child.find(f'[data-lane="{car}"] .dot').count() for car in ("red", "blue", "green")
    }
    assert dots == {"red": 7, "blue": 8, "green": 6}
    noses = {car: box_of(child.find(f'[data-car="{car}"] .body'))["x"] for car in dots}
    assert sorted(noses, key=noses.get) == ["blue", "red", "green"]
    # The square is the least of the shapes.
    for place, least in ((".own-card", 22), ('[data-car="blue"]', 19)):
        assert box_of(child.find(f'{place} [d^="M14 14h72"]').first)["width"] >= least


def test_the_robot_that_keeps_races_close_goes_up_a_level_when_it_loses_and_remembers(visit, site):
    rules = {"rules": {"throttle": {"track": 3}}}
    child = visit(
        stored={
            "taught": SKIP_LESSONS,
            "settings": QUICK | rules,
            "bots": {"throttle": []},
            "people": ["fox"],
        }
    )
    throws = [f"dice {f'{car} ' * dice}".strip() for car in ("red", "blue") for dice in (3, 2, 1)]
    site.dice.script = ["deal red blue", "deal green yellow", *throws]
    child.arrive().start(
        "throttle", "Add a robot that keeps races close", "Take Robot 1 out of the game"
    )
    end = child.play_to_the_end()
    assert (end["seats"][1]["bot"], end["seats"][1]["adapts"]) == ("random", True)
    level = end["next_bots"][1]
    child.press("Play again")
    expect(child.find(".table.over")).to_have_count(0)
    assert child.ready().snapshot()["seats"][1]["bot"] == level
    child.arrive().press(TITLES["throttle"])
    child.press(child.find(".pick").last)
    child.press("Start the game")
    assert child.ready().snapshot()["seats"][1]["bot"] == level != "random"
