"""Random formulas mean what they do in Python: in evq, printed again, and in perf's form."""
import json
import math
import random
import unittest
from typing import Any

from support import Case, evq, toy

COUNTS = {"A": 7.0, "B": 0.5, "ZERO": 0.0, "cores": 4.0}
NUMBERS = ["0", "2", "3.", ".25", "1e3", "6.1e-5"]


def random_formula(chance: random.Random, depth: int) -> str:
    if depth == 0:
        return chance.choice([*COUNTS, *NUMBERS])
    a, b, c = (random_formula(chance, chance.randrange(depth)) for _ in range(3))
    sign, other = chance.choices("+-*/", k=2)
    relation = chance.choice(["<", "<=", ">", ">=", "==", "!="])
    return chance.choice([
        f"{a} {sign} {b} {other} {c}", f"{a} {sign} ({b} {other} {c})", f"-{a}", f"min({a}, {b})",
        f"max({a}, {b}, {c})", f"ratio({a}, {b})", f"({a} if {b} else {c})", f"(not {a})",
        f"({a} {relation} {b})", f"({a} < 1 or not {b} > 1 and {c} != 2)"])


def value_in_python(formula: str) -> float | None:
    names: dict[str, Any] = {**COUNTS, "ratio": lambda a, b: a / b if b else 0}
    try:
        return float(eval(formula.replace("d_ratio", "ratio").replace("#num_", ""), names))
    except ZeroDivisionError:
        return None


class Formulas(Case):
    def assert_close(self, found: float | None, wanted: float | None, formula: str) -> None:
        self.assertTrue(found == wanted or None not in (found, wanted) and
                        math.isclose(found or 0, wanted or 0), (formula, found, wanted))

    def test_random_formulas(self) -> None:
        chance = random.Random(1)
        formulas = {f"m{i}": random_formula(chance, 4) for i in range(1500)}

        # One operand of `and` or `or` can decide for us though an earlier one divides by zero.
        formulas = {name: text for name, text in formulas.items()
                    if " or " not in text or value_in_python(text) is not None}
        path = self.describe(toy(metrics=formulas, events={
            "A": {"event": 1}, "B": {"event": 2}, "ZERO": {"event": 3}}))
        given = " ".join(f"{name}={count}" for name, count in COUNTS.items())
        answers = evq("eval", [f"{name} {given}" for name in formulas], "-d", path, "-p", "toy")
        [pmu] = self.database(path)
        [file] = self.emit("perf", path).rglob("*.json")
        for_perf = [entry["MetricExpr"] for entry in json.loads(file.read_bytes())
                    if "MetricName" in entry]

        self.assertGreater(sum(answer["value"] is None for answer in answers), 50)
        for text, answer, metric, perf in zip(formulas.values(), answers, pmu["metrics"], for_perf,
                                              strict=True):
            for form in text, metric["formula"], perf:
                self.assert_close(answer["value"], value_in_python(form), form)

    def test_what_perf_is_given(self) -> None:
        path = self.describe(toy(supports=["user", "kernel"], metrics={
            "share": {"value": "100 * `ONE:k` / slots", "unit": "%", "groups": ["a", "b"],
                      "notable": "share > 5", "doc": "A share"},
            "slots": {"value": "4 * ONE", "hidden": True},
            "watts": "first_of(`power::energy-pkg`, 0) / seconds",
            "sliced": "ONE / llc_slices"}))
        [file] = self.emit("perf", path).rglob("*.json")
        share, watts = [entry for entry in json.loads(file.read_bytes()) if "MetricName" in entry]

        self.assertEqual((share["ScaleUnit"], share["MetricGroup"], share["BriefDescription"]),
                         ("1%", "a;b", "A share"))
        self.assertEqual(share["MetricExpr"], "((100 * r1:k) / (4 * ONE))")
        self.assertEqual(share["MetricThreshold"], f"({share['MetricExpr']} > 5)")
        self.assertIn(r"has_event(power@energy\-pkg@)", watts["MetricExpr"])
        self.assertIn("sliced of toy is left out", self.messages)


if __name__ == "__main__":
    unittest.main()
