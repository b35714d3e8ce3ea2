import pytest
from playwright.sync_api import expect

from playchest.games import GAMES
from tests.support.games import WITH_SCREEN, hunt, ogres, race
from tests.support.visitor import QUICK, SKIP_LESSONS, TITLES, in_both_builds

MARKUP = "<img src=x onerror=alert(1)> {name} $&"


def part(visitor, game):
    return visitor.find("section", has=visitor.page.get_by_role("heading", name=TITLES[game]))


@pytest.mark.parametrize("game", WITH_SCREEN)
def test_every_house_rule_can_be_changed_and_reaches_the_table(visit, game):
    parent = visit().arrive("grown-ups")
    rules = part(parent, game).locator("details")
    parent.press(rules.locator("summary"))
    for control in rules.locator("input, .stepper button:first-child").all():
        parent.press(control)
    expect(part(parent, game)).to_contain_text("Your own house rules")
    parent.page.reload()
    parent.press("Home")
    options = parent.start(game).snapshot()["options"]
    for option in GAMES[game].options[1:]:
        assert options[option.name] == (True if option.is_switch else option.default - 1)


def test_the_preset_in_force_is_the_one_that_is_lit(visit):
    parent = visit().arrive("grown-ups")
    race = part(parent, "throttle")
    expect(race.locator(".chosen")).to_have_text(["As in the box"])
    parent.press(race.get_by_role("radio", name="Tough"))
    expect(race.locator(".chosen")).to_have_text(["Tough"])
    parent.press(race.locator("summary"))
    parent.press(race.locator(".stepper button").first)
    expect(race.locator(".chosen")).to_have_count(0)


@in_both_builds
def test_settings_travel_in_a_link(visit):
    teacher = visit().arrive("grown-ups")
    teacher.press(part(teacher, "throttle").get_by_role("radio", name="Gentle"))
    expect(part(teacher, "throttle").locator(".measured")).to_contain_text(
        "blindly wins 44% of races"
    )
    teacher.press(teacher.page.get_by_role("radio", name="Deutsch"))
    teacher.press("Link zeigen")
    teacher.find("textarea").fill("Sonne, Käse, 🐸")
    teacher.press(teacher.button("Link kopieren").last)
    expect(teacher.page.get_by_text("Kopiert")).to_be_visible()
    link = teacher.find("input[readonly]").last.input_value()
    assert "owner" not in link

    tablet = visit(stored={})
    tablet.page.goto(link)
    expect(tablet.find(".arrived")).to_contain_text("Gib Gummi! (Sanft)")
    expect(tablet.find(".arrived")).to_contain_text("3 Wörter")
    tablet.press("Gib Gummi!")
    tablet.press("Spiel starten")
    expect(tablet.find(".word")).to_have_text("Sonne")
    assert tablet.snapshot()["options"]["open_cards"] is True

    other = visit()
    other.page.goto(link[:-9])
    expect(other.find("dialog")).to_contain_text("damaged")
    other.page.goto(link)
    other.press("Cancel")
    expect(other.button(TITLES["throttle"])).to_be_visible()


def test_the_rival_can_be_a_friendlier_one_with_a_name(visit):
    family = visit().arrive("grown-ups")
    ogre = visit().sit_at(hunt()).find(".rival").inner_html()
    family.press(family.page.get_by_role("radio", name="Snail"))
    family.sit_at(ogres(hunt(), 8)).hears("The snail was quicker")
    assert family.find(".rival").inner_html() != ogre
    family.arrive("grown-ups").page.get_by_label("rival\u2019s name").fill(MARKUP)
    family.sit_at(ogres(hunt(), 8)).hears(f"{MARKUP} was quicker")


def test_names_stay_text_and_the_players_are_remembered(visit):
    family = visit().arrive()
    family.press(TITLES["throttle"])
    family.press("Panda")
    family.page.get_by_label("Name for Fox").fill(MARKUP)
    family.press("Start the game")
    family.hears(f"{MARKUP}, look at your secret card")
    family.arrive("shelf")
    expect(family.find(".shelf li")).to_contain_text(f"{MARKUP}, Panda and Robot")
    family.page.reload()
    seats = family.arrive().start("throttle", "New game").snapshot()["seats"]
    assert [(seat["name"], seat["picture"]) for seat in seats] == [
        (MARKUP, "fox"),
        ("", "panda"),
        ("", ""),
    ]


def test_a_table_needs_a_person_and_enough_players(visit):
    family = visit().arrive()
    for name in (TITLES["throttle"], "Take Robot out of the game", "Start the game"):
        family.press(name)
    expect(family.find(".hint")).to_contain_text("Pick a friend or a robot")
    for name in ("Fox", "Add a clever robot", "Add a playful robot", "Start the game"):
        family.press(name)
    expect(family.find(".hint")).to_contain_text("Pick an animal")


def test_a_word_earns_each_turn_and_a_take_back_needs_none(visit):
    stored = {"taught": SKIP_LESSONS, "settings": QUICK | {"words": f"{MARKUP}\nsock"}}
    stored["settings"]["byHand"] = True
    pair = visit(stored=stored).sit_at(race(open_cards=True))
    expect(pair.find(".word")).to_have_text(MARKUP)
    expect(pair.button("Roll")).to_have_count(0)
    pair.press("I said it")
    for _ in range(6):
        pair.press(pair.find(".ready .main-slot .lit").first)
    pair.hears("Rabbit, say the word!")
    expect(pair.find(".word")).to_have_text("sock")
    pair.press("Take it back")
    pair.hears("Tap the last die")


def test_a_browsers_translation_of_the_page_changes_nothing_beneath(visit):
    family = visit(stored={"taught": SKIP_LESSONS, "settings": {"words": "sun"}}).arrive()
    family.start("throttle").page.evaluate("document.documentElement.lang = 'x_translated'")
    family.press("I said it")
    family.press("Roll")
    family.hears("Pick a colour")
    expect(family.go("shelf").find(".shelf li")).to_contain_text("Fox and Robot")


def test_a_child_plays_whatever_is_stored_and_gets_no_help_that_is_switched_off(visit, site):
    chosen = {"hints": False, "takeBacks": False, "byHand": True, "words": 7}
    settings = QUICK | chosen | {"rules": {"throttle": {"track": "x"}}}
    child = visit(stored={"taught": SKIP_LESSONS, "settings": settings, "people": "fox"})
    assert child.arrive().start("throttle").snapshot()["options"]["track"] == 9
    child.sit_at(race(open_cards=True))
    site.dice.script = ["dice red green yellow"]
    for name, prompt in (("Roll", "Pick a colour"), ("Drive the red heart car", "Roll again")):
        child.press(name)
        child.hears(prompt)
        expect(child.find(".help-slot button")).to_have_count(0)
