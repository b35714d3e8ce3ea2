"""Editing a list, and lists as Open Board files."""

import io
import json
import re
import zipfile
from base64 import b64decode, b64encode

from PIL import Image
from playwright.sync_api import expect

from tests.support.practice import store_list, stored_lists
from tests.support.programs import wait_until

ELSEWHERE = "http://tablet.test:9/elsewhere.png"
SVG = f"""<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<rect width="9" height="9" fill="#00f"/><image href="{ELSEWHERE}" width="1" height="1"/>
<script>fetch("{ELSEWHERE}")</script></svg>"""


def png(colour, size=(40, 30), mode="RGB"):
    Image.new(mode, size, colour).save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


def photo(word):
    return Image.open(io.BytesIO(b64decode(word["picture"].split(",")[1])))


def board(name, buttons, **fields):
    return json.dumps({"format": "open-board-0.1", "name": name, "buttons": buttons, **fields})


def archive(files):
    with zipfile.ZipFile(
        buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as made:
        for name, content in files.items():
            made.writestr(name, content)
    return buffer.getvalue()


def choose_file(visitor, content, within="main"):
    data = content if isinstance(content, bytes) else content.encode()
    file = {"name": "file.obz", "mimeType": "application/octet-stream", "buffer": data}
    visitor.find(f"{within} input[type=file]").first.set_input_files(file)


def test_a_list_with_a_photo_and_a_pair_is_made_saved_and_opened_on_another_device(visit):
    teacher = visit().arrive("practice")
    teacher.press("New list")
    teacher.page.get_by_label("The list\u2019s name").fill("<b>Ours</b>")
    teacher.find("textarea").fill("1. 🐝 bee, pea\n2. Grandma\n3. Sun\n4. run")
    teacher.press(teacher.page.get_by_label("A comma starts a new entry"))
    for name in ("Add these cards", "Pair with the next card: Sun", "Move up: Grandma"):
        teacher.press(name)
    teacher.press("More: Tries a turn")
    teacher.press("Picture: Grandma")
    choose_file(teacher, "not a picture", "dialog")
    expect(teacher.find("dialog").last).to_contain_text("cannot read that file as a picture")
    teacher.press("Close")
    choose_file(teacher, png("red", (2400, 1800)), "dialog")
    wait_until(lambda: stored_lists(teacher)[0]["cards"][0][0]["picture"])
    [made] = stored_lists(teacher)
    assert photo(made["cards"][0][0]).size == (480, 360)
    words = [[f"{word['picture']}{word['text']}" for word in card] for card in made["cards"][1:]]
    assert words == [["🐝bee", "pea"], ["☀️Sun", "run"]]

    with teacher.page.expect_download() as saving:
        teacher.press("Save to a file")
    saved = json.loads(saving.value.path().read_text("utf-8"))
    assert saved["grid"]["order"] == [["1", "2", "3", "4"], ["5", None, None, None]]
    assert saved["buttons"][0]["image_id"] == saved["images"][0]["id"]
    other = visit().arrive("practice")
    choose_file(other, json.dumps(saved))
    expect(other.find("dialog")).to_contain_text("1 list was added")
    assert stored_lists(other)[0] | {"id": made["id"]} == made | {"locale": "en"}


def test_an_archive_of_boards_opens_and_nothing_is_fetched_from_elsewhere(visit):
    labels = ["by data", "by path", "by manifest", "by url", "by symbol", ":time", "too large"]
    buttons = [{"id": at, "label": label, "image_id": at} for at, label in enumerate(labels, 1)]
    buttons += [{"id": "f", "label": "F", "action": "+f"}, {"id": "v", "vocalization": "Hello"}]
    red = f"data:image/png;base64,{b64encode(png('red')).decode()}"
    images = [
        {"id": 1, "data": red, "path": "green.png", "url": ELSEWHERE},
        {"id": 2, "path": "green.png", "url": ELSEWHERE},
        {"id": "3", "path": "/symbols/blue.svg"},  # as Cboard writes it
        {"id": 4, "url": ELSEWHERE, "data": ELSEWHERE},
        {"id": 5, "symbol": {"set": "symbolstix", "filename": "happy.png"}},
        {"id": 7, "path": "huge.png"},
    ]
    fields = {"grid": {"order": [[2, None], [1, 3]]}, "strings": {"en": {":time": "time"}}}
    paths = {"boards": {"1": "boards/1.obf"}, "images": {"3": "images//symbols/blue.svg"}}
    files = {
        "boards/2.obf": board("Other", [{"id": "1", "label": "not wanted"}]),
        "boards/1.obf": board("Root", buttons, images=images, **fields),
        "manifest.json": json.dumps({"root": "boards/1.obf", "paths": paths}),
        "green.png": png("lime"),
        "huge.png": png(0, (9000, 9000), "1"),
        "images//symbols/blue.svg": SVG,
    }
    teacher, fetched = visit().arrive("practice"), []
    teacher.page.on("request", lambda request: fetched.append(request.url))
    choose_file(teacher, archive(files))
    teacher.press(teacher.page.get_by_label("Other", exact=True))
    teacher.press("Open")
    expect(teacher.find("dialog")).to_contain_text(
        re.compile("1 list was added. 2 pictures are not in the file.* 2 pictures were.* 1 button")
    )
    [opened] = stored_lists(teacher)
    words = [word for [word] in opened["cards"]]
    texts = ["by path", "by data", *labels[2:5], "time", "too large", "Hello"]
    assert [word["text"] for word in words] == texts
    colours = [photo(word).getpixel((photo(word).width - 5, 20)) for word in words[:3]]
    assert [colour.index(max(colour)) for colour in colours] == [1, 0, 2]
    assert [url for url in fetched if "elsewhere" in url[:99]] == []


def test_a_paste_outlasts_a_reload_and_done_adds_it(visit):
    teacher = store_list(visit().arrive(), "☀️ sun").go("list/s")
    teacher.find("textarea").fill("sock, soup")
    teacher.page.reload()
    teacher.press("Done")
    expect(teacher.find(".list-button")).to_contain_text("3 cards")


def test_the_picture_button_takes_the_tap_that_leaves_the_words_field(visit):
    teacher = store_list(visit(touch=False).arrive(), " x").go("list/s")
    teacher.find(".word-field input").fill("sock")
    teacher.press(teacher.find(".picker"))
    expect(teacher.find("dialog")).to_contain_text("Picture: sock")


def test_a_board_is_named_by_its_description_and_a_path_may_hold_a_no_break_space(visit):
    path = "images/red\N{NO-BREAK SPACE}dot.png"
    fields = {"images": [{"id": 1, "path": path}], "description_html": "<p>Fish &amp; chips</p>"}
    files = {"a.obf": board("", [{"label": "red", "image_id": 1}], **fields), path: png("red")}
    teacher = visit().arrive("practice")
    choose_file(teacher, archive(files))
    expect(teacher.find("dialog p")).to_have_text("1 list was added.")
    [opened] = stored_lists(teacher)
    assert (opened["name"], photo(opened["cards"][0][0]).size) == ("Fish & chips", (40, 30))


def test_a_refusal_is_told_and_stores_nothing(visit):
    """The causes are tested in tests/client."""
    refusals = [
        (archive({"word/document.xml": "sun"}), "not an Open Board file"),
        (board("Empty", [None, 7, {"label": {}}]), "no words and no pictures"),
    ]
    teacher = store_list(visit().arrive(), "☀️ sun").go("practice")
    for content, cause in refusals:
        expect(teacher.find("main:not([data-leaving]) [role=status]")).to_be_empty()
        choose_file(teacher, content)
        expect(teacher.find("dialog")).to_contain_text(cause)
        teacher.page.keyboard.press("Escape")
    assert [each["name"] for each in stored_lists(teacher)] == ["S words"]
