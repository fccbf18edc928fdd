"""Plays both games from the home page to a winner in Firefox and WebKitGTK, through Selenium.

The browser under test hosts, shows the table and holds one seat. Plain sockets hold the others.
"""

import argparse
import asyncio
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from drills import FOLDER
from rig.page import Move, Page
from rig.requests import request
from rig.server import Server

T = TypeVar("T")
NOT_YET = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
QUICK = {
    "Cheat": {"cheat-wait": "0", "cheat-reveal": "0.5", "cheat-last_play": "1"},
    "Chems": {"chems-points": "1", "chems-first_row": "0.5", "chems-quiet": "60"},
}


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    # Nothing but the party: every name is this machine, and Firefox's own services are off.
    options.set_preference("network.dns.forceResolve", "127.0.0.1")
    options.set_preference("network.proxy.type", 0)
    options.set_preference("network.captive-portal-service.enabled", False)
    options.set_preference("network.connectivity-service.enabled", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit() -> WebDriver:
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class Guest:
    def __init__(self, driver: WebDriver, pictures: Path | None) -> None:
        self.driver, self._pictures = driver, pictures

    def wait(self, condition: Callable[[], T]) -> T:
        return WebDriverWait(self.driver, 20, 0.1, NOT_YET).until(lambda _driver: condition())

    def click(self, path: str) -> None:
        def once() -> bool:
            found = self.driver.find_elements(By.XPATH, path)
            usable = next((e for e in found if e.is_displayed() and e.is_enabled()), None)
            if usable:
                usable.click()
            return usable is not None

        self.wait(once)

    def press(self, name: str) -> None:
        named = f"[normalize-space()='{name}' or @aria-label='{name}']"
        self.click(f"//button{named} | //a{named} | //summary{named}")

    def fill(self, field: str, text: str) -> None:
        element = self.wait(lambda: self.driver.find_element(By.ID, field))
        element.send_keys(Keys.END + Keys.BACKSPACE * 4 + text + Keys.TAB)

    def count(self, selector: str) -> int:
        return len(self.driver.find_elements(By.CSS_SELECTOR, selector))

    def sees(self, words: str, picture: str = "") -> None:
        read = "return document.body.innerText"
        self.wait(lambda: words in " ".join(self.driver.execute_script(read).split()))
        self.wait(lambda: self.count('[data-connection="live"]'))
        if picture and self._pictures:
            self.driver.save_screenshot(self._pictures / f"{self.driver.name}-{picture}.png")

    def open(self, url: str) -> None:
        self.driver.get(url)
        self.wait(lambda: self.count('[data-connection="live"]'))

    def play(self, url: str, gather: Callable[[str], None]) -> None:
        self.driver.get(url)
        self.press("Host a party")
        self.sees("Open the table")
        room = self.driver.current_url.removesuffix("/host")
        for title, fields in QUICK.items():
            self.press(f"{title} settings and house rules")
            for field, value in fields.items():
                self.fill(field, value)
                self.sees(f"to {value}.")
        self.press("Take a seat")
        self.fill("name", "Ana")
        self.press("Join")
        self.sees("Ana · ")
        gather(room.rpartition("/")[2])
        self._cheat()
        self._chems(room)

    def _cheat(self) -> None:
        self.press("Start Cheat")
        self.press("Got it")
        for _turn in range(4):
            self.sees("Your turn", "cheat")
            held = self.count("#hand .card")
            for place in range(min(4, held)):
                self.click(f"//*[@id='hand']/button[{place + 1}]")
            self.click("//*[@id='lay']")
            self.wait(lambda held=held: self.count("#hand .card") < held)  # type: ignore[misc]
        self.sees("Ana wins!")

    def _chems(self, room: str) -> None:
        self.press("Start Chems")
        self.press("Got it")
        self.fill("signal", "wink")
        self.press("Ready")
        self.click("//*[@id='hand']//button")
        self.click("//*[@id='row']//button")
        self.sees("Ana took", "chems")
        self.open(f"{room}/table")
        self.press("Sound")
        self.sees("Ana took", "table")
        self.open(room)
        self.press("Chems!")
        self.sees("win!", "won")


async def go_along(page: Page) -> None:
    while True:
        await asyncio.sleep(0.1)
        for move in page.moves():
            if move.verb in ("pass", "ready"):
                await page.tap(move)


async def journey(server: Server, guest: Guest) -> None:
    async with asyncio.TaskGroup() as group:
        tasks = []

        async def gather(code: str) -> None:
            for name in ("Sam", "Lee", "Jo"):
                request(server, f"/{code}", name, {"name": name})
                page = Page(server, code, "phone", name)
                tasks.append(group.create_task(page.stay_connected()))
                await page.live.wait()
                for key in ("cheat", "chems"):
                    await page.tap(Move("got_it", {"key": key}))
                tasks.append(group.create_task(go_along(page)))

        loop = asyncio.get_running_loop()
        await asyncio.to_thread(
            guest.play,
            f"http://127.0.0.1:{server.port}",
            lambda code: asyncio.run_coroutine_threadsafe(gather(code), loop).result(20),
        )
        for task in tasks:
            task.cancel()


def main() -> None:
    parser = argparse.ArgumentParser("scripts/engines.py", description=__doc__)
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots")
    pictures = parser.parse_args().pictures
    server = Server(FOLDER).start()
    try:
        for start in (firefox, webkit):
            with start() as driver:
                driver.set_window_size(1280, 860)
                asyncio.run(journey(server, Guest(driver, pictures)))
                print(f"{driver.name} {driver.capabilities['browserVersion']}: both games played")
    finally:
        server.kill()


if __name__ == "__main__":
    main()
