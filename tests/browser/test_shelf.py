from playwright.sync_api import expect

from playchest import read_record, write_record
from tests.support.games import TO_F6, drive, hunt, lay, race
from tests.support.programs import wait_until
from tests.support.server import QUIET
from tests.support.tables import Device
from tests.support.third_game import environment_with_pig
from tests.support.visitor import in_both_builds

WON = lay(hunt(), f"{TO_F6}, F7 NE, END EW")


def open_record(visitor, content):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.press("Open a game file…")
    chooser.value.set_files({"name": "game.txt", "mimeType": "text/plain", "buffer": content})


@in_both_builds
def test_a_record_is_opened_replayed_downloaded_and_deleted(visit):
    parent = visit().arrive("shelf")
    open_record(parent, write_record(WON).upper().encode("utf-16"))
    parent.hears("A key lies on B1")
    parent.press("Next step")
    parent.hears("A key lies on D3")
    parent.press("Last step")
    parent.hears("Rabbit lays a path to the treasure, leading right and left. Hooray!")
    parent.press("Step back")
    parent.hears("Rabbit draws a straight path")
    parent.press("Run by itself")
    parent.hears("to the treasure")
    parent.press("Back")

    expect(parent.find(".shelf li")).to_contain_text("Won by: Fox and Rabbit")
    with parent.page.expect_download() as download:
        parent.press("Download")
    assert read_record(download.value.path().read_bytes()) == WON
    for content in (download.value.path().read_bytes(), write_record(WON).encode()):
        open_record(parent, content)
        parent.find(".replay").wait_for()
        parent.press("Back")
        expect(parent.find(".shelf li")).to_have_count(1)
    parent.press("Delete")
    expect(parent.find("dialog")).to_contain_text("Treasure!” for good? It was played by Fox")
    parent.press("Cancel")
    parent.press("Delete")
    parent.press(parent.find("dialog .strong"))
    expect(parent.find(".shelf li")).to_have_count(0)
    parent.page.reload()
    expect(parent.page.get_by_text("None.")).to_have_count(2)


@in_both_builds
def test_a_faulty_record_is_refused_with_its_line(visit):
    parent = visit().arrive("shelf")
    open_record(parent, b"game: throttle\n\ndeal <b>red</b> blue")
    expect(parent.find("dialog")).to_contain_text("Line 3: 'deal <b>red</b> blue'")
    parent.forgive("422")


def test_a_doubtful_record_is_opened_only_after_a_question(visit):
    parent, record = visit().arrive("shelf"), b"<b>Ours</b>\ngame: treasure\nput_aside: ogre"
    open_record(parent, record)
    expect(parent.find("dialog li")).to_contain_text(
        ["Line 1: '<b>ours</b>' is left out", "Line 3: One of the rival\u2019s cards is put aside"]
    )
    parent.press("Cancel")
    wait_until(lambda: parent.call("shelf")["tables"] == [])
    open_record(parent, record)
    parent.press("Go on anyway")
    expect(parent.find(".replay")).to_be_visible()


def test_an_unfinished_race_keeps_its_secrets_and_can_be_resumed(visit):
    parent = visit().sit_at(race()).arrive("shelf")
    parent.press("Download")
    expect(parent.find("dialog")).to_contain_text("secret cards")
    parent.press("Close")
    parent.press("Watch again")
    parent.hears("Everyone gets a card")
    expect(parent.find(".badge .art")).to_have_count(0)
    parent.press("Go on playing")
    parent.hears("look at your secret card")


def test_a_replays_last_step_says_who_won_even_if_another_drove(visit):
    parent = visit().sit_at(drive(race(track=3), "red red red blue blue blue")).arrive("shelf")
    for name in ("Watch again", "Last step"):
        parent.press(name)
    parent.hears("Rabbit drives the blue square car over the line! Fox wins the race!")
    expect(parent.find('.roster [aria-current="true"]')).to_have_text("Fox")


def test_back_from_a_review_returns_to_where_it_was_opened(visit):
    parent = visit().sit_at(WON)
    for name in ("Review", "Back"):
        parent.press(name)
    expect(parent.find(".table.over")).to_be_visible()
    parent.arrive("shelf").press("Review")
    expect(parent.page.get_by_role("heading", name="Review")).to_be_visible()
    parent.page.reload()
    parent.press("Back")
    expect(parent.page.get_by_role("heading", name="Saved games")).to_be_visible()


def test_a_game_with_no_screen_is_left_out_and_takes_nothing_down(visit, launch, tmp_path):
    server = launch(*QUIET, "0", env=environment_with_pig(tmp_path))
    pig = Device.open(server.http, "pig", [{}, {}])
    parent = visit(at=server).arrive().start("treasure")
    for place in ("shelf", f"table/{pig.id}"):
        expect(parent.go(place).page.get_by_text("cannot be played in the browser")).to_be_visible()
        expect(parent.find(".shelf li")).to_have_count(2 if place == "shelf" else 0)
