"""Sound, speech, lessons and motion."""

from playwright.sync_api import expect

from tests.support.games import hunt, play, race
from tests.support.visitor import LISTEN


def listening(visitor):
    visitor.page.add_init_script(LISTEN)
    return visitor


def heard(visitor):
    return visitor.page.evaluate("heard")


def test_a_first_game_teaches_by_picture_and_voice_until_it_is_skipped(visit):
    child = listening(visit(stored={})).arrive().start("throttle")
    expect(child.find(".overlay > .art")).to_be_visible()
    expect(child.find(".hand")).to_be_visible()
    assert heard(child)["words"][-1].startswith("en: Your card shows two cars")
    child.press("Skip the lessons")
    expect(child.find(".overlay, .hand:visible")).to_have_count(0)
    child.page.reload()
    expect(child.ready().find(".overlay, .hand:visible")).to_have_count(0)

    child.arrive("grown-ups").press("Teach the games again")
    expect(child.arrive().start("throttle", "New game").find(".overlay")).to_be_visible()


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
    child.hears("Pick a colour")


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
