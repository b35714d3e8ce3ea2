"""Sound, speech, colour and motion."""

from playwright.sync_api import expect

from tests.support.games import hunt, play, race
from tests.support.visitor import LISTEN, PHONE, QUICK, SKIP_LESSONS

RENDER_SOUNDS = """async () => {
  const { schedule } = await import("./app/audio.js");
  const found = {};
  for (const folder of ["app", "games/throttle", "games/treasure"]) {
    for (const [name, notes] of Object.entries((await import(`./${folder}/sounds.js`)).SOUNDS)) {
      const audio = new OfflineAudioContext(1, 4 * 22050, 22050);
      schedule(audio, notes);
      const loudness = (await audio.startRendering()).getChannelData(0).map(Math.abs);
      const seconds = loudness.findLastIndex((each) => each > 0.003) / 22050;
      found[name] = { seconds, peak: loudness.reduce((a, b) => Math.max(a, b)) };
    }
  }
  return found;
}"""
LONG_SOUNDS = {"win", "nextTime", "fullThrottle", "chest"}


def listening(visitor):
    visitor.page.add_init_script(LISTEN)
    return visitor


def heard(visitor):
    return visitor.page.evaluate("heard")


def test_a_tap_resumes_suspended_audio(visit):
    child = listening(visit()).arrive().start("throttle")
    child.page.wait_for_function("() => heard.notes > 0")
    child.page.evaluate("audio.suspend()")
    child.press(child.find(".prompt"))
    child.page.wait_for_function("() => audio.state === 'running'")
    assert heard(child)["words"][-1] == "en: Fox, roll the dice!"


def test_the_mute_silences_everything_and_is_remembered(visit):
    child = listening(visit()).arrive()
    child.press("Sound")
    child.page.reload()
    expect(child.button("Sound")).to_have_attribute("aria-pressed", "false")
    child.start("throttle").press("Roll")
    child.hears("Pick a colour")
    expect(child.find(".sign .art")).to_be_visible()
    assert (heard(child)["words"], heard(child)["notes"]) == ([], 0)


def test_a_browser_without_speech_or_audio_can_play(visit):
    child = visit(stored={})
    child.page.add_init_script("delete window.speechSynthesis; delete window.AudioContext;")
    child.arrive().start("throttle").press("Roll")
    child.hears("Tap a die")


def test_things_move_unless_reduced_motion_is_asked_for(visit):
    for preference in ("reduce", "no-preference"):
        child = listening(visit(reduced_motion=preference))
        child.sit_at(play(race(), "roll", "dice red red blue")).press(child.find(".lit").first)
        child.was_told("Fox drives")
        child.ready()
        moving = heard(child)["animations"], child.page.evaluate("document.getAnimations().length")
        assert (min(moving) > 0) if preference == "no-preference" else moving == (0, 0)


def test_nothing_gets_in_a_small_fingers_way(visit):
    child = visit().sit_at(hunt())
    board = child.find(".board")
    assert board.evaluate("e => getComputedStyle(e).userSelect") == "none"
    assert board.evaluate("e => getComputedStyle(e).touchAction") == "pinch-zoom"
    menu = "e => e.dispatchEvent(new Event('contextmenu', { bubbles: true, cancelable: true }))"
    assert board.evaluate(menu) is False


def test_every_sound_is_short_and_can_be_heard_without_clipping(visit):
    visitor = visit()
    visitor.page.add_init_script("{ let n = 1; Math.random = () => (n = n * 75 % 65537) / 65537; }")
    sounds = visitor.arrive().page.evaluate(RENDER_SOUNDS)
    assert {"engine", "dice", "keys", "chest"} < set(sounds)
    for name, sound in sounds.items():
        assert 0.03 < sound["seconds"] < (2.5 if name in LONG_SOUNDS else 1), (name, sound)
        assert 0.05 < sound["peak"] < 0.8, (name, sound)


def test_the_words_are_set_in_the_font_for_early_readers(visit):
    page = visit(locale="fr").arrive().page
    loaded = "[...document.fonts].filter((f) => f.status === 'loaded').map((f) => f.family)"
    assert page.evaluate(loaded) == ["Reader", "Reader"]
    assert page.evaluate("getComputedStyle(document.body).fontFamily").startswith("Reader")


def test_no_browser_darkens_the_cars_and_forced_colours_show_what_is_scanned(visit):
    stored = {"taught": SKIP_LESSONS, "settings": QUICK | {"switches": 2}}
    child = visit(PHONE, stored=stored, color_scheme="dark", forced_colors="active")
    child.sit_at(play(race(), "roll", "dice red blue green"))
    expect(child.find("meta[name=color-scheme]")).to_have_attribute("content", "only light")
    expect(child.find("[data-scanned]")).to_have_css("outline-style", "solid")
    expect(child.find(".lit:not([data-scanned])").first).to_have_css("outline-style", "none")
