"""A test case that drives the page in headless Chromium."""
import os
from pathlib import Path

from selenium import webdriver  # type: ignore
from selenium.webdriver.chrome.service import Service  # type: ignore
from selenium.webdriver.common.keys import Keys  # type: ignore
from selenium.webdriver.support.wait import WebDriverWait  # type: ignore

from support import Case

FLAGS = ("--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
         "--disable-component-update --disable-sync --window-size=1200,800").split()


class BrowserCase(Case):
    browser: webdriver.Chrome

    @classmethod
    def setUpClass(cls) -> None:
        options = webdriver.ChromeOptions()
        options.binary_location = "/usr/bin/chromium"
        for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(flag)
        cls.browser = webdriver.Chrome(service=Service("/usr/bin/chromedriver"),
                                       options=options)
        cls.browser.set_script_timeout(300)
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self) -> None:
        self.assertEqual(self.browser.get_log("browser"), [])

    def open(self, folder: Path, address: str = "") -> None:
        self.browser.get("about:blank")
        self.browser.get((folder / "index.html").as_uri() + address)

    def script(self, text: str, *arguments: object):
        return self.browser.execute_script(text, *arguments)

    def texts(self, selector: str) -> list[str]:
        return self.script(
            "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)",
            selector)

    def find(self, selector: str):
        return self.browser.find_element("css selector", selector)

    def link(self, text: str):
        """Waits, since a folded part fills only when the browser reports that it opened."""
        return WebDriverWait(self.browser, 30, 0.05).until(
            lambda browser: browser.find_element("link text", text))

    def focus(self) -> str:
        return self.script("return document.activeElement.id")

    def press(self, *keys: str) -> None:
        self.browser.switch_to.active_element.send_keys(*keys)

    def search(self, text: str) -> list[str]:
        """Pastes the text."""
        self.script("search.focus(); search.select();"
                    "document.execCommand('insertText', false, arguments[0])", text)
        return self.texts("#results code")

    def pick(self, text: str) -> None:
        self.search(text)
        self.press(Keys.ENTER)

    def wait_for(self, selector: str, texts: list[str]) -> None:
        WebDriverWait(self.browser, 30, 0.05).until(lambda _: self.texts(selector) == texts)

    def back(self, heading: str) -> None:
        self.browser.back()
        self.wait_for("h2", [heading])
