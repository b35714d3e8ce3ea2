from playwright.sync_api import expect

from playchest import read_record, write_record
from tests.support.games import TO_F6, hunt, lay, race

WON = lay(hunt(), f"{TO_F6}, F7 NE, END EW")


def open_record(visitor, content):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.press("Open a record…")
    chooser.value.set_files({"name": "game.txt", "mimeType": "text/plain", "buffer": content})


def test_a_record_is_opened_replayed_downloaded_and_deleted(visit):
    parent = visit().arrive("shelf")
    open_record(parent, write_record(WON).upper().encode("utf-16"))
    parent.hears("A key lies on B1")
    parent.press("Next step")
    parent.hears("A key lies on D3")
    parent.press("Last step")
    parent.hears("Rabbit lays a path on the treasure")
    parent.press("Step back")
    parent.hears("Rabbit draws a straight path")
    parent.press("Run by itself")
    parent.hears("on the treasure")
    parent.press("Back")

    expect(parent.find(".shelf li")).to_contain_text("Won by: Fox and Rabbit")
    with parent.page.expect_download() as download:
        parent.press("Download")
    assert read_record(download.value.path().read_bytes()) == WON
    parent.press("Delete")
    parent.press("Cancel")
    parent.press("Delete")
    parent.press(parent.find("dialog .strong"))
    expect(parent.find(".shelf li")).to_have_count(0)
    parent.page.reload()
    expect(parent.page.get_by_text("None.")).to_have_count(2)


def test_a_faulty_record_is_refused_with_its_line(visit):
    parent = visit().arrive("shelf")
    open_record(parent, b"game: throttle\n\ndeal <b>red</b> blue")
    expect(parent.find("dialog")).to_contain_text("line 3: cannot read 'deal <b>red</b> blue'")
    parent.forgive("422")


def test_an_unfinished_race_keeps_its_secrets_and_can_be_resumed(visit):
    parent = visit().sit_at(race()).arrive("shelf")
    parent.press("Download")
    expect(parent.find("dialog")).to_contain_text("secret cards")
    parent.press("Close")
    parent.press("Replay")
    parent.hears("Everyone gets a card")
    expect(parent.find(".badge .art")).to_have_count(0)
    parent.press("Resume")
    parent.hears("look at your secret card")
