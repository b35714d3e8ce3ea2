"""The languages' catalogues in client/locales."""

import json
import re
from pathlib import Path

import pytest

import playchest
from playchest.ai.hint import advisor_for
from playchest.ai.verdict import VERDICTS
from playchest.core import record, record_lines
from playchest.games import GAMES
from playchest.games.treasure import position
from playchest.tables.catalogue import catalogue
from playchest.tables.errors import Cause
from playchest.web.client_files import CLIENT
from tests.support.games import WITH_SCREEN

CATALOGUES = {
    language: {
        key: text
        for file in CLIENT.glob(f"locales/**/{language}.json")
        for key, text in json.loads(file.read_text("utf-8")).items()
    }
    for language in ("en", "de", "fr", "es")
}
ENGLISH = CATALOGUES["en"]
SCRIPTS = {
    file: file.read_text("utf-8")
    for folder in (CLIENT, Path(__file__).parents[2] / "static_client")
    for file in folder.rglob("*.js")
}


def blanks(text):
    return sorted(re.findall(r"\{(\w+)\}", text.lower()))


@pytest.mark.parametrize("language", ["de", "fr", "es"])
def test_no_language_misses_a_key_or_a_blank(language):
    translated = CATALOGUES[language]
    assert translated.keys() == ENGLISH.keys()
    assert [key for key in ENGLISH if blanks(translated[key]) != blanks(ENGLISH[key])] == []
    assert all(text.strip() for text in translated.values())
    assert len(translated["gate.numbers"].split(" ")) == 9


def test_every_key_that_a_script_spells_out_exists():
    used = set()
    for file, script in SCRIPTS.items():
        used |= set(re.findall(r'\bt\(\s*"([\w.]+)"', script))
        game = next((name for name in WITH_SCREEN if name in file.parts), "")
        used |= {f"{game}.{key}" for key in re.findall(r'(?<!\.)\bsay\(\s*"([\w.]+)"', script)}
    assert len(used) > 100
    assert used - ENGLISH.keys() == set()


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
        keys |= {f"{name}.verdict.{code}" for code in VERDICTS}
        keys |= {f"{name}.effect.{code}" for code in ("rose", "fell", "won", "lost")}
        assert keys - ENGLISH.keys() == set()


def test_every_text_with_a_count_has_its_singular():
    counting = {key.removesuffix(".one") for key, text in ENGLISH.items() if "{count}" in text}
    assert counting
    assert {key for key in counting if f"{key}.one" not in ENGLISH} == set()


def test_the_clients_registry_lists_the_games_that_have_a_folder():
    assert re.findall(r'"(\w+)"', SCRIPTS[CLIENT / "games/registry.js"]) == WITH_SCREEN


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


@pytest.mark.parametrize("language", CATALOGUES)
def test_a_record_may_name_its_game_as_the_page_does(language):
    for name in WITH_SCREEN:
        title = CATALOGUES[language][f"{name}.title"]
        assert playchest.read_record(f"game: {title}").game.name == name
