"""How games end: everyone has a part in a win, and a loss is kind."""

from playwright.sync_api import expect

from tests.support.games import TO_F6, draw, drive, hunt, lay, play, race
from tests.support.visitor import PHONE, box_of


def overlap(one, other):
    first, second = box_of(one), box_of(other)
    return all(
        first[at] + 1 < second[at] + second[size] and second[at] + 1 < first[at] + first[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_the_winner_shouts_and_turns_her_card_and_her_cars_stay_in_sight(visit):
    nearly = drive(race(track=3), "red red red blue blue")
    pair = visit(PHONE).sit_at(play(nearly, "roll", "dice blue"))
    pair.hears("Fox wins the race! Shout “Hit the throttle!”")
    expect(pair.find(".overlay, .badge .art")).to_have_count(0)
    pair.press("Fox: turn your card over")
    expect(pair.find(".overlay")).to_contain_text("Hit the throttle!")
    expect(pair.find(".overlay [role=img]")).to_have_count(2)
    for car in ("red", "blue"):
        assert not overlap(pair.find(".overlay"), pair.find(f'[data-car="{car}"] .body'))


def test_a_lost_race_has_its_own_kind_ending(visit, site):
    throws = [f"dice {f'{car} ' * n}".strip() for car in ("green", "yellow") for n in (3, 2, 1)]
    site.dice.script = ["deal red blue", "deal green yellow", *throws]
    child = visit().sit_with("throttle", [{}, {"bot": "steady"}], options={"track": 3})
    child.press("Roll")
    child.hears("Robot wins the race! Well driven! Another go?")
    expect(child.find(".overlay")).not_to_contain_text("Hit the throttle!")
    expect(child.find(".confetti")).to_have_count(0)


def test_everyone_turns_a_key_and_the_chest_opens_beside_the_path(visit):
    three = visit(PHONE).sit_at(draw(lay(hunt(players=3), f"{TO_F6}, F7 NE"), "straight"))
    three.press("Lay the card")
    for name in ("Fox", "Rabbit", "Bear"):
        three.hears(f"{name}, turn a key!")
        expect(
            three.find(".surprise > *, .main-slot [data-final], .who .art + .art")
        ).to_have_count(0)
        three.press("Turn a key")
    three.hears("The treasure is ours!")
    expect(three.button("Play again")).to_contain_class("lit")
    expect(three.find(".friend")).to_have_count(3)
    expect(three.find('.roster [aria-current="true"][data-mood="glad"]')).to_have_count(3)
    assert not overlap(three.find(".stage"), three.find(".board"))

    found = three.find(".surprise").inner_html()
    three.page.reload()
    assert three.see_the_ending().find(".surprise").inner_html() == found != ""
