"""The lists of voices are made up, in the forms that Safari, Android and Chrome give them."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.visitor import on_the_server, within_the_page

WITH_VOICES = """{
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => VOICES;
  speechSynthesis.speak = ({ text, voice }) => text && spoken.push(voice?.name ?? "any");
}"""
SAY = "import('./app/audio.js').then((m) => (m.wakeAudio(), m.speak('Ada'), spoken.splice(0)))"


def voice(name, lang, uri=None, local=True):
    uri = uri or f"com.apple.voice.compact.{lang}.{name}"
    return {"name": name, "lang": lang, "voiceURI": uri, "localService": local, "default": True}


AMELIE, THOMAS = voice("Amélie", "fr-CA"), voice("Thomas", "fr-FR")
GRANDMA = voice("Grandma", "fr-FR", "com.apple.eloquence.fr-FR.Grandma")
BELLS = voice("Bells", "en-US", "com.apple.speech.synthesis.voice.Bells")
ONLINE = voice("Cloud", "en-GB", local=False)


def hearing(visitor, voices):
    visitor.context.add_init_script(WITH_VOICES.replace("VOICES", json.dumps(voices)))
    return visitor


@on_the_server
@pytest.mark.parametrize(
    ("locale", "voices", "heard"),
    [
        ("fr-FR", [AMELIE, GRANDMA, THOMAS], ["Thomas"]),
        ("fr-CA", [THOMAS, AMELIE], ["Amélie"]),
        ("fr", [voice("Canada", "fr_CA"), voice("France", "fr_FR")], ["France"]),
        ("en-US", [BELLS, ONLINE, voice("Karen", "en-AU")], ["Karen"]),
        ("en-GB", [ONLINE, THOMAS], []),
    ],
)
def test_the_voice_is_a_plain_one_of_the_device_from_the_region(visit, locale, voices, heard):
    assert hearing(visit(locale=locale), voices).arrive().page.evaluate(SAY) == heard


@within_the_page
def test_an_online_voice_speaks_once_a_grown_up_has_chosen_it(visit):
    parent = hearing(visit(), [ONLINE]).arrive("grown-ups")
    expect(parent.find(".paper")).to_contain_text("no English voice of its own")
    for label, heard in (("Cloud (online)", ["Cloud"]), ("No voice", [])):
        parent.find("select").select_option(label=label)
        parent.page.reload()
        parent.press("Try the voice")
        assert parent.page.evaluate("spoken") == heard


@within_the_page
@pytest.mark.parametrize(("vendor", "notes"), [("Apple Computer, Inc.", 1), ("Google Inc.", 0)])
def test_only_safari_is_said_to_forget(visit, vendor, notes):
    parent = visit()
    parent.context.add_init_script(
        f"Object.defineProperty(navigator, 'vendor', {{ value: '{vendor}' }})"
    )
    expect(parent.arrive("grown-ups").find(".paper")).to_contain_text("Voice", ignore_case=True)
    expect(parent.page.get_by_text("it may forget these settings")).to_have_count(notes)
