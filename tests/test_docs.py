import io
import re
from contextlib import redirect_stdout
from pathlib import Path
from types import SimpleNamespace

import pytest

from playchest.lab import simulate
from tests.support.games import play, race

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


def test_the_readmes_example_plays_a_game_to_its_end(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", README.read_text("utf-8"), re.DOTALL)
    exec(example, {})
    assert capsys.readouterr().out in ("won\n", "lost\n")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    text = page.read_text("utf-8")
    for name, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', text):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def run_examples(page):
    """For each example, the names that it leaves behind and what it printed."""
    text = (ROOT / "docs" / page).read_text("utf-8")
    for example in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
        with redirect_stdout(io.StringIO()) as printed:
            exec(example, names := {})
        yield SimpleNamespace(**names, printed=printed.getvalue())


def test_the_laboratorys_examples_do_what_they_say():
    own_bot, study, search = run_examples("lab.md")
    assert sum(simulate("throttle", [own_bot.hasty, "random"], games=5, seed=1, jobs=1).wins) >= 5
    assert study.results.game.options["keys_needed"] == 2
    assert str(study.results) in study.printed
    assert [each["track"] for each in study.tracks.settings] == list(range(3, 10))
    assert len(study.rows) == 500
    assert re.fullmatch(r"move red \(\d+, \d+\)\nmove green \(\d+, \d+\)\n", search.printed)


def test_the_agents_examples_do_what_they_say():
    single, vector, policy, zoo, spiel = run_examples("agents.md")
    assert re.fullmatch(r"Seat [0-2] got -?[01]\.0\.\n", single.printed)
    assert (len(vector.rewards), vector.printed) == (1024, f"{vector.hunts.game_state(0)}\n")
    assert policy.bot.choose(play(race(), "roll", "dice red blue green").view(0)) == "move red"
    assert zoo.race.game_state.actor is None
    assert spiel.printed == "place A0 NS\n"
