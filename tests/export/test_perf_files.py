"""evc --emit perf, read by Linux's jevents.py and by evc import.

PMU_EVENTS names tools/perf/pmu-events in Linux's source.
"""
import json
import os
import re
import shutil
import sys
import unittest
from pathlib import Path

from support import (HOSTILE_TEXTS, Case, evc, evq, hostile, names_of, processors, run, toy,
                     uncore, words_of)

PMU_EVENTS = Path(os.environ["PMU_EVENTS"])
SAMPLE = processors("alderlake", "amdzen4", "neoverse_n1", "neoverse_n2_v2", "power9", "power10",
                    "skylakex", "u74", more=8)
ATTRIBUTES = ["name", "topic", "desc", "event"]  # The first of jevents.py's _json_event_attributes

# Where Linux's x86 driver puts the terms that jevents.py uses for the names that it overrides.
TERMS = {"config": (0, 0), "config1": (1, 0), "config2": (2, 0), "config3": (3, 0),
         "event": (0, 0), "umask": (0, 8), "any": (0, 21)}


def words_of_terms(terms):
    words = [0, 0, 0, 0]
    for key, value in (term.split("=") for term in terms.split(",")):
        if key != "period":
            words[TERMS[key][0]] |= int(value, 0) << TERMS[key][1]
    return words


def map_lines(folder):
    return [line.split(",") for line in (folder / "mapfile.csv").read_text().splitlines()[1:]]


def folder_for(lines, cpuid):
    """As perf chooses on x86: the first line that matches, with the stepping if it has one."""
    for pattern, _, folder, _ in lines:
        text = cpuid if pattern.count("-") == 3 else cpuid.rpartition("-")[0]
        if re.fullmatch(pattern.replace("[:xdigit:]", "0-9A-Fa-f"), text):
            return folder
    return None


