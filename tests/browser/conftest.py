import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import inspection
from tests.support.browsers import Browsers

expect.set_options(timeout=10_000)
INSTALLED = (
    # It has no browser round the page, and needs less than half the CPU.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def find_chromium(playwright):
    own = playwright.chromium.executable_path
    if found := next(filter(None, map(shutil.which, (*INSTALLED, own))), None):
        return found
    install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    try:
        subprocess.run(install, capture_output=True, timeout=150)
    except subprocess.TimeoutExpired:
        return None
    return own if Path(own).exists() else None


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if path is None:
            missing = "No Chromium or Chrome was found or could be installed: no browser test ran."
            (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
        # Not localhost, which browsers treat as secure. No other name resolves at all.
        rules = "MAP *.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND"
        arguments = [f"--host-resolver-rules={rules}", "--no-proxy-server"]
        # This replaces Playwright's own list. An address bar costs a third of each new context.
        unwanted = "HttpsUpgrades,PaintHolding,WebUIOmniboxPopup,WebUIOmniboxAimPopup,MediaRouter"
        arguments.append(f"--disable-features={unwanted},HttpsFirstBalancedModeAutoEnable")
        browser = playwright.chromium.launch(executable_path=path, args=arguments)
        yield browser
        browser.close()


@pytest.fixture
def browsers(chromium):
    opened = Browsers(chromium)
    yield opened
    opened.close()
    assert opened.errors == []


@pytest.fixture
def look(request):
    return inspection.inspector(request.config.getoption("--gallery"))
