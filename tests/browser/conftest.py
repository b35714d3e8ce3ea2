import pytest
from playwright.sync_api import Error, sync_playwright

from tests.support.chromium import launch_chromium, with_own_fonts
from tests.support.programs import do_without
from tests.support.site import TABLET_HOST, running_site
from tests.support.static_host import build_once, static_host
from tests.support.visitor import Visitor


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    env = with_own_fonts(tmp_path_factory.mktemp("fonts"))
    with sync_playwright() as playwright:
        try:
            # Optimising Python's WebAssembly costs more than it saves in a short test.
            chromium = launch_chromium(playwright, "--js-flags=--liftoff-only", env=env)
        except (FileNotFoundError, Error) as error:
            advice = "Install Chromium or Chrome, or name it in PLAYCHEST_CHROMIUM."
            do_without(f"the browser client ({str(error).splitlines()[0]})", advice)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """The static build's folder."""
    own = tmp_path_factory.getbasetemp()
    return build_once((own if worker_id == "master" else own.parent) / "site")


@pytest.fixture(params=["server", "static"])
def site(request, tmp_path):
    """Each build, as a tablet sees it: at plain http://, where browsers withhold many features."""
    if request.param == "server":
        hosting = running_site(tmp_path, TABLET_HOST)
    else:
        hosting = static_host(request.getfixturevalue("built"), TABLET_HOST, rigged=True)
    with hosting as running:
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
