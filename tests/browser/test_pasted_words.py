"""Word lists as people paste them."""

from playwright.sync_api import expect

from tests.support.games import hunt
from tests.support.visitor import QUICK, SKIP_LESSONS, on_the_server, within_the_page

AS_RELEASED = [
    ("sun\nsock\n\n  sea shell \n", ["sun", "sock", "sea shell"]),
    ("sun, sock,sea shell;soup,\r\nsix", ["sun", "sock", "sea shell", "soup", "six"]),
    ("sun\tsock\t\t\r\n\tyes, please\tsix", ["sun", "sock", "yes, please", "six"]),
    ('"two\nlines"\t"say ""sun"""\tit\'s', ["two lines", 'say "sun"', "it's"]),
    ('"yes, please", no', ["yes, please", "no"]),
    ('5" nail\nsay "sun" twice', ['5" nail', 'say "sun" twice']),
    (
        "1. sun\n2)\tsock, sea\n• six\n- soup\n-ing\n3 pigs",
        ["sun", "sock", "sea", "six", "soup", "-ing", "3 pigs"],
    ),
    ("\ufeffKa\u0308se\u200b\u00a0Brot\rsun\nsun", ["Käse Brot", "sun", "sun"]),
    ("```text\nsun\n```", ["sun"]),
    (" ,\n\t;", []),
]
SUN_AND_SOCK = [
    "1\tsun\n2\tsock",
    "No.\tWord\n1\tsun\n2\tsock",
    "1 sun\n2 sock",
    "a)\tsun\nb)\tsock",
    "A. sun\nB. sock",
    "i. sun\nii. sock",
    "(1)\tsun\n(2)\tsock",
    "1.- sun\n2.- sock",
    "1.sun\n2.sock",
    "1 - sun\n2 - sock",
    "1. sun 2. sock",
    "\uf0b7\tsun\no\tsock",
    "☐ sun ______\n☐ sock ______",
    "- [ ] sun\n- [x] sock",
    "sun • sock",
    "sun     sock",
    "sun\n" + " " * 50_000 + "sock",
    "| Words |\n|---|\n| sun |\n| sock |",
    "## Week 3\n1. **sun**\n2. **sock**",
    "For Monday:\nsun\nsock",
    "Initial S words\nsun\nsock",
    "Homework\nInitial /s/\n- sun\n- sock",
    "Anlaut\nsun\nAuslaut\nsock",
    "Initial\tFinal\nsun\tsock",
    "/s/ - sun, sock",
    "Mots : sun ; sock.",
    "“sun”, „sock“",
    "« sun » « sock »",
    "sun\nsock\n\nwww.example.org",
]
OTHERS = [
    ("1. sun\t3. run\n2. sock\t4. rock", ["sun", "sock", "run", "rock"]),
    ("1\tsun\t3\trun\n2\tsock\t4\trock", ["sun", "sock", "run", "rock"]),
    ("Set A: moon, map\nSet B: lamp, drum, and ham.", ["moon", "map", "lamp", "drum", "ham"]),
    ("Initial /f/\n\n  • fan\n  • foot\nFinal /f/\n\n  • leaf", ["fan", "foot", "leaf"]),
    ('/k/ "cup, key"\n/g/ "goat" "wagon"', ["cup", "key", "goat", "wagon"]),
    (
        "1. Look, a lamb!\n2. Lily likes limes, plums.",
        ["Look, a lamb!", "Lily likes limes, plums."],
    ),
    ("Mum says: sit down!\nYes, please.", ["Mum says: sit down!", "Yes, please."]),
    ("Homework for Monday\nsun, sock, soup", ["sun", "sock", "soup"]),
    ('sep=,\nsun,"two\nlines",soup\0', ["sun", "two lines", "soup"]),
    ("1, 2, 3", ["1", "2", "3"]),
    ("1\t2\n3\t4", ["1", "2", "3", "4"]),
    ("1 cow\n2 cats\n3 pigs", ["1 cow", "2 cats", "3 pigs"]),
    ("a\ne\ni\no\nu", ["a", "e", "i", "o", "u"]),
    (
        "fan\nfinal\nword\nSet it up\nhis/her/its",
        ["fan", "final", "word", "Set it up", "his/her/its"],
    ),
    ("Sonne, Salz, Käse.", ["Sonne", "Salz", "Käse"]),
    ("🐝 bee, 🐸", ["🐝 bee", "🐸"]),
]
READ = """async ([texts, commas]) => {
  const { readWordList } = await import("./app/word-list.js");
  return texts.map((text) => [text, readWordList(text, commas)]);
}"""


@on_the_server
def test_the_words_are_told_from_what_stands_around_them(visit):
    page = visit().arrive().page
    cases = dict(AS_RELEASED + OTHERS) | {text: ["sun", "sock"] for text in SUN_AND_SOCK}
    assert dict(page.evaluate(READ, [list(cases), True])) == cases
    pairs = "1. bee, pea\n2. key, tea"
    assert page.evaluate(READ, [[pairs], False]) == [[pairs, ["bee, pea", "key, tea"]]]


@within_the_page
def test_one_tap_drops_an_entry_or_brings_back_what_was_left_out(visit):
    parent = visit().arrive("grown-ups")
    parent.find("textarea").fill("Sunday\nA. Lincoln\n• sun\n• sock")
    expect(parent.find(".left-out li")).to_have_text(["Sunday", "A."])
    for name in ("Drop: sun", "Bring back: A."):
        parent.press(name)
    parent.page.reload()
    expect(parent.find(".left-out li")).to_have_text(["Sunday", "sun"])
    expect(parent.sit_at(hunt()).find(".word")).to_have_text("A. Lincoln")


@on_the_server
def test_a_list_that_the_release_stored_keeps_every_entry(visit):
    stored = {"taught": SKIP_LESSONS, "settings": QUICK | {"words": "Final\n• sun\nSet A: o, 1"}}
    parent = visit(stored=stored).arrive("grown-ups")
    expect(parent.find(".chips li")).to_have_text(["Final", "sun", "Set A: o", "1"])
    expect(parent.sit_at(hunt()).find(".word")).to_have_text("Final")
