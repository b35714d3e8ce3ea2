"""Choosing a voice, from a list that is made up."""

import json

from playwright.sync_api import expect

from tests.support.practice import practising, store_list

WITH_VOICES = """{
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => VOICES;
  speechSynthesis.speak = ({ text, voice }) => text && spoken.push(voice?.name ?? "any");
}"""
ONLINE = {"name": "Cloud", "lang": "en-GB", "voiceURI": "cloud", "localService": False}


def hearing(visitor, voices):
    visitor.context.add_init_script(WITH_VOICES.replace("VOICES", json.dumps(voices)))
    return visitor


def test_an_online_voice_speaks_once_a_grown_up_has_chosen_it(visit):
    parent = hearing(visit(), [ONLINE]).arrive("grown-ups/language")
    expect(parent.find(".paper")).to_contain_text("no English voice of its own")
    for label, heard in (("Cloud (online)", ["Cloud"]), ("No voice", [])):
        parent.find("select").select_option(label=label)
        parent.page.reload()
        parent.press("Try the voice")
        assert parent.page.evaluate("spoken") == heard


def test_a_lists_own_language_picks_the_voice_that_says_its_words(visit):
    german = ONLINE | {"name": "Anna", "voiceURI": "anna", "lang": "de-DE", "localService": True}
    child = hearing(visit(stored=practising()), [ONLINE, german]).arrive()
    store_list(child, "☀️ Sonne", locale="de").sit_with("treasure", [{"alias": "ada"}])
    child.press("Hear the word")
    assert child.page.evaluate("spoken") == ["Anna"]
