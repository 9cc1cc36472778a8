"""db/evc.schema.json takes what the compiler takes, and has the same keys and choices."""
import json
import re
import unittest

import jsonschema  # type: ignore
import yaml  # type: ignore

from support import SOURCE, Case, evc, toy

SCHEMA = json.loads((SOURCE / "db/evc.schema.json").read_text())
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
ODD = "qqqqqqqqqqqq"  # Near no name, so that the compiler lists them all
PFM = {"of": "toy", "id": 1}

# For each kind of map: a description with that map around some more keys.
PLACES = {
    None: lambda more: toy(**more),
    "variant": lambda more: toy(variants={"toy": more}),
    "unit": lambda more: {**{key: value for key, value in toy().items() if key != "pmu"},
                          "units": {"toy": more}},
    "words": lambda more: toy(words={"ONE": {"doc": "Ones", **more}}),
    "libpfm4_pmu": lambda more: toy(libpfm4={"p": {**PFM, **more}}),
    "libpfm4_modifier": lambda more: toy(
        libpfm4={"p": {**PFM, "modifiers": {"m": {"bits": 0, **more}}}}),
    "libpfm4_event": lambda more: toy(libpfm4={"p": {**PFM, "events": {"E": more}}}),
    "libpfm4_mask": lambda more: toy(
        libpfm4={"p": {**PFM, "events": {"E": {"masks": {"M": more}}}}}),
    "id": lambda more: toy(detect={"pvr": 1, **more}),
    "field": lambda more: toy(fields={"event": "0..7", "f": {"bits": 8, "drop": True, **more}}),
    "bank": lambda more: toy(counters={"C": more}),
    "register": lambda more: toy(registers={"R": {"fields": {"f": 0}, **more}}),
    "register_field": lambda more: toy(registers={"R": {"fields": {"f": {"bits": 0, **more}}}}),
    "let": lambda more: toy(let={"x": {"value": 1, **more}}),
    "rule": lambda more: toy(rules={"r": {"require": "event", **more}}),
    "event": lambda more: toy(events={"E": {"event": 1, **more}}),
    "mask": lambda more: toy(events={"E": {"masks": {"M": {"event": 1, **more}}}}),
    "alias": lambda more: toy(aliases={"a": {"event": "ONE", **more}}),
    "value": lambda more: toy(values={"v": {"value": 1, **more}}),
    "group": lambda more: toy(groups={"g": {"events": ["ONE"], **more}}),
    "metric": lambda more: toy(metrics={"m": {"value": 1, **more}}),
    "metric_test": lambda more: toy(metrics={"m": 1}, tests=[{"metric": "m", **more}]),
    "encode_test": lambda more: toy(tests=[{"encode": "ONE", **more}]),
    "schedule_test": lambda more: toy(tests=[{"schedule": ["ONE"], **more}]),
}


def properties(kind):
    return (SCHEMA["definitions"][kind] if kind else SCHEMA)["properties"]


def with_text_keys(node):
    if isinstance(node, dict):
        return {str(key): with_text_keys(value) for key, value in node.items()}
    return [with_text_keys(item) for item in node] if isinstance(node, list) else node


class Schema(Case):
    def expected_instead(self, description):
        self.assertFalse(VALIDATOR.is_valid(description), description)
        messages = evc("--check", self.describe(description), status=1).stderr
        listed = re.search(rf"expected (.*?)(, not '{ODD}')? \[", messages)
        return set(re.split(", | or ", listed[1]))

    def test_it_is_a_schema(self):
        jsonschema.Draft7Validator.check_schema(SCHEMA)

    def test_every_description_is_valid(self):
        paths = [path for folder in ("db", "examples/overlay", "tests/fam15h")
                 for path in (SOURCE / folder).rglob("*.yaml") if path.name != "catalog.yaml"]
        self.assertGreater(len(paths), 40)
        for path in paths:
            tree = with_text_keys(yaml.load(path.read_bytes(), yaml.CSafeLoader))
            error = jsonschema.exceptions.best_match(VALIDATOR.iter_errors(tree))
            self.assertIsNone(error and f"{path}: {list(error.absolute_path)}: {error.message}")

    def test_keys_are_the_compilers(self):
        closed = {kind for kind, part in SCHEMA["definitions"].items()
                  if "properties" in part and kind != "masks"}
        self.assertEqual(closed, set(PLACES) - {None})
        for kind, place in PLACES.items():
            with self.subTest(kind):
                self.assertTrue(VALIDATOR.is_valid(place({})))
                fields = {"event"} if kind in ("event", "mask") else set()
                self.assertEqual(self.expected_instead(place({ODD: "text"})),
                                 set(properties(kind)) | fields)

    def test_choices_are_the_compilers(self):
        choices = [(kind, key, part["enum"]) for kind in PLACES if kind
                   for key, part in properties(kind).items() if "enum" in part]
        self.assertGreater(len(choices), 3)
        for kind, key, words in [*choices,
                                 (None, "supports", SCHEMA["definitions"]["modifier"]["enum"])]:
            self.assertEqual(self.expected_instead(PLACES[kind]({key: ODD})),
                             {word for word in words if isinstance(word, str)})

    def test_both_refuse_values_of_the_wrong_form(self):
        for change in ({"fields": {"event": "0-7"}}, {"events": {"E": {"event": "010"}}},
                       {"counters": "many"}, {"format": 2}, {"alternatives": [[1]]},
                       {"tests": [{"config": 1}]}, {"title": {"a": "b"}}):
            self.assertFalse(VALIDATOR.is_valid(toy(**change)), change)
            evc("--check", self.describe(toy(**change)), status=1)


if __name__ == "__main__":
    unittest.main()
