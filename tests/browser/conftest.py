import pytest
from playwright.sync_api import Error, sync_playwright

from playchest.web.settings import Limits
from tests.support.chromium import launch_chromium, with_own_fonts
from tests.support.programs import do_without
from tests.support.site import TABLET_HOST, running_site
from tests.support.static_host import build_once, static_host
from tests.support.tables import OWNER_KEY, Device
from tests.support.visitor import UNPAINTED, Visitor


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


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """One for each of the run's processes, whose workers need then start only once."""
    limits = Limits(per_address=False)
    with running_site(tmp_path_factory.mktemp("server"), TABLET_HOST, limits=limits) as running:
        yield running


@pytest.fixture
def site(request):
    """A build as a tablet sees it: at plain http://, where browsers withhold many features."""
    if getattr(request, "param", "server") == "static":
        with static_host(request.getfixturevalue("built"), TABLET_HOST, rigged=True) as running:
            yield running
        return
    running = request.getfixturevalue("shared_server")
    running.dice.begin_anew(request.node.nodeid)
    yield running
    while tables := running.http.post("/api/shelf", json={"tokens": [OWNER_KEY]}).json()["tables"]:
        for table in tables:
            Device(running.http, table["id"], OWNER_KEY).request("DELETE").raise_for_status()


@pytest.fixture
def visit(browser, site, launch):
    """Open browsers, which close before any server does. An error in a console fails the test."""
    visitors = []

    def open_browser(*args, at=site, is_painted=False, **kwargs):
        visitors.append(Visitor(browser, at, *args, **kwargs))
        if not is_painted:
            visitors[-1].context.add_init_script(UNPAINTED)
        return visitors[-1]

    yield open_browser
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
