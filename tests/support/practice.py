"""Setting up practice in a browser, without going through its pages."""

from tests.support.visitor import KNOW_THE_GAMES, QUICK, SKIP_LESSONS

LISTED = {"isListed": True, "isOnBench": False, "taught": SKIP_LESSONS}
ADA = LISTED | {"id": "ada", "name": "Ada", "picture": "fox", "list": "s"}
BEN = LISTED | {"id": "ben", "name": "Ben", "picture": "owl", "list": "s"}
STORE = """async ([name, items]) => {
  const store = await import("./features/practice/store.js");
  for (const item of items) await store[name](item);
}"""
READ = "async ([name, ...given]) => (await import('./features/practice/store.js'))[name](...given)"


def practising(*children, **settings):
    """What a browser remembers in which these children's tries are marked."""
    return {
        "taught": SKIP_LESSONS,
        "settings": QUICK | settings,
        "practice": {"marking": True, "others": "none"},
        "children": [*KNOW_THE_GAMES, *(children or [ADA])],
    }


def start_session(visitor, name):
    row = visitor.go("practice").page.get_by_role("group", name=name)
    visitor.press(row.get_by_role("button", name="Start a session"))
    return visitor


def store_list(visitor, *cards, **fields):
    """A card is like "☀️ sun" or "🐝 bee + 🫛 pea"."""
    words = [[word.split(" ", 1) for word in card.split(" + ")] for card in cards]
    made = [[{"picture": picture, "text": text} for picture, text in card] for card in words]
    usual = {"id": "s", "name": "S words", "shuffled": False, "tries": 1, "sameCard": True}
    visitor.page.evaluate(STORE, ["storeLists", [usual | fields | {"cards": made}]])
    return visitor


def store_tries(visitor, *tries):
    usual = {"child": "ada", "table": "", "list": "s", "listName": "S words", "text": "sun"}
    made = [usual | {"id": str(number)} | each for number, each in enumerate(tries)]
    visitor.page.evaluate(STORE, ["storeTry", made])
    return visitor


def stored_lists(visitor):
    return sorted(visitor.page.evaluate(READ, ["storedLists"]), key=lambda each: each["name"])


def marks_of(visitor, child="ada"):
    return [
        (each["text"], each["mark"]) for each in visitor.page.evaluate(READ, ["triesOf", child])
    ]
