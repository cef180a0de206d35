import os
import queue
import shutil
import threading
from functools import cache

import pytest

from cardwright.publish.live import LiveGallery
from tests.support.files import write
from tests.support.publish import GOW, IDC, STARTERS, run

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
# Or each test's window starts processes for an address bar that nobody sees.
UNUSED = "SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI"


@pytest.fixture(scope="session")
def gow_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("a site")
    run("build", write(folder / "set", GOW), "-o", folder / "site")
    return folder / "site"


@pytest.fixture(scope="session")
def idc_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("idc")
    run("build", write(folder / "set", IDC), "-o", folder / "site", "--keep-going", code=1)
    return folder / "site"


@pytest.fixture(scope="session")
def starter_site(tmp_path_factory):
    @cache
    def build(game):
        run("build", STARTERS / game, "-o", site := tmp_path_factory.mktemp(game) / "site")
        return site

    return build


@pytest.fixture(scope="module")
def browser():
    path = os.environ.get("CARDWRIGHT_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        refuse = pytest.fail if os.environ.get("CARDWRIGHT_REQUIRE_BROWSER") else pytest.skip
        refuse("needs Chromium: put it on PATH, or name it in CARDWRIGHT_BROWSER")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=["--disable-gpu", f"--disable-features={UNUSED}"]
        )


@pytest.fixture
def open_page(browser):
    """Opens pages, and fails the test if one has a script error or asks for anything that isn't local."""
    contexts, faults = [], []

    def open_(address, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", faults.append)
        page.on("dialog", faults.append)
        local = ("file:", "data:", "http://127.0.0.1:")
        page.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
        page.goto(address if isinstance(address, str) else address.as_uri())
        return page

    yield open_
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def served(tmp_path):
    stop, builds = threading.Event(), queue.Queue()
    with LiveGallery(write(tmp_path, GOW), 0, False) as server:
        thread = threading.Thread(target=lambda: [builds.put(build) for build in server.builds(stop)])
        thread.start()
        try:
            builds.get(timeout=60)
            yield server
        finally:
            stop.set()
            thread.join()
