from pathlib import Path

from playwright.sync_api import expect

from tests.support.server import QUIET
from tests.support.visitor import TITLES


def test_a_users_bot_waits_on_the_bench_under_its_name_and_takes_its_turn(visit, launch):
    flag = "--bot=Mine=tests.support.own_bots:RaceOnly"
    student = visit(at=launch(*QUIET, 0, flag, cwd=Path(__file__).parents[2])).arrive()
    student.press(TITLES["treasure"])
    expect(student.button("Start the game")).to_be_visible()
    expect(student.button("Add the robot Mine")).to_have_count(0)
    student.arrive().start("throttle", "Add the robot Mine")
    assert student.snapshot()["seats"][-1]["bot"] == "Mine"
    while "Mine" not in student.page.get_by_role("log").text_content():
        assert student.do_what_is_lit()
