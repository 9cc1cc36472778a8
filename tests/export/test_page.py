"""evc --emit html, driven in headless Chromium."""
import os
import shutil
import unittest

from selenium import webdriver  # type: ignore
from selenium.webdriver.chrome.service import Service  # type: ignore
from selenium.webdriver.common.keys import Keys  # type: ignore
from selenium.webdriver.support.wait import WebDriverWait  # type: ignore

from support import HOSTILE_TEXTS, SHIPPED, SOURCE, Case, hostile

FLAGS = ("--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
         "--disable-component-update --disable-sync --window-size=1200,800").split()


class Page(Case):
    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(flag)
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                       options=options)
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])

    def open(self, files, address=""):
        self.browser.get((self.emit("html", *files) / "index.html").as_uri() + address)
        self.wait_until(lambda: self.focus() == "search")

    def wait_until(self, condition):
        WebDriverWait(self.browser, 30, 0.05).until(lambda _: condition())

    def focus(self):
        return self.browser.execute_script("return document.activeElement.id")

    def press(self, *keys):
        self.browser.switch_to.active_element.send_keys(*keys)

    def search(self, text):
        self.press(Keys.CONTROL, "a")
        self.press(text)
        return self.texts("#results code")

    def texts(self, selector):
        return self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)",
            selector)

    def test_search_and_keyboard(self):
        self.open(SHIPPED, "#skylakex")
        for text in ("cycle_activity.stalls_l3_miss", "CYCLE_ACTIVITY:STALLS_L3_MISS",
                     "0x060006A3", "r60006a3", "l3_miss stalls_ cycle_a"):
            self.assertEqual(self.search(text), ["CYCLE_ACTIVITY.STALLS_L3_MISS"], text)

        self.press(Keys.ENTER)
        self.assertEqual(self.focus(), "view")
        self.assertEqual(self.texts("h2"), ["CYCLE_ACTIVITY.STALLS_L3_MISS"])
        self.assertEqual(int("".join(bit or "0" for bit in self.texts(".cells span")), 2),
                         0x60006a3)
        self.assertLessEqual({"event 0xa3", "umask 0x6", "cmask 0x6"}, set(self.texts(".label")))
        self.assertEqual(self.texts(".chips li:not(.unusable)"), ["GP0", "GP1", "GP2", "GP3"])
        self.assertIn("general", self.texts(".rule .name"))
        self.assertNotIn("offcore", self.texts(".rule .name"))

        self.press("/")
        self.search("load_latency_gt_8")
        self.press(Keys.DOWN)
        self.assertEqual([text for text in self.texts(".label") if "0x8" in text], ["ldlat 0x8"])
        self.assertEqual(self.search("(no such.*[thing\\"), [])
        self.assertEqual(self.texts("#count"), ["0 matches"])
        names = self.search("cycles")
        self.assertEqual(names[0], "cycles")
        self.press(Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.UP)
        self.assertEqual(self.texts("h2") + self.texts("[aria-selected=true] code"), [names[1]] * 2)

        self.browser.find_element("id", "result-4").click()
        self.assertEqual(self.texts("h2"), [names[4]])
        self.browser.back()
        self.wait_until(lambda: self.texts("h2") == [names[1]])

    def test_all_pmus(self):
        self.open(SHIPPED)
        self.search("PM_RUN_CYC")
        self.assertLessEqual({"power5p ", "power9 ", "power10 "}, set(self.texts("#results b")))

        rows = len(self.search("e"))
        self.browser.execute_script("document.getElementById('results').scrollTop = 1e9")
        self.wait_until(lambda: len(self.texts("#results li")) > rows)

        # No view shows a value that the script failed to turn into text.
        self.assertEqual(self.browser.execute_script(
            "return [...pmus.map(pmuView), ...entries.filter((_, i) => i % 40 < 1).map(eventView)]"
            ".map((parts) => element('div', {}, parts).textContent)"
            ".filter((text) => /\\[object|undefined(?! instr| op)|NaN(?!s)/.test(text))"), [])

    def test_registers_rules_and_themes(self):
        self.open([SOURCE / "db/power5p.yaml"])
        self.assertIn("TTM0SEL", self.texts(".register .label"))
        self.assertTrue(any("multiplexer TTM0" in text for text in self.texts(".rule .doc")))

        body = self.browser.find_element("tag name", "body")
        before = body.value_of_css_property("background-color")
        self.press(Keys.TAB)
        self.press(Keys.ENTER)
        self.assertNotEqual(body.value_of_css_property("background-color"), before)

    def test_text_stays_text(self):
        self.open([self.describe(hostile())])
        self.assertEqual(self.texts("h2"), [HOSTILE_TEXTS[2]])
        for text in HOSTILE_TEXTS:
            self.press(Keys.DOWN)
            self.assertEqual(self.texts("main > .doc"), [text, f"Errata: {text}"])
            self.assertEqual(self.texts(".rule .doc"), [HOSTILE_TEXTS[3]])
            self.assertEqual((len(self.texts("script")), self.texts("img")), (2, []))
        self.assertEqual(self.search("</script>"), ["E2"])
        self.assertEqual(self.search("ПРОМАХ"), ["E5"])
        self.assertEqual(self.search("long the end"), ["E8"])


if __name__ == "__main__":
    unittest.main()
