import pytest
from playwright.sync_api import expect

from playchest.games import GAMES
from tests.support.games import WITH_SCREEN, hunt, ogres, race
from tests.support.programs import wait_until
from tests.support.site import running_site
from tests.support.visitor import PHONE, QUICK, SKIP_LESSONS, TITLES, in_both_builds

MARKUP = "<img src=x onerror=alert(1)> {name} $&"


def part(visitor, game):
    return visitor.find("section", has=visitor.page.get_by_role("heading", name=TITLES[game]))


@pytest.mark.parametrize("game", WITH_SCREEN)
def test_every_house_rule_can_be_changed_and_reaches_the_table(visit, game):
    parent = visit().arrive("grown-ups/rules")
    rules = part(parent, game).locator("details")
    parent.press(rules.locator("summary"))
    for control in rules.locator("input, .stepper button:first-child").all():
        parent.press(control)
    expect(part(parent, game)).to_contain_text("Your own house rules")
    parent.page.reload()
    options = parent.arrive().start(game).snapshot()["options"]
    for option in GAMES[game].options[1:]:
        assert options[option.name] == (True if option.is_switch else option.default - 1)


def test_the_first_page_is_a_menu_that_fits_a_phone_and_each_task_is_one_tap_away(visit):
    parent = visit(PHONE, locale="fr").arrive("grown-ups")
    tasks = parent.find(".menu button")
    expect(tasks).to_have_count(11)
    for task in tasks.all():
        expect(task).to_be_in_viewport(ratio=1)
    for task in tasks.all():
        parent.press(task)
        expect(parent.find("section").first).to_be_visible()
        parent.press("Retour")


def test_a_rule_that_had_to_give_way_comes_back_and_hopeless_rules_are_refused(visit):
    few = {"straights": 9, "bends": 5, "forks": 0, "keys_needed": 0}
    parent = visit().arrive("grown-ups/rules")
    parent.press(part(parent, "treasure").locator("summary"))
    keys, needed = (part(parent, "treasure").get_by_role("group").nth(at) for at in (2, 3))
    for button, shown in ((keys.locator("button").first, "1"), (keys.locator("button").last, "3")):
        for _ in range(3):
            parent.press(button)
        expect(needed.locator("output")).to_have_text(shown)

    stored = {"taught": SKIP_LESSONS, "settings": {"rules": {"treasure": few}}}
    parent = visit(stored=stored).arrive("grown-ups/rules")
    parent.press(part(parent, "treasure").locator("summary"))
    straights = part(parent, "treasure").locator(".stepper").nth(5)
    parent.press(straights.locator("button").first)
    expect(parent.page.get_by_role("alert").last).to_contain_text("Nobody can win")
    expect(straights.locator("output")).to_have_text("9")


def test_hopeless_rules_that_were_stored_never_reach_the_child(visit):
    rules = {"treasure": {"straights": 2, "bends": 2, "forks": 2}}
    family = visit(stored={"taught": SKIP_LESSONS, "settings": {"rules": rules}}).arrive()
    for name in (TITLES["treasure"], "Start the game", "Play as in the box"):
        family.press(name)
    family.hears("take a card")


def test_no_link_for_another_device_points_at_loopback(visit, tmp_path):
    with running_site(tmp_path) as laptop:
        owner = visit(at=laptop).arrive("grown-ups/other-devices")
        owner.press("Show the link")
        expect(owner.button("Play on a tablet")).to_have_count(2)
        expect(owner.find(".link-card")).to_have_count(0)
        expect(owner.go("grown-ups/station").button("Play on a tablet")).to_have_count(1)
        expect(owner.find(".link-card")).to_have_count(0)


@in_both_builds
def test_at_a_station_a_child_can_only_play_and_leaves_nothing_to_the_next(visit):
    teacher = visit().arrive("grown-ups/station")
    teacher.press(teacher.page.get_by_role("radio", name=TITLES["treasure"]))
    teacher.press("More: Children")
    tablet = visit(
        stored={"people": ["pig"], "names": {"fox": "Poo"}, "taught": {"treasure": True}}
    )
    tablet.page.goto(teacher.find("input[readonly]").input_value())
    for _ in range(2):
        expect(tablet.find(".box")).to_have_count(1)
        tablet.press(TITLES["treasure"])
        expect(tablet.ready().find(".roster li")).to_have_text(["Fox", "Rabbit", "Bear"])
        expect(tablet.button("Sound")).to_have_attribute("aria-pressed", "true")
        for name in ("Skip the lessons", "Sound", "Home"):
            tablet.press(name)
    expect(tablet.follow_link("new/throttle").find(".box")).to_have_count(1)
    expect(tablet.follow_link("companion").find(".keypad")).to_be_visible()
    tablet.pass_gate().go("grown-ups/station").press("Free this device again")
    expect(tablet.go("").find(".box")).to_have_count(2)


def test_the_preset_in_force_is_the_one_that_is_lit(visit):
    parent = visit().arrive("grown-ups/rules")
    race = part(parent, "throttle")
    expect(race.locator(".chosen")).to_have_text(["As in the box"])
    parent.press(race.get_by_role("radio", name="Tough"))
    expect(race.locator(".chosen")).to_have_text(["Tough"])
    parent.press(race.locator("summary"))
    parent.press(race.locator(".stepper button").first)
    expect(race.locator(".chosen")).to_have_count(0)


@in_both_builds
def test_settings_travel_in_a_link(visit):
    teacher = visit(locale="de-AT").arrive("grown-ups/rules")
    teacher.press(teacher.page.get_by_role("radio", name="Sanft").first)
    expect(teacher.find(".measured").first).to_contain_text("44")
    teacher.go("grown-ups/words").find("textarea").fill("Sonne, Käse, 🐸")
    teacher.go("grown-ups/other-devices").press("Link zeigen")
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
    family = visit().arrive("grown-ups/rules")
    ogre = visit().sit_at(hunt()).find(".rival").inner_html()
    family.press(family.page.get_by_role("radio", name="Snail"))
    family.sit_at(ogres(hunt(), 8)).hears("The snail was quicker")
    assert family.find(".rival").inner_html() != ogre
    family.arrive("grown-ups/rules").page.get_by_label("rival\u2019s name").fill(MARKUP)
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
    pair.hears("Pick a colour")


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


def test_a_page_shows_only_with_its_fonts_so_that_no_button_moves_later(visit):
    parent, held = visit().arrive(), []
    parent.page.route("**/reader-regular-ascii.woff2", lambda route: held.append(route))
    parent.go("grown-ups/rules")
    wait_until(lambda: parent.find(".delay").count() and held)
    expect(parent.button("Teach the games again")).to_have_count(0)
    held[0].continue_()
    expect(parent.button("Teach the games again")).to_be_visible()
