#!/usr/bin/env python3
"""Holds the shares of libpfm4's names that evq takes, and that it gives libpfm4's value."""
import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import yaml  # type: ignore

sys.path.insert(0, "scripts/libpfm4")
from listing import read_listings  # noqa: E402
from oracle import CORE, Oracle  # noqa: E402

EVQ, FACTS = sys.argv[1], Path(sys.argv[2])
Names = dict[str, dict[str, int | None]]  # By libpfm4's PMU: each string, and its value if known

# The level, select and enable bits of a Pentium 4, which libpfm4 passes and Linux drops.
NETBURST_CONTROL = 0x8000000fce03f000

# What PAPI's presets name, but no processor's PMU counts.
NOT_EVENTS = [
    r".*::(perf|cuda)::.*",  # Linux's generic names and a GPU's
    r"amd64_fam11h_turion::RETIRED_SSE_OPERATIONS.*",  # Family 10h's; libpfm4 refuses it too
    r"slm::UOPS_RETIRED:(MUL|DIV)",  # Neither Intel nor libpfm4 has them
    r"pm::L2_LINES_IN:ONLY_HW_PREFETCH:NON_HW_PREFETCH",  # Two values of a field, and no line state
]

# Our PMU for each of libpfm4's.
OURS = {name: entry["of"][0]
        for entries in yaml.safe_load(Path("scripts/libpfm4/pmus.yaml").read_text()).values()
        for name, entry in entries.items()}


def ours(pmu: str) -> str | None:
    return OURS.get(pmu) or OURS.get(pmu.rstrip("0123456789"))


def installed(oracle: Oracle, core: bool, pattern: str) -> Names:
    """Every event and every event with one mask that it encodes."""
    names: Names = defaultdict(dict)
    for pmu in oracle.pmus():
        if (pmu.type == CORE) == core and re.fullmatch(pattern, pmu.name):
            for event in oracle.events(pmu):
                stem = event.itself.name
                for text in [stem, *(f"{stem}:{mask.name}" for mask in event.masks)]:
                    if not (answer := oracle.encode(f"{pmu.name}::{text}")).error:
                        names[pmu.name][text] = (
                            oracle.perf_config(f"{pmu.name}::{text}") & ~NETBURST_CONTROL
                            if "netburst" in pmu.name else answer.bits)
    return names


def presets() -> Names:
    names: Names = defaultdict(dict)
    for line in (FACTS / "papi-presets.tsv").read_text().splitlines()[1:]:
        pmus, _, natives = line.split("\t")
        for pmu in pmus.split(","):
            # PAPI names the L3's PMU beside the core's, for the presets that need both.
            if pmu in OURS and not pmu.endswith("_l3"):
                names[pmu].update(
                    (text, None) for text in natives.split()
                    if not any(re.fullmatch(each, f"{pmu}::{text}") for each in NOT_EVENTS))
    return names


def linux_takes(pmu: str, bits: int) -> bool:
    """Its POWER8 driver refuses the events of the L2 and L3 that need a cache selector."""
    return not (pmu == "power8" and 6 <= bits >> 12 & 0xf <= 9 and bits >> 20 & 0x7)


def hold(title: str, names: Names, taken_share: float, equal_share: float) -> bool:
    cases = [(pmu, text, bits) for pmu in names for text, bits in names[pmu].items()]
    answers = []
    for pmu in names:
        said = subprocess.run([EVQ, "-p", ours(pmu) or pmu, "--json", "encode", "-"], text=True,
                              input="".join(f"{text}\n" for text in names[pmu]),
                              stdout=subprocess.PIPE, check=False).stdout
        answers += [json.loads(line) for line in said.splitlines()]

    taken = equal = 0
    for (pmu, text, bits), answer in zip(cases, answers, strict=True):
        taken += answer["ok"]
        equal += answer["ok"] and bits == (int(answer["config"], 16)
                                           | int(answer["config1"], 16) << 64)
        if not answer["ok"]:
            print(f"{pmu}::{text}: {answer['message']}", file=sys.stderr)
    print(f"{title}: {len(cases)} names, {taken} taken ({taken / len(cases):.2%})"
          + (f", {equal} equal ({equal / len(cases):.2%})" if equal else ""))
    return taken >= taken_share * len(cases) and equal >= equal_share * len(cases)


def main() -> None:
    oracle = Oracle()
    later: Names = {pmu: {text: row.bits for text, row in rows.items()
                          if linux_takes(pmu, row.bits)}
                    for pmu, rows in read_listings([FACTS / "libpfm4-later.tsv"]).items()
                    if ours(pmu)}
    results = [
        hold("Cores", installed(oracle, True, r"(?!knc).*"), 0.99, 0.975),
        hold("Later cores", later, 0.99, 0.975),
        hold("Uncore", installed(oracle, False, r"(hswep|bdx|skx)_unc_.*(\D0|\D)"), 0.95, 0),
        hold("PAPI's presets", presets(), 1, 0),
    ]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
