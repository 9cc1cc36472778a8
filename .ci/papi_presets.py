#!/usr/bin/env python3
"""Encodes the native events behind PAPI's presets with the stand-in, on each PMU that it has.

usage: papi_presets.py STAND-IN PRESETS.TSV

PAPI gives one list to several PMUs, so a name is excused where the real libpfm4 refuses it too.
"""

import ctypes
import os
import sys
from collections import defaultdict
from pathlib import Path

USER_AND_KERNEL = 9
OTHER_COMPONENT = ":::"  # As in cuda:::, which PAPI never passes to libpfm4
TWO_VALUES_OF_ONE_FIELD = "L2_LINES_IN:ONLY_HW_PREFETCH:NON_HW_PREFETCH"  # Of the Pentium M


class Library:
    def __init__(self, path: str) -> None:
        self.calls = ctypes.CDLL(path)
        self.calls.pfm_initialize()
        self.pmus: set[str] = set()
        for number in range(1024):
            info = (ctypes.c_char_p * 7)()
            if self.calls.pfm_get_pmu_info(number, info) == 0:
                self.pmus.add((info[0] or b"").decode())

    def encodes(self, pmus: list[str], name: str) -> bool:
        """A name may have a prefix of its own."""
        texts = [name] if "::" in name else [f"{pmu}::{name}" for pmu in pmus]
        return any(
            self.calls.pfm_get_os_event_encoding(
                text.encode(), USER_AND_KERNEL, 0, (ctypes.c_void_p * 4)()
            )
            == 0
            for text in texts
        )


def main() -> int:
    os.environ["LIBPFM_ENCODE_INACTIVE"] = "1"
    theirs, ours = Library("libpfm.so.4"), Library(sys.argv[1])
    wanted: dict[str, set[str]] = defaultdict(set)
    for line in Path(sys.argv[2]).read_text().splitlines()[1:]:
        cpus, _, names = line.split("\t")
        for cpu in set(cpus.lower().split(",")) & ours.pmus:
            # The core's events stand in the same list as those of its cache.
            wanted[cpu.removesuffix("_l3")].update(
                name for name in names.split() if OTHER_COMPONENT not in name
            )

    missing = excused = 0
    for cpu, needed in sorted(wanted.items()):
        for name in sorted(needed):
            if ours.encodes([cpu, f"{cpu}_l3"], name):
                continue
            if name == TWO_VALUES_OF_ONE_FIELD or (
                cpu in theirs.pmus and not theirs.encodes([cpu], name)
            ):
                excused += 1
            else:
                print(f"{cpu} lacks {name}")
                missing += 1
    total = sum(map(len, wanted.values()))
    print(f"Of {total} names on {len(wanted)} PMUs, {missing} are missing and {excused} excused.")
    return 1 if missing or not total else 0


if __name__ == "__main__":
    sys.exit(main())
