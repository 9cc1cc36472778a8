"""evc --emit json, and what all exports have in common."""
import ast
import random
import unittest

from support import (BUILT_IN, HOSTILE_TEXTS, SOURCE, Case, evc, evq, hostile, names_of,
                     random_expression, toy, uncore, words_of)


def shape(node):
    """Python's reading of an expression, with `a or b or c` grouped to the left."""
    if isinstance(node, ast.BoolOp) and len(node.values) > 2:
        return shape(ast.BoolOp(node.op, [ast.BoolOp(node.op, node.values[:-1]), node.values[-1]]))
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.NotIn):
        return shape(ast.UnaryOp(ast.Not(), ast.Compare(node.left, [ast.In()], node.comparators)))
    leaf = getattr(node, "id", None), node.value if isinstance(node, ast.Constant) else None
    return type(node), leaf, [shape(child) for child in ast.iter_child_nodes(node)]


class Json(Case):
    def test_every_name_is_as_the_built_in_tables_have_it(self):
        entries = [(f"{pmu['name']}::{name}", entry) for pmu in self.database(*BUILT_IN)
                   for name, entry in [*names_of(pmu), *((a["name"], a) for a in pmu["aliases"])]]
        self.assertGreater(len(entries), 5000)
        for (name, entry), answer in zip(entries, evq("encode", [name for name, _ in entries])):
            if "config" not in entry:
                # It needs a mask, which libpfm4's names may supply.
                self.assertNotEqual(answer.get("event", "").replace(":", "."),
                                    name.replace(":", "."))
                self.assertTrue(entry.get("masks") or "group" in entry, name)
            else:
                self.assertTrue(answer["ok"], name)
                self.assertEqual((words_of(entry), entry["counters"], entry["perf"]),
                                 (words_of(answer), answer["counters"], answer["perf"]), name)

    def test_the_parts_of_a_description(self):
        [pmu] = self.database(self.describe(toy(
            detect={"mvendorid": ["1..3", 9], "marchid": "0x8000000000000007"},
            fields={"event": {"bits": ["0..7", "32..35"]}, "top": {"in": "config1", "bits": 63}},
            registers={"SEL[C]": {"address": 0x10, "fields": {"code": "4..15"}},
                       "MUX": {"virtual": True, "fields": {"way": {"bits": 1, "default": 1}}}},
            rules={"select": {"set": {"SEL[n].code": "event"}},
                   "route": {"when": "top", "require": "event not in [1..2]",
                             "either": [{"MUX.way": 0}, {"MUX.way": 1}]}},
            alternatives=[[1, 2]], groups={"both": ["ONE", "WIDE"]},
            events={"ONE": {"event": 1},
                    "WIDE": {"event": 0xabc, "top": 1, "counters": "C0"}})))
        one, wide = pmu["events"]

        self.assertEqual(pmu["detect"], [{"mvendorid": [["0x1", "0x3"], ["0x9", "0x9"]],
                                          "marchid": [["0x8000000000000007"] * 2]}])
        self.assertEqual(pmu["fields"][0]["bits"], [[0, 7], [32, 35]])
        self.assertEqual([(reg["name"], reg.get("address")) for reg in pmu["registers"]],
                         [("SEL0", "0x10"), ("SEL1", "0x11"), ("MUX", None)])
        self.assertEqual(pmu["registers"][2]["fields"], [
            {"name": "way", "target": "MUX.way", "bits": [[1, 1]], "default": "0x1",
             "contested": True}])
        self.assertEqual(pmu["rules"][0]["set"], [{"field": "SEL[n].code", "value": "event"}])
        self.assertEqual(pmu["rules"][1]["require"], "event not in [1..2]")
        self.assertEqual([way[0]["value"] for way in pmu["rules"][1]["either"]], ["0", "1"])
        self.assertEqual([member["value"] for member in pmu["alternatives"][0]],
                         [{"config": "0x1"}, {"config": "0x2"}])
        self.assertEqual((one["alternatives"], one["rules"]), ([{"config": "0x2"}], ["select"]))
        self.assertEqual((wide["config"], wide["config1"], wide["counters"], wide["rules"]),
                         ("0xa000000bc", "0x8000000000000000", ["C0"], ["select", "route"]))
        self.assertEqual(pmu["groups"], [{"name": "both", "events": ["ONE", "WIDE"]}])

    def test_what_an_uncore_unit_has(self):
        [pmu] = self.database(self.describe(uncore()))
        [event] = pmu["events"]

        self.assertEqual((pmu["kind"], pmu["scope"]), ("uncore", "die"))
        self.assertEqual(pmu["detect"], [{"machine": [[hex(3931)] * 2]}])
        self.assertEqual([(mask["scale"], mask["unit"], mask.get("config3"))
                          for mask in event["masks"]],
                         [("6.5e-5", "MiB", "0x12"), ("6.5e-5", "e2", None)])
        self.assertEqual([field.get("strobe") for field in pmu["registers"][0]["fields"]],
                         [None, True])

    def test_python_reads_an_expression_as_it_reads_its_source(self):
        chance = random.Random(1)
        lets = {f"x{i}": random_expression(chance, 5) for i in range(200)} | {"twice": "event * 2"}
        [pmu] = self.database(self.describe(toy(let=lets)))

        self.assertEqual(len(pmu["let"]), len(lets))
        for let in pmu["let"]:
            self.assertEqual(shape(ast.parse(let["value"])), shape(ast.parse(lets[let["name"]])),
                             (let, lets[let["name"]]))

    def test_text_stays_text(self):
        path = self.describe(hostile())
        self.assertEqual([event["doc"] for event in self.database(path)[0]["events"]],
                         HOSTILE_TEXTS)
        self.assertNotIn("doc", self.database("--no-descriptions", path)[0]["events"][0])

    def test_each_export_replaces_its_own_files_and_no_other(self):
        for kind in ("json", "perf", "html"):
            arguments = ["--emit", kind, "-o", self.scratch / kind, SOURCE / "db/power5p.yaml"]
            listed = evc("--list-outputs", *arguments).stdout.split()
            evc(*arguments)
            files = {path: path.read_bytes() for path in (self.scratch / kind).rglob("*.*")}
            self.assertCountEqual(listed, map(str, files))

            evc("--no-descriptions", *arguments)
            evc(*arguments)
            evc(*arguments, self.describe(toy(events={"BAD": {"event": 1 << 16}})), status=1)
            self.assertEqual(files, {path: path.read_bytes() for path in files})

            mine = min(files)
            mine.write_text("mine")
            self.assertIn("in the way", evc(*arguments, status=1).stderr)
            self.assertEqual(mine.read_text(), "mine")

    def test_wrong_usage(self):
        for options in ("--emit xml", "--emit json --emit html", "--emit json --bundle x"):
            self.assertIn("--emit", evc(*options.split(), "toy.yaml", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
