"""That client/locales has words for all that Python can say. tests/client checks the rest."""

import json
import re
from pathlib import Path

import pytest

import playchest
from playchest.ai.hint import advisor_for
from playchest.ai.verdict import VERDICTS
from playchest.core import record, record_lines
from playchest.core.game import spec_of
from playchest.games import GAMES
from playchest.games.treasure import position
from playchest.tables.catalogue import catalogue
from playchest.tables.errors import Cause
from playchest.web.client_files import CLIENT
from tests.support.games import WITH_SCREEN

LOCALES = CLIENT / "locales"
LANGUAGES = sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir())
CATALOGUES = {
    language: {
        key: text
        for file in (LOCALES / language).glob("*.json")
        if file.name != "starter-lists.json"
        for key, text in json.loads(file.read_text("utf-8")).items()
    }
    for language in LANGUAGES
}
ENGLISH = CATALOGUES["en"]
SCRIPTS = {file: file.read_text("utf-8") for file in CLIENT.rglob("*.js")}


def test_all_that_the_server_offers_has_words():
    for game in (each for each in catalogue()["games"] if each["name"] in WITH_SCREEN):
        name = game["name"]
        keys = {f"{name}.title", f"{name}.measured"}
        keys |= {f"seating.bot.{level}" for level in game["bots"]}
        keys |= {f"{name}.option.{option['name']}" for option in game["options"][1:]}
        keys |= {
            f"{prefix}preset.{preset}" for preset in game["presets"] for prefix in ("", f"{name}.")
        }
        keys |= {f"{name}.hint.{code}" for code in advisor_for(playchest.load(name)).reasons}
        is_team = spec_of(playchest.load(name)).is_cooperative
        codes = VERDICTS.keys() - ({"won_shared", "won_against_gentle"} if is_team else set())
        keys |= {f"{name}.verdict.{code}" for code in codes}
        keys |= {f"{name}.effect.{code}" for code in ("rose", "fell", "won", "lost")}
        assert keys - ENGLISH.keys() == set()


def test_the_client_lists_the_games_that_have_a_folder():
    assert re.findall(r'"./games/(\w+)/index.js"', SCRIPTS[CLIENT / "main.js"]) == WITH_SCREEN


def test_every_fault_of_a_record_or_a_position_has_words():
    codes = {
        "unreadable",
        "game_over",
        record.LEFT_OUT,
        *position.FAULTS,
        *record_lines.OTHER_FORMATS,
    }
    for name in WITH_SCREEN:
        codes |= GAMES[name].notation.reasons.keys()
    for file in Path(playchest.__file__).parent.rglob("*.py"):
        raised = (
            r'(?:Record|Position)Error\((?:[^()]|\([^()]*\))*?, (?:\d|None|[\w.\["\]]+), "(\w+)"'
        )
        codes |= set(re.findall(raised, " ".join(file.read_text("utf-8").split())))
    assert {"late", "out_of_range", "already_won", "too_many_moves"} <= codes
    assert {f"fault.{code}" for code in codes} - ENGLISH.keys() == set()


def test_every_cause_of_a_lost_place_has_words():
    assert {f"trouble.cause.{cause}" for cause in Cause} <= ENGLISH.keys()


def test_every_error_with_its_own_text_has_words():
    [listed] = re.findall(r"WITH_OWN_TEXT = (\[.*?\])", SCRIPTS[CLIENT / "app/error-text.js"])
    assert {f"trouble.{code}" for code in json.loads(listed)} <= ENGLISH.keys()


@pytest.mark.parametrize("language", ["de", "en", "es", "fr"])  # a new one is free not to
def test_a_record_may_name_its_game_as_the_page_does(language):
    for name in WITH_SCREEN:
        title = CATALOGUES[language][f"{name}.title"]
        assert playchest.read_record(f"game: {title}").game.name == name
