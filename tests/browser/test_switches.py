"""Playing with one switch or two."""

import pytest
from playwright.sync_api import expect

from tests.support.games import WITH_SCREEN, draw, hunt, lay, play, race
from tests.support.programs import wait_until
from tests.support.visitor import LISTEN, PHONE, QUICK, SKIP_LESSONS, TITLES

SHORT = {"rules": {"throttle": {"track": 3}, "treasure": {"ogre_steps": 3}}}
DICE = play(race(), "roll", "dice red red green")
GAMEPAD = """window.pad = { buttons: [{ pressed: false }, { pressed: false }] };
navigator.getGamepads = () => [null, pad];"""
NOTE_CHOICES = """window.chosen = [];
addEventListener("click", ({ isTrusted, target }) => {
  if (!isTrusted) chosen.push(target.getAttribute("aria-label") ?? target.textContent.trim());
}, true);"""
NAME = """() => {
  const lit = document.querySelector("[data-scanned]");
  return lit && (lit.getAttribute("aria-label") ?? lit.textContent.trim());
}"""


class Child:
    """At a browser whose clock only runs when it is told to."""

    def __init__(self, visitor, contact="Space"):
        self.visitor, self.page, self.contact = visitor, visitor.page, contact

    @property
    def lit(self):
        return self.page.evaluate(NAME)

    @property
    def chosen(self):
        return self.page.evaluate("chosen")

    def wait(self, milliseconds):
        self.page.clock.run_for(milliseconds)

    def set_contact(self, is_closed, contact):
        if isinstance(contact, int):
            self.page.evaluate(f"pad.buttons[{contact}].pressed = {str(is_closed).lower()}")
        elif isinstance(contact, dict):
            self.visitor.finger(*(["touchStart", contact] if is_closed else ["touchEnd"]))
        else:
            (self.page.keyboard.down if is_closed else self.page.keyboard.up)(contact)

    def press(self, *times, contact=None):
        """Close and open the contact in turns, for so many milliseconds each."""
        for at, time in enumerate(times or (50, 600)):
            self.set_contact(at % 2 == 0, self.contact if contact is None else contact)
            self.wait(time)

    def round_of_choices(self):
        names = [self.lit]
        while self.wait(2000) or self.lit != names[0]:
            names.append(self.lit)
            assert len(names) < 20
        return names


@pytest.fixture
def scanning(visit):
    def open_browser(switches=1, more=(), taught=SKIP_LESSONS, **options):
        settings = QUICK | {"switches": switches, "scanning": options} | dict(more)
        visitor = visit(PHONE, stored={"taught": taught, "settings": settings}, hurry=False)
        for script in (NOTE_CHOICES, LISTEN):
            visitor.context.add_init_script(script)
        return visitor.stop_the_clock()

    return open_browser


@pytest.mark.parametrize(
    ("game", "select", "step"),
    [
        (WITH_SCREEN[0], "Space", None),
        (WITH_SCREEN[1], {"x": 180, "y": 300}, None),
        (WITH_SCREEN[0], 0, 1),
    ],
    ids=str,
)
def test_a_first_game_from_home_to_play_again_with_a_switch_that_bounces_and_is_held(
    scanning, game, select, step
):
    more = SHORT | {"extras": {}, "words": "sun"}
    visitor = scanning(1 if step is None else 2, more, {}, wholeScreen=True)
    if isinstance(select, int):
        visitor.context.add_init_script(GAMEPAD)
    child = Child(visitor.arrive(), select)

    def take(name=None):
        wait_until(lambda: child.lit or child.wait(500))
        for _ in range(3):
            if name not in (None, child.lit):
                child.wait(2000) if step is None else child.press(contact=step)
        before = len(child.chosen)
        child.press(20, 20, 700, 20, 20, 600)
        assert len(child.chosen) - before <= 1

    take(TITLES[game])
    assert any(take() or "Play again" in child.chosen for _ in range(150))
    visitor.run_until(visitor.find(".table:not(.over)"))
    assert [said for said in child.page.evaluate("heard.words") if "tap" in said.lower()] == []


@pytest.mark.smoke
def test_only_what_can_be_done_is_scanned_and_spoken(scanning):
    visitor = scanning().sit_at(DICE)
    visitor.page.keyboard.press("Shift")  # browsers speak only after a first key or tap
    child = Child(visitor)
    names = child.round_of_choices()
    assert names == ["Drive the red heart car", "Drive the green triangle car", "Peek at your card"]
    assert child.page.evaluate("heard.words")[-3:] == [f"en: {n}" for n in [*names[1:], names[0]]]

    child.wait(4000)
    child.press()
    assert child.round_of_choices() == ["See the card", "Close"]
    child.page.evaluate("heard.words = []")
    child.press(50, 50)
    visitor.run_until(visitor.find(".secret-card [role=img]"))
    visitor.run_until(visitor.find(".main-slot [data-scanned]"))
    assert "blue" not in str(child.page.evaluate("heard.words"))


def test_two_switches_choose_a_square_turn_the_card_and_lay_it(scanning):
    visitor = scanning(2, extras=True).sit_at(draw(lay(hunt(), "A0 ES, B0 ESW"), "fork"))
    child = Child(visitor, "Enter")
    child.wait(9000)
    child.press(contact="Space")
    child.press()
    names = []
    for _ in range(7):
        names.append(child.lit)
        child.press(contact="Space")
    squares = ["Try it on C0", "Try it on B1, where a key lies"]
    ways = ["Lay the card", *(f"Turn it to lead up, {side} and left" for side in ("down", "right"))]
    assert names == [*ways, *squares, "Give me a hint", "Home"]
    child.press()
    visitor.run_until(visitor.find(".ready .pile"))
    assert visitor.snapshot()["log"][-1].startswith("place A1")


def test_a_press_counts_once_it_is_held_long_enough_for_what_was_lit_when_it_began(scanning):
    child = Child(scanning(hold=800, step=1000, repeat=0).arrive())
    child.press(400, 300)
    assert child.chosen == []
    child.press(900, 50)
    assert child.chosen == [TITLES["throttle"]]


def test_a_switch_that_bounces_as_it_closes_and_opens_steps_once(scanning):
    child = Child(scanning(2).sit_at(DICE))
    child.press(20, 20, 3000, 20, 20, 600)
    assert child.lit == "Drive the green triangle car"


def test_switches_that_send_mouse_buttons_step_and_select(scanning):
    child = Child(scanning(2).sit_at(DICE))
    for button in ("left", "right"):
        child.page.mouse.click(180, 300, button=button)
        child.wait(700)
    assert child.chosen == ["Drive the green triangle car"]


def test_the_scan_waits_while_a_grown_up_uses_tab_and_then_the_switch_is_the_childs_again(scanning):
    child = Child(scanning().sit_at(DICE))
    child.page.keyboard.press("Tab")
    assert child.lit is None
    child.wait(8000)
    child.press()
    assert child.chosen == ["Drive the red heart car"]


def test_a_grown_up_gets_out_when_the_whole_screen_is_the_switch(visit):
    settings = {"switches": 1, "scanning": {"wholeScreen": True}}
    parent = visit(stored={"settings": settings}).sit_at(DICE)
    for name in ("Home", "For grown-ups"):
        parent.press(name)
        parent.pass_gate()
    parent.press("Playing with switches")
    parent.press(parent.page.get_by_role("radio", name="By pointing"))
    for name in ("Back", "Home"):
        parent.press(name)
    parent.press(TITLES["treasure"])
    expect(parent.find(".seating")).to_be_visible()
    expect(parent.find("[data-scanned]")).to_have_count(0)