class PerfFiles(Case):
    def compiled(self, folder):
        """The events of each (folder, unit), after jevents.py and the C compiler."""
        shutil.copytree(PMU_EVENTS / "arch/test", folder / "test")
        code = run(sys.executable, "-B", "-X", "utf8", PMU_EVENTS / "jevents.py", "all", "all",
                   folder).stdout
        shutil.rmtree(folder / "test")
        strings = re.search(r"^static const char \*const big_c_string =\n.*?^;", code, re.S | re.M)
        tables = dict(re.findall(r"^static const struct compact_pmu_event pmu_events__(\w+)\[\] = "
                                 r"\{\n(.*?)^\};", code, re.S | re.M))
        program = (strings[0].replace("*const big_c_string", "text[]") +
                   "".join(f"const struct {{ int at; }} {name}[] = {{{rows}}};\n"
                           for name, rows in tables.items()) +
                   "#include <stdio.h>\nint main(void) { fwrite(text, 1, sizeof text, stdout); }\n")
        run("gcc", "-Wall", "-Werror", "-xc", "-", "-o", self.scratch / "dump", input=program)
        run("sh", "-c", "./dump >text", cwd=self.scratch)
        text = (self.scratch / "text").read_bytes()

        def event_at(offset):
            values = text[offset:offset + 200000].split(b"\0", len(ATTRIBUTES))
            return {key: value.decode() for key, value in zip(ATTRIBUTES, values)}

        return {name: [event_at(int(at)) for at in re.findall(r"^\{ (\d+) \}", rows, re.M)]
                for name, rows in tables.items() if not name.startswith("test_")}

    def test_shipped_events_reach_perf_or_are_reported(self):
        pmus = self.database(*SAMPLE)
        tables = self.compiled(self.emit("perf", *SAMPLE))
        written = {(event["topic"].split()[0], event["name"]): words_of_terms(event["event"])
                   for events in tables.values() for event in events}
        left_out = re.findall(r"warning: (?:(\S+) of )?(\S+) is left out", self.messages)

        self.assertGreater(len(written), 50 * len(left_out))
        for pmu in pmus:
            for name, entry in names_of(pmu):
                words = written.pop((pmu["name"], name.lower()), None)
                if (name, pmu["name"]) in left_out or ("", pmu["name"]) in left_out:
                    self.assertIsNone(words, name)
                elif "config" in entry or not entry.get("masks"):
                    self.assertEqual(words, words_of(entry), (pmu["name"], name))
        self.assertEqual(written, {})
        self.assertLessEqual({"alderlake_cpu_core", "alderlake_cpu_atom",
                              "neoverse_n1_default_core"}, set(tables))

    def test_an_import_gives_the_same_encodings(self):
        folder = self.emit("perf", *SAMPLE)
        back = self.scratch / "back"
        messages = evc("import", folder, "-o", back).stderr
        self.assertEqual(re.findall(r"warning: (\S+ of \S+ is left out.*)", messages), [])

        names = [f"{path.name.removesuffix('-events.json')}::{event['EventName']}"
                 for path in folder.rglob("*.json") for event in json.loads(path.read_bytes())
                 if "EventName" in event]
        self.assertGreaterEqual({path.stem for path in back.glob("*.yaml")},
                                {name.partition("::")[0] for name in names})
        for name, ours, theirs in zip(names, evq("encode", names),
                                      evq("encode", names, "-d", back)):
            self.assertTrue(theirs["ok"], theirs)
            self.assertEqual(words_of(theirs), words_of(ours), name)

    def test_the_map_finds_what_detection_finds(self):
        folder = self.emit("perf", *SAMPLE)
        lines = map_lines(folder / "x86")
        ids = [f"{family}-{model:X}-{stepping:X}" for model in range(256) for stepping in (0, 1, 5)
               for family in ("GenuineIntel-5", "GenuineIntel-6", "AuthenticAMD-6",
                              "AuthenticAMD-15", "AuthenticAMD-23", "AuthenticAMD-25")]
        exported = {path.name.removesuffix("-events.json") for path in folder.rglob("*.json")}

        for cpuid, answer in zip(ids, evq("detect", ids)):
            found = exported.intersection(answer.get("pmus", []) + answer.get("units", []))
            model = folder_for(lines, cpuid)
            files = (folder / "x86" / model).iterdir() if model else []
            self.assertCountEqual([path.name.removesuffix("-events.json") for path in files],
                                  [] if answer.get("fallback") else found, cpuid)

        for architecture, model in (("arm64", "neoverse_n1"), ("arm64", "neoverse_n2_v2"),
                                    ("powerpc", "power9"), ("powerpc", "power10"),
                                    ("riscv", "u74")):
            self.assertEqual(
                [line[0] for line in map_lines(folder / architecture) if line[2] == model],
                [line[0] for line in map_lines(PMU_EVENTS / "arch" / architecture)
                 if len(line) == 4 and line[2].replace("-", "_").endswith(model)])

    def test_units_share_the_folder_of_their_processor(self):
        def unit(name, perf, models):
            return self.describe(toy(pmu=name, perf=perf,
                                     detect={"vendor": "Acme", "family": 6, "model": models}))

        folder = self.emit("perf", unit("a", "cpu", 1), unit("b", "uncore_cha", [1, 2]),
                           unit("c_sys", "amd_l3", 3), unit("d", "mystery", 1))
        self.assertEqual([(line[0], line[2]) for line in map_lines(folder / "x86")],
                         [("Acme-6-1", "a"), ("Acme-6-2", "b"), ("Acme-6-3", "c_sys_2")])
        self.assertIn("d is left out", self.messages)
        self.assertCountEqual(self.compiled(folder), ["a_default_core", "a_uncore_cha",
                                                      "b_uncore_cha", "c_sys_2_amd_l3"])

    def test_what_an_uncore_unit_has(self):
        folder = self.emit("perf", self.describe(uncore()))
        [[pattern, _, _, _]] = map_lines(folder / "s390")
        events = json.loads((folder / "s390/toy/toy-events.json").read_bytes())

        self.assertRegex("IBM,3931,704,A01,3.7,002f", pattern)
        self.assertNotRegex("IBM,3932,704,A01,3.7,002f", pattern)
        self.assertEqual([(event["ScaleUnit"], event["PerPkg"]) for event in events],
                         [("6.5e-5MiB", "1"), ("6.5e-5e2", "1")])
        self.assertCountEqual(
            [words_of_terms(event["event"]) for event in self.compiled(folder)["toy_uncore_ring"]],
            [[0x10001, 0, 0, 0x12], [0x20001, 0, 0, 0]])

    def test_what_perf_would_get_wrong_is_left_out(self):
        folder = self.emit("perf", self.describe(toy(events={
            "FINE": {"event": 1},
            "INST_RETIRED": {"masks": {"ANY": {"event": 2}}},
            "HERE": {"event": 3, "counters": "C0"},
            "THERE": {"event": 3, "counters": "C1"},
            "ELSEWHERE": {"event": 4, "perf": "msr/tsc/"},
            "PAIR": {"masks": {"A": {"event": 8, "group": "a"}, "B": {"event": 16, "group": "b"}}},
        })))
        self.assertEqual([event["name"] for event in self.compiled(folder)["toy_default_core"]],
                         ["fine"])
        self.assertEqual(re.findall(r"(\S+) of toy is left out: .* \[export\]", self.messages),
                         ["INST_RETIRED.ANY", "HERE", "THERE", "ELSEWHERE", "PAIR.A", "PAIR.B"])

    def test_no_text_breaks_perfs_tables(self):
        events = self.compiled(self.emit("perf", self.describe(hostile())))["toy_default_core"]

        self.assertEqual([(event["name"], event["event"]) for event in events],
                         [(f"e{i}", f"config={i}") for i in range(len(HOSTILE_TEXTS))])
        for event, text in zip(events, HOSTILE_TEXTS):
            self.assertEqual("".join(event["desc"].split()),
                             "".join(f"{text} Spec update: {text}".split()))


if __name__ == "__main__":
    unittest.main()
