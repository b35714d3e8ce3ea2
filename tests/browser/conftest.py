import pytest
from playwright.sync_api import Error, sync_playwright

from tests.support.chromium import launch_chromium
from tests.support.programs import do_without
from tests.support.site import TABLET_HOST, running_site
from tests.support.visitor import Visitor


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = launch_chromium(playwright)
        except (FileNotFoundError, Error) as error:
            advice = "Install Chromium or Chrome, or name it in PLAYCHEST_CHROMIUM."
            do_without(f"the browser client ({str(error).splitlines()[0]})", advice)
        yield chromium
        chromium.close()


@pytest.fixture
def site(tmp_path):
    """As a tablet sees it: plain http://, where browsers withhold many of their features."""
    with running_site(tmp_path, TABLET_HOST) as running:
        yield running


@pytest.fixture
def visit(browser, site, launch):
    """Open browsers, which close before any server does. An error in a console fails the test."""
    visitors = []

    def open_browser(*args, at=site, **kwargs):
        visitors.append(Visitor(browser, at, *args, **kwargs))
        return visitors[-1]

    yield open_browser
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
