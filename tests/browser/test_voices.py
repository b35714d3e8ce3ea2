"""Choosing a voice, from a list that is made up."""

import json

import pytest
from playwright.sync_api import expect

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
    parent = hearing(visit(), [ONLINE]).arrive("grown-ups")
    expect(parent.find(".paper")).to_contain_text("no English voice of its own")
    for label, heard in (("Cloud (online)", ["Cloud"]), ("No voice", [])):
        parent.find("select").select_option(label=label)
        parent.page.reload()
        parent.press("Try the voice")
        assert parent.page.evaluate("spoken") == heard


@pytest.mark.parametrize(("vendor", "notes"), [("Apple Computer, Inc.", 1), ("Google Inc.", 0)])
def test_only_safari_is_said_to_forget(visit, vendor, notes):
    parent = visit()
    parent.context.add_init_script(
        f"Object.defineProperty(navigator, 'vendor', {{ value: '{vendor}' }})"
    )
    expect(parent.arrive("grown-ups").find(".paper")).to_contain_text("Voice", ignore_case=True)
    expect(parent.page.get_by_text("it may forget these settings")).to_have_count(notes)
