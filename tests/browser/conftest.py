import os

import pytest
from playwright.sync_api import Error, sync_playwright

from tests.support.chromium import launch_chromium
from tests.support.site import running_site
from tests.support.visitor import Visitor


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = launch_chromium(playwright)
        except (FileNotFoundError, Error) as error:
            reason = f"BROWSER TESTS NOT RUN: {str(error).splitlines()[0]}"
            advice = "Install Chromium or Chrome, or name it in PLAYCHEST_CHROMIUM."
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{reason}. {advice}")
        yield chromium
        chromium.close()


@pytest.fixture
def site(tmp_path):
    with running_site(tmp_path) as running:
        yield running


@pytest.fixture
def visit(browser, site):
    """Open browsers. Any error in their consoles fails the test."""
    visitors = []

    def open_browser(*args, at=site, **kwargs):
        visitors.append(Visitor(browser, at, *args, **kwargs))
        return visitors[-1]

    yield open_browser
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
