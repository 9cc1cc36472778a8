"""evc --emit html, as a reader meets it."""
import random
import re
import tempfile
import unittest
from pathlib import Path

from selenium.webdriver.common.keys import Keys  # type: ignore

from browser import BrowserCase
from support import BUILT_IN, HOSTILE_TEXTS, evc, evq, hostile, random_expression, toy, words_of

# Opens a name, works these controls by their share of the way down the page, and reads the answer.
# Where the page refuses, the string is put together from the controls.
WORK_CONTROLS = """
const listed = pmus.filter((pmu) => pmu.events.length > 0);

return arguments[0].map(([which, nameShare, moves]) => {
  const at = (items, share) => items[Math.floor(share * items.length)];
  const pmu = typeof which === "string" ? pmuNamed(which) : listed[which % listed.length];
  const all = (selector) => [...view.querySelectorAll(selector)];
  const event = at(pmu.events, nameShare);

  fill(view, composer(choiceOf(event), [], () => {}));
  for (const [selector, share, number] of moves) {
    const input = at(all(`${selector}:enabled`), share);

    if (input?.type === "checkbox") input.click();
    if (input?.type !== "text") continue;
    input.value = number;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  const given = [...all("[data-mask]:checked").map((box) => box.dataset.mask),
    ...all("[name]:enabled").filter((input) => input.type === "text" ? input.value : input.checked)
      .map((input) => `${input.name}=${input.type === "text" ? input.value : 1}`)];
  const text = (selector) => all(selector).map((node) => node.textContent);

  return {
    asked: [`${pmu.name}::${event.name}`, ...given].join(":"),
    event: text("#evq-string").join(), perf: text("#perf-string").join(),
    counters: text(".chips li:not(.unusable)"), words: text("figcaption"),
    faults: text("#faults").join(),
  };
});
"""


def luminance(colour: str) -> float:
    parts = [float(part) / 255 for part in re.findall(r"[\d.]+", colour)[:3]]
    return sum(weight * (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4)
               for weight, part in zip((0.2126, 0.7152, 0.0722), parts))


