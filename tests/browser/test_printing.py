"""Replacement parts, measured in the PDF that a printer gets."""

from ctypes import c_float, c_uint
from itertools import pairwise
from math import dist

import pypdfium2
import pypdfium2.raw as pdfium
import pytest
from playwright.sync_api import expect

MM = 25.4 / 72
OUTLINE, INK, RULER = (153, 153, 153), (74, 44, 26), (0, 0, 0)
SQUARES = [(170, 165, 177), (189, 185, 195), (251, 231, 168)]
# As Safari before 18.2 has it, with margins of its own.
IGNORE_PAGE_RULES = """for (const sheet of document.styleSheets)
  for (const [at, rule] of [...sheet.cssRules].entries())
    if (rule instanceof CSSPageRule) sheet.deleteRule(at)"""


def points_of(path):
    for index in range(pdfium.FPDFPath_CountSegments(path)):
        x, y, holder = c_float(), c_float(), path
        pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFPath_GetPathSegment(path, index), x, y)
        point = (x.value, y.value)
        while holder is not None:
            point, holder = holder.get_matrix().on_point(*point), holder.container
        yield tuple(MM * each for each in point)


def lines_in(pdf):
    """Each as its colour and its points, in millimetres."""
    for page in pypdfium2.PdfDocument(pdf):
        for path in page.get_objects([pdfium.FPDF_PAGEOBJ_PATH]):
            colour = [c_uint() for _ in range(4)]
            pdfium.FPDFPageObj_GetStrokeColor(path, *colour)
            yield tuple(each.value for each in colour[:3]), list(points_of(path))


def widths(lines, colour):
    across = ([x for x, _ in points] for each, points in lines if each == colour)
    return {round(max(xs) - min(xs), 1) for xs in across}


def printed(parent, game, part):
    parent.arrive(f"print/{game}").press(
        parent.page.get_by_role("button", name=f"More: {part}").first
    )
    return list(lines_in(parent.page.pdf(format="A4")))


@pytest.mark.parametrize(
    ("game", "part", "colour", "millimetres"),
    [
        ("throttle", "Card", OUTLINE, 60),
        ("throttle", "A colour die", INK, 20),
        ("treasure", "A bend", OUTLINE, 40),
        ("treasure", "The letter die", INK, 20),
    ],
)
def test_a_part_is_as_large_as_stated_and_so_is_the_ruler(visit, game, part, colour, millimetres):
    lines = printed(visit(is_painted=True), game, part)
    assert any(abs(width - millimetres) < 0.2 for width in widths(lines, colour))
    assert 50 in widths(lines, RULER)


@pytest.mark.parametrize("track", [3, 9, 15])
def test_the_tracks_shortest_square_is_as_long_as_stated(visit, track):
    parent = visit(is_painted=True, stored={"settings": {"box": {"throttle": {"track": track}}}})
    lines = printed(parent, "throttle", "The board")
    lengths = [
        sum(dist(*two) for two in pairwise(line))
        for each, line in lines
        if each in SQUARES and len(line) > 1
    ]
    assert min(lengths) == pytest.approx(60, abs=0.2)


def test_treasures_board_has_squares_as_large_as_its_cards(visit):
    lines = printed(visit(is_painted=True), "treasure", "The board")
    assert 40 in set().union(*(widths(lines, colour) for colour, _ in lines))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_pages_fit_a_browsers_own_margins(visit, paper):
    parent = visit(is_painted=True).arrive("print/treasure")
    parent.press("The whole box")
    expect(parent.find(".page").first).to_be_visible()
    parent.page.evaluate(IGNORE_PAGE_RULES)
    margin = {"top": "25mm", "bottom": "25mm", "left": "20mm", "right": "20mm"}
    pdf = parent.page.pdf(format=paper, margin=margin)
    assert len(pypdfium2.PdfDocument(pdf)) == parent.find(".page").count()
    assert 50 in widths(list(lines_in(pdf)), RULER)
