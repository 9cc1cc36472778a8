#!/usr/bin/env python3
"""Schedules seeded random sets with evq and with Linux's drivers, which must agree.

usage: drivers.py EVQ PPC-ORACLE APPLE-DRIVER

PPC-ORACLE runs the POWER drivers on this host. APPLE-DRIVER is the file apple_m1_cpu_pmu.c.
"""

import json
import random
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterable, Optional

SETS = 5000
MMCRS = ["MMCR0", "MMCR1", "MMCRA", "MMCR2", "MMCR3"]

Answer = dict[str, Any]


@dataclass
class Placement:
    codes: list[int]
    counters: list[int]
    registers: dict[str, int]


def answers(command: list[str], requests: Iterable[str]) -> list[str]:
    lines = [request + "\n" for request in requests]
    run = subprocess.run(command, input="".join(lines), stdout=subprocess.PIPE, text=True)
    replies = run.stdout.splitlines()
    if len(replies) != len(lines):
        sys.exit(f"{command[0]} gave {len(replies)} answers to {len(lines)} requests")
    return replies


def ask_evq(evq: str, pmu: str, verb: str, requests: Iterable[str]) -> list[Answer]:
    return [json.loads(line) for line in answers([evq, "-p", pmu, "--json", verb, "-"], requests)]


def named_codes(evq: str, pmu: str) -> list[int]:
    listing = subprocess.check_output([evq, "-p", pmu, "--json", "list"], text=True)
    return sorted({int(json.loads(line)["config"], 16) for line in listing.splitlines()})


def our_placement(answer: Answer) -> Optional[Placement]:
    if not answer["ok"]:
        return None
    values = {register["name"]: int(register["value"], 16) for register in answer["registers"]}
    return Placement([int(event["config"], 16) for event in answer["events"]],
                     [int(event["counter"].removeprefix("PMC")) for event in answer["events"]],
                     {name: values[name] for name in MMCRS if name in values})


def their_placement(line: str) -> Optional[Placement]:
    verdict, *columns = line.split("\t")
    if verdict != "accept":
        return None
    codes, counters, *values = columns
    return Placement([int(code, 16) for code in codes.split()],
                     [int(counter) for counter in counters.split()],
                     {name: int(value, 16) for name, value in zip(MMCRS, values)})


def random_sets(codes: list[int], pmu: str) -> list[list[int]]:
    """Draws often from the few events of PMC5 and PMC6, and from those that share a unit."""
    draw = random.Random(pmu)
    sets = []
    for _ in range(SETS):
        unit = draw.choice(codes) & 0xf000
        pools = [codes, codes, [code for code in codes if code & 0xf000 == unit],
                 [0x200f4, 0x600f4, 0x400fa, 0x500fa, 0x200f2, 0x1e, 0x2]]
        sets.append([draw.choice(draw.choice(pools)) for _ in range(draw.randint(1, 6))])
    return sets


def needs_companion(pmu: str, codes: list[int]) -> bool:
    """Linux misapplies this rule once it tries alternatives: see docs/differences/power.md."""
    return pmu == "power9" and any(6 <= code >> 12 & 0xf <= 9 for code in codes)


def compare_power(evq: str, oracle: str, pmu: str, level: str) -> int:
    codes = named_codes(evq, pmu)
    sets = [[code] for code in codes] + random_sets(codes, pmu)
    ours = ask_evq(evq, pmu, "schedule", (" ".join(f"r{c:x}{level}" for c in s) for s in sets))
    theirs = answers([oracle, "-u"] if level else [oracle],
                     (" ".join([pmu, *map(hex, s)]) for s in sets))

    fits = wrong = 0
    for events, answer, line in zip(sets, ours, theirs):
        mine, linux = our_placement(answer), their_placement(line)
        as_given = any(found and found.codes == events for found in (mine, linux))
        fits += mine is not None
        if mine != linux and (as_given or not needs_companion(pmu, events)):
            wrong += 1
            print(f"{pmu}{level} {[hex(code) for code in events]}:\n  {mine}\n  {linux}")
    print(f"{pmu}{level}: {len(sets)} sets, {fits} fit, {wrong} differ")
    # Agreement means little unless both verdicts are common.
    return wrong + (not len(sets) // 5 < fits < len(sets) * 4 // 5)


def apple_counters(driver: str) -> list[int]:
    """Reads the driver's table, which has a mask of counters for each code."""
    codes = dict(re.findall(r"(M1_PMU_PERFCTR_\w+)\s+= (0x\w+),", driver))
    macros = dict(re.findall(r"#define (\w+)\s+(.*)", driver))

    def mask(text: str) -> int:
        text = re.sub(r"\w+", lambda word: macros.get(word[0], word[0]), text)
        bits = [int(bit) for bit in re.findall(r"BIT\((\d)\)", text)]
        for high, low in re.findall(r"GENMASK\((\d), (\d)\)", text):
            bits += range(int(low), int(high) + 1)
        return sum(1 << bit for bit in set(bits))

    masks: list[int] = []
    for index, value in re.findall(r"\[([^]]*M1_PMU_PERFCTR_\w+)\]\s+= (.*),", driver):
        if "..." in index:
            masks = [mask(value)] * 256
        else:
            masks[int(codes[index], 16)] = mask(value)
    return masks


def compare_apple(evq: str, driver: str, pmu: str) -> int:
    ours = ask_evq(evq, pmu, "encode", (f"r{code:x}" for code in range(256)))
    wrong = 0
    for code, mask in enumerate(apple_counters(driver)):
        if ours[code]["counters"] != [f"PMC{n}" for n in range(10) if mask >> n & 1]:
            wrong += 1
            print(f"{pmu} {code:#x}: {ours[code]['counters']}, but Linux has {mask:#x}")
    print(f"{pmu}: {code + 1} codes, {wrong} differ")
    return wrong


def main() -> int:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    evq, oracle, apple_driver = sys.argv[1:]
    wrong = sum(compare_power(evq, oracle, f"power{n}", "") for n in (7, 8, 9, 10))
    # Linux sets POWER7's privilege bits outside the part that the oracle runs.
    wrong += sum(compare_power(evq, oracle, f"power{n}", ":u") for n in (8, 9, 10))
    wrong += sum(compare_apple(evq, Path(apple_driver).read_text(), pmu)
                 for pmu in ("apple_m1_firestorm", "apple_m1_icestorm"))
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