class Page(BrowserCase):
    site: Path

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.site = Path(folder.name)
        evc("--emit", "html", "-o", cls.site, *BUILT_IN)

    def bits(self) -> int:
        return int("".join(bit or "0" for bit in self.texts(".cells span")), 2)

    def compare_with_evq(self, trials: list, *options: object) -> int:
        """Returns how many of the trials gave an event."""
        shown = self.script(WORK_CONTROLS, trials)

        answers = evq("encode", [page["asked"] for page in shown], *options)
        for page, answer in zip(shown, answers):
            if page["faults"].startswith("Choose a mask"):
                continue  # evq may find a default among libpfm4's names, which the page lacks
            with self.subTest(page["asked"]):
                self.assertEqual(bool(page["event"]), answer["ok"], answer)
                if answer["ok"]:
                    words = dict(text.split() for text in page["words"])
                    self.assertEqual(
                        (page["event"], page["perf"], page["counters"], words_of(words)),
                        (answer["event"], answer["perf"], answer["counters"], words_of(answer)))
        return sum(bool(page["event"]) for page in shown)

    def test_it_is_small_and_searches_every_pmu(self) -> None:
        self.assertLess((self.site / "index.html").stat().st_size, 8_000_000)
        self.open(self.site)
        self.assertIn("PM_RUN_CYC", self.search("PM_RUN_CYC"))

    def test_what_it_composes_is_what_evq_encodes(self) -> None:
        chance = random.Random(16)
        intricate = ["spr", "skylakex", "alderlake_cpu_atom", "amdzen4", "amd64_k8_revg", "piii",
                     "amd64_fam15h", "netburst", "neoverse_v1", "power5p", "power9", "power10"]
        trials = [[chance.choice([chance.choice(intricate), chance.randrange(1 << 20)]),
                   chance.random(),
                   [[kind, chance.random(), str(chance.getrandbits(chance.choice([2, 8, 33])) + 1)]
                    for kind in ["[data-mask]"] * chance.choice([0, 1, 1, 2, 4]) +
                    ["[name]"] * chance.randrange(5)]] for _ in range(1500)]
        self.open(self.site)
        self.assertTrue(500 < self.compare_with_evq(trials) < 1400)

    def test_it_reads_every_operator_as_the_checker_does(self) -> None:
        chance = random.Random(17)
        path = self.describe({"format": 1, "units": {f"toy{i}": {
            "fields": {"event": "0..15", "x": {"in": "config1", "bits": "0..7", "modifier": True}},
            "counters": {"C[0..5]": {}, "D": {}}, "events": {"ONE": {"event": 1}},
            "let": {"twice": "x * 2"},
            "rules": {"odd": {"when": "x", "require": "1 & " + " + ".join(
                f"({random_expression(chance, 3)})" for _ in range(8))}},
        } for i in range(60)}})
        trials = [[i % 60, 0, [["[name=x]", 0, str(chance.choice([1, 2, 7, 31, 32, 200]))]]]
                  for i in range(360)]
        self.open(self.emit("html", path))
        self.assertTrue(100 < self.compare_with_evq(trials, "-d", path) < 340)

    def test_two_masks_in_user_mode(self) -> None:
        self.open(self.site, "#amd64_k8_revg::DISPATCHED_FPU")
        self.assertEqual(self.texts("#perf-string"), ["r3f00"])
        for selector in ("[data-mask=OPS_ADD]", "[data-mask=OPS_MULTIPLY]", "[name=user]"):
            self.find(selector).click()
        self.browser.refresh()
        self.assertEqual(self.texts("#evq-string, #perf-string"),
                         ["amd64_k8_revg::DISPATCHED_FPU:OPS_ADD:OPS_MULTIPLY:u=1", "r300:u"])
        self.assertEqual(self.bits(), 0x300)

        self.find("#perf-string + button").click()
        self.wait_for("#perf-string + button", ["Copied"])
        self.find("#search").send_keys(Keys.CONTROL, "v")
        self.assertEqual(self.find("#search").get_property("value"), "r300:u")
        self.assertEqual(self.texts("#results code")[0], "DISPATCHED_FPU")

        self.find("[data-mask=ALL]").click()
        self.assertEqual(self.texts("#perf-string"), ["r3f00:u"])
        self.find("[name=period]").send_keys("many")
        self.assertEqual(self.texts("#perf-string"), [])
        self.assertIn("period takes a number", self.texts("#faults")[0])

    def test_search_and_keyboard(self) -> None:
        self.open(self.site, "#skylakex")
        for text in ("cycle_activity.stalls_l3_miss", "CYCLE_ACTIVITY:STALLS_L3_MISS:u",
                     "0x060006A3", "r60006a3", "l3_miss stalls_ cycle_a"):
            self.assertEqual(self.search(text)[0], "CYCLE_ACTIVITY.STALLS_L3_MISS", text)

        self.press(Keys.ENTER)
        self.assertEqual(self.focus(), "view")
        self.assertEqual(self.texts("h2"), ["CYCLE_ACTIVITY.STALLS_L3_MISS"])
        self.assertEqual(self.bits(), 0x60006a3)
        self.assertLessEqual({"event 0xa3", "umask 0x6", "cmask 0x6"}, set(self.texts(".label")))
        self.assertEqual(self.texts(".chips li:not(.unusable)"), ["GP0", "GP1", "GP2", "GP3"])

        self.press("/")
        self.assertEqual(self.search("(no such.*[thing\\"), [])
        self.assertIn("Try fewer words", self.texts("#count")[0])
        names = self.search("cycles")
        self.assertEqual(names[0], "cycles")
        self.press(Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.UP)
        self.assertEqual(self.texts("h2") + self.texts("[aria-selected=true] code"), [names[1]] * 2)

        rows = len(self.search("e"))
        self.script("results.scrollTop = 1e9; results.dispatchEvent(new Event('scroll'))")
        self.assertGreater(len(self.texts("#results li")), rows)

    def test_codes_and_strings_find_their_event(self) -> None:
        self.open(self.site)
        for pmu, text, name in (
                ("skylakex", "r02c2:u", "UOPS_RETIRED.RETIRE_SLOTS"),
                ("skylakex", "0x4302c2", "UOPS_RETIRED.RETIRE_SLOTS"),
                ("skylakex", "cpu/event=0xc2,umask=0x02/", "UOPS_RETIRED.RETIRE_SLOTS"),
                ("skylakex", "cpu/event=0xd1,umask=8,cmask=3/k", "MEM_LOAD_RETIRED.L1_MISS"),
                ("skylakex", "cpu/mem_load_retired.l1_miss/u", "MEM_LOAD_RETIRED.L1_MISS"),
                ("power5p", "r3220ae", "PM_INST_FROM_L3"),
                ("power5p", "spr::MEM_LOAD_RETIRED.L2_MISS", "MEM_LOAD_RETIRED.L2_MISS")):
            self.script("picker.value = arguments[0]", pmu)
            self.assertIn(name, self.search(text)[:2], text)

        self.assertEqual(self.search("sapphire rapids l2 miss"), [])
        self.find("#widen").click()
        self.assertIn(("MEM_LOAD_RETIRED.L2_MISS", "sapphirerapids "),
                      zip(self.texts("#results code"), self.texts("#results b")))

    def test_back_returns_to_the_search_before(self) -> None:
        self.open(self.site)
        [start] = self.texts("h2")
        first = self.search("DISPATCHED_FPU")
        self.find("#result-0").click()
        self.pick("PM_RUN_CYC")
        self.back("DISPATCHED_FPU")
        self.assertEqual(self.texts("#results code"), first)

        self.link("OPS_ADD").send_keys(Keys.ENTER)
        self.assertEqual((self.texts("h2"), self.focus()), (["DISPATCHED_FPU.OPS_ADD"], "view"))
        self.pick("PM_BR_ISSUED")
        self.assertEqual(self.texts("h2"), ["PM_BR_ISSUED"])
        for heading in ("DISPATCHED_FPU.OPS_ADD", "DISPATCHED_FPU", start):
            self.back(heading)

    def test_shared_fields(self) -> None:
        self.open(self.site, "#power5p::PM_BR_ISSUED")
        self.assertEqual(self.texts("#shared td > code")[0], "MMCR1.TTM0SEL = 2")
        self.find("#shared summary").click()
        self.link("PM_FPU0_FIN")
        rivals = self.texts("#shared details[open] a")
        answers = evq("schedule", [f"PM_BR_ISSUED {name}" for name in rivals], "-p", "power5p")
        self.assertEqual({answer.get("error") for answer in answers}, {"conflict"})
        self.assertIn("ttm0", self.texts(".rule .name"))
        self.assertNotIn("privilege", self.texts(".rule .name"))

    def test_links(self) -> None:
        self.open(self.site)
        for address, heading in (("SPR%3A%3Amem_load_retired.l2_miss", "MEM_LOAD_RETIRED.L2_MISS"),
                                 ("spr::NO_SUCH_EVENT", "Not found"),
                                 ("spr::MEM_LOAD_RETIRED:L2_MISS", "MEM_LOAD_RETIRED.L2_MISS"),
                                 ("spr::MEM_LOAD_RETIRED:L2_MIS", "Not found"),
                                 ("power5p", "IBM POWER5+"), ("sprr%", "Not found"),
                                 ("piii::instructions", "instructions")):
            self.script("location.hash = arguments[0]", address)
            self.wait_for("h2", [heading])
        self.link("INST_RETIRED").click()
        self.assertEqual(self.texts("h2, #perf-string"), ["INST_RETIRED", "rc0"])

    def test_a_processor_has_the_units_that_detection_finds(self) -> None:
        ids = ["GenuineIntel-6-8F-4", "GenuineIntel-6-97-2"]
        self.open(self.site)
        for found in evq("detect", ids):
            self.script("go(arguments[0])", f"#{found['pmus'][0]}")
            self.assertEqual(set(self.texts("main a code")),
                             {*found["pmus"], *found["units"]} - {"software"})

    def test_no_view_shows_a_value_that_is_no_text(self) -> None:
        self.open(self.site)
        self.assertEqual(self.script(r"""
          const some = (items, step) => items.filter((_, i) => i % step === 0);

          return [...some(pmus, 7).flatMap((pmu) => [pmuAddress(pmu), metricsAddress(pmu)]),
                  ...some(pmus.flatMap((pmu) => pmu.entries), 307).map(addressOf)]
            .filter((address) => /\[object|undefined(?! instr| op)|NaN(?!s)|Not found/.test(
              element("div", {}, viewOf(readAddress(address))).textContent));"""), [])

    def test_a_narrow_screen_shows_all_the_text(self) -> None:
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": 375, "height": 700, "deviceScaleFactor": 1, "mobile": True})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.clearDeviceMetricsOverride", {})
        self.open(self.site)
        for address in ("#", "#spr", "#spr::OCR", "#spr/metrics", "#power5p::PM_BR_ISSUED"):
            self.script("go(arguments[0])", address)
            self.assertLessEqual(
                self.script("return Math.max(view.scrollWidth, document.body.scrollWidth)"), 375)
        size = self.find(".ends").value_of_css_property("font-size")
        self.assertGreaterEqual(float(size.removesuffix("px")), 11)

    def test_the_theme_is_kept_and_matches_are_legible_in_both(self) -> None:
        self.open(self.site, "#piii")
        grounds = set()
        for _ in range(2):
            self.find("#theme").click()
            ground = self.find("body").value_of_css_property("background-color")
            grounds.add(ground)
            self.browser.refresh()
            self.assertEqual(self.find("body").value_of_css_property("background-color"), ground)

            self.search("retired")
            mark = self.find("#results span mark")
            dark, light = sorted(luminance(mark.value_of_css_property(name))
                                 for name in ("color", "background-color"))
            self.assertGreater((light + 0.05) / (dark + 0.05), 7)
        self.assertEqual(len(grounds), 2)

    def test_metrics_are_a_tree_whose_formulas_link(self) -> None:
        core = toy(events={"ONE": {"event": 1}, "TWO": {"event": 2}},
                   metrics={"whole": "ONE * 2 + `uncore_ring::ONE`",
                            "half": {"value": "TWO / whole", "parent": "whole"}})
        ring = toy(pmu="ring", perf="uncore_ring")
        self.open(self.emit("html", self.describe(core), self.describe(ring)), "#toy")
        self.link("2 metrics").click()
        self.assertEqual(self.texts(".tree .tree a"), ["half"])
        self.link("half").click()
        self.assertEqual(self.texts(".formula a"), ["TWO", "whole"])
        self.link("whole").click()
        self.link("uncore_ring::ONE").click()
        self.assertEqual(self.texts("#evq-string"), ["ring::ONE"])

    def test_text_stays_text(self) -> None:
        self.open(self.emit("html", self.describe(hostile())))
        self.assertEqual(self.texts("h2, .rule .doc"), HOSTILE_TEXTS[2:4])
        for text in HOSTILE_TEXTS:
            self.press(Keys.DOWN)
            self.assertEqual(self.texts("main > .doc"), [text, f"Errata: {text}"])
            self.assertEqual((len(self.texts("script")), self.texts("img")), (2, []))
        self.assertEqual(self.search("</script>"), ["E2"])
        self.assertEqual(self.search("ПРОМАХ"), ["E5"])
        self.assertEqual(self.search("long the end"), ["E8"])


if __name__ == "__main__":
    unittest.main()
