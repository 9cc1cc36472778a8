#!/usr/bin/env python3
"""Runs evc beside its peers, on the same work, and prints the tables of docs/performance.md.

usage: run.py BUILD-FOLDER [SECTION]...
"""

import re
import shutil
import sys
from pathlib import Path
from typing import Callable, Iterable

from inputs import WORKS
from workshop import Usage, Workshop, figures_of, output_of

COMPARISON = ["Work", "evc", "Peer", "Ratio"]


def duration(nanoseconds: float) -> str:
    for unit, size in [("s", 1e9), ("ms", 1e6), ("µs", 1e3)]:
        if nanoseconds >= size:
            return f"{nanoseconds / size:.3g} {unit}"
    return f"{nanoseconds:.0f} ns"


def kilobytes(size: float) -> str:
    return f"{size / 1024:,.1f} KB"


def table(title: str, heading: list[str], rows: Iterable[list[str]], note: str = "") -> None:
    print(f"\n## {title}\n\n| {' | '.join(heading)} |\n|{'---|' * len(heading)}")
    for row in rows:
        print(f"| {' | '.join(row)} |")
    print(f"\n{note}" if note else "", end="\n" if note else "", flush=True)


def faster(work: str, ours: float, theirs: float) -> list[str]:
    return [work, duration(ours), duration(theirs), f"{theirs / ours:,.1f}×"]


def smaller(work: str, ours: float, theirs: float, show: Callable[[float], str]) -> list[str]:
    if not theirs:
        return [work, show(ours), "", ""]
    return [work, show(ours), show(theirs), f"{theirs / ours:,.1f}×"]


def strings(shop: Workshop) -> None:
    program = shop.program("strings", "-lpfm")
    rows, notes = [], []
    for title, pmu in [("K8", "amd64_k8_revg"), ("Sapphire Rapids", "spr")]:
        got = figures_of(program, pmu)
        rows.append(faster(f"Encode a name, {title}", got["names.evc"], got["names.peer"]))
        rows.append(faster("The same with `:u:c=2:i=1`", got["modified.evc"], got["modified.peer"]))
        rows.append(faster("Masks and modifiers mixed", got["mixed.evc"], got["mixed.peer"]))
        if differing := got["names.differing"]:
            notes.append(f"On {title} {differing:,.0f} draws of a name differed and are left out.")
    rows.append(faster("Enumerate Sapphire Rapids", got["list.evc"], got["list.peer"]))
    notes.append(
        f"evc lists {got['list.evc_names']:.0f} events and masks there, "
        f"and libpfm4 {got['list.peer_names']:.0f}."
    )
    table("Strings, beside libpfm4", COMPARISON, rows, " ".join(notes))


def lists(shop: Workshop) -> None:
    got = figures_of(shop.program("lists", "-lpfm"))
    table(
        "Lists for perf, beside libpfm4's perf layer",
        COMPARISON,
        [faster("Ten events to attrs, Sapphire Rapids", got["list.evc"], got["list.peer"])],
        f"Reading the host, a mock with four PMUs, takes {duration(got['host.evc'])}.",
    )


def schedule(shop: Workshop) -> None:
    got = figures_of(shop.program("schedule", *shop.linux_driver()))
    table(
        "Scheduling, beside Linux's driver",
        COMPARISON,
        [
            faster(
                "Schedule a POWER5+ set and compute its registers",
                got["sets.evc"],
                got["sets.peer"],
            ),
            faster(
                "The same from raw codes, encoding included",
                got["sets.raw.evc"],
                got["sets.raw.peer"],
            ),
        ],
        f"The sets have {got['sets.events']} events on average, and half of them fit. "
        "Both sides give the same verdicts, counters and registers.",
    )


def relocations(library: Path) -> int:
    return len(re.findall(r"^[0-9a-f]{8,} ", output_of("readelf", "-rW", library), re.M))


def startup(shop: Workshop) -> None:
    program = shop.program("startup", "-ldl")
    ours = shop.build / "generated/.libs/libevc-db.so"
    theirs = Path(output_of("cc", "-print-file-name=libpfm.so").strip())
    libraries = {
        "evc": ours,
        "peer": theirs,
        "empty": shop.cc("empty.so", "-shared", "-xc", "/dev/null"),
    }
    runs = [
        {side: figures_of(program, side, library) for side, library in libraries.items()}
        for _ in range(200)
    ]

    def best(side: str, key: str) -> float:
        return min(run[side][key] for run in runs)

    table(
        "Start-up, beside libpfm4",
        COMPARISON,
        [
            faster(
                "Load the shared library, detect the host and encode an event",
                best("evc", "time"),
                best("peer", "time"),
            ),
            smaller("Relocations", relocations(ours), relocations(theirs), "{:,.0f}".format),
            smaller(
                "Memory made dirty",
                best("evc", "dirty") * 1024,
                best("peer", "dirty") * 1024,
                kilobytes,
            ),
        ],
        f"Loading an empty library takes {duration(best('empty', 'time'))}.",
    )


def standin(shop: Workshop) -> None:
    program = shop.cc("standin", shop.source / "bench/standin.c", "-ldl")
    libraries = [
        shop.build / "compat/libpfm/.libs/libpfm.so.4",
        Path(output_of("cc", "-print-file-name=libpfm.so").strip()),
    ]

    def best(settings: list[str], mode: str, event: str, rounds: int) -> list[dict[str, float]]:
        runs = [
            [figures_of("env", *settings, program, mode, library, event) for library in libraries]
            for _ in range(rounds)
        ]
        return [{key: min(run[key] for run in side) for key in side[0]} for side in zip(*runs)]

    ours, theirs = best([], "start", "cycles", 100)
    work = "Load, initialize and encode `cycles` on this host"
    rows = [faster(work, ours["time"], theirs["time"])]
    ours, theirs = best(["LIBPFM_FORCE_PMU=spr"], "start", "MEM_LOAD_RETIRED:L1_MISS", 100)
    dirty = [side["dirty"] * 1024 for side in (ours, theirs)]
    rows += [
        faster("The same for an event of Sapphire Rapids", ours["time"], theirs["time"]),
        smaller("Memory made dirty by that", dirty[0], dirty[1], kilobytes),
    ]
    for title, pmu, event in [
        ("Sapphire Rapids", "spr", "INST_RETIRED"),
        ("Zen 4", "amd64_fam19h_zen4", "RETIRED_INSTRUCTIONS"),
    ]:
        ours, theirs = best([f"LIBPFM_FORCE_PMU={pmu}"], "encode", event, 1)
        rows += [
            faster(f"Encode for perf, {title}", ours["encode.plain"], theirs["encode.plain"]),
            faster("The same with `fstr`", ours["encode.fstr"], theirs["encode.fstr"]),
        ]
    table("The stand-in, beside libpfm4", COMPARISON, rows)


def section_sizes(path: Path, pattern: str) -> int:
    sections = re.findall(r"^(\.\S+)\s+(\d+)", output_of("size", "-A", path), re.M)
    return sum(int(size) for name, size in sections if re.match(pattern, name))


def size(shop: Workshop) -> None:
    source = shop.source / "bench/static.c"

    def loaded(*arguments: str | Path) -> int:
        program = shop.cc("static", "-static", "-Wl,--gc-sections", source, *arguments)
        return section_sizes(program, r"\.(?!comment|debug|note)")

    nothing = loaded()
    peer = loaded("-DWITH_PEER", "-lpfm") - nothing
    added = loaded("-DWITH_EVC=evc_pmu_sapphirerapids", shop.database, shop.runtime) - nothing

    def bundled(pmu: str, file: str) -> int:
        output_of(
            shop.evc,
            "--bundle",
            "small",
            "--no-descriptions",
            "-o",
            shop.folder,
            shop.source / f"db/{file}.yaml",
        )
        return (
            loaded(
                "-Os",
                "-ffunction-sections",
                "-fdata-sections",
                f"-DWITH_EVC=evc_pmu_{pmu}",
                "-include",
                shop.folder / "small.h",
                shop.folder / "small.c",
            )
            - nothing
        )

    runtime = [
        shop.lexer(),
        *(
            path
            for path in sorted((shop.source / "runtime").glob("*/*.c"))
            if path.stem != "lexer" and path.parent.name not in ("linux", "perf")
        ),
    ]

    def code(*arguments: str) -> int:
        linked = shop.cc(
            "runtime.o",
            "-Os",
            "-ffreestanding",
            "-ffunction-sections",
            "-r",
            f"-I{shop.source}/runtime",
            *runtime,
            *arguments,
        )
        return section_sizes(linked, r"\.text")

    table(
        "Size, beside libpfm4",
        COMPARISON,
        [
            smaller(
                "A static program that encodes on Sapphire Rapids grows by",
                added,
                peer,
                kilobytes,
            ),
            smaller(
                "On K8, as a bundle with no descriptions at `-Os`",
                bundled("amd64_k8_revg", "amd64_k8"),
                peer,
                kilobytes,
            ),
            smaller(
                "On Sapphire Rapids, likewise",
                bundled("sapphirerapids", "sapphirerapids"),
                peer,
                kilobytes,
            ),
            smaller(
                "The runtime's code in such a program, at `-Os`",
                code("-Wl,--gc-sections,-u,evc_encode"),
                0,
                kilobytes,
            ),
            smaller("All of the freestanding runtime's code, at `-Os`", code(), 0, kilobytes),
        ],
    )


def compiling(shop: Workshop) -> None:
    events = shop.linux() / "tools/perf/pmu-events"
    imported = shop.folder / "imported"
    tables = shop.folder / "tables"

    def afresh(folder: Path, *command: str | Path) -> Usage:
        shutil.rmtree(folder, ignore_errors=True)
        return shop.usage_of(*command)

    def one_round() -> list[Usage]:
        return [
            shop.usage_of(
                sys.executable,
                events / "jevents.py",
                "x86",
                "all",
                events / "arch",
                shop.folder / "pmu-events.c",
            ),
            afresh(imported, shop.evc, "import", events / "arch/x86", "-o", imported),
            afresh(tables, shop.evc, "-o", tables, *sorted(imported.glob("*.yaml"))),
        ]

    rounds = [one_round() for _ in range(5)]
    theirs, importing, ours = (min(each[step] for each in rounds) for step in range(3))
    megabytes = "{:.0f} MB".format
    table(
        "Compiling, beside jevents.py",
        COMPARISON,
        [
            faster("Compile perf's x86 files", ours.seconds * 1e9, theirs.seconds * 1e9),
            faster(
                "The same, counting the import",
                (ours.seconds + importing.seconds) * 1e9,
                theirs.seconds * 1e9,
            ),
            smaller(
                "Peak memory of either step",
                max(ours.megabytes, importing.megabytes),
                theirs.megabytes,
                megabytes,
            ),
        ],
        "Both sides compile the events and the metrics.",
    )


def growth(shop: Workshop) -> None:
    sizes = [100, 1000, 10000, 100000]
    counters = [4, 8, 16, 32]
    tables = shop.folder / "growth-tables"
    names = {count: shop.many_names(count) for count in sizes}
    shutil.rmtree(tables, ignore_errors=True)
    output_of(
        shop.evc,
        "-o",
        tables,
        *names.values(),
        *map(shop.many_counters, counters),
        shop.source / "db/power5p.yaml",
    )
    got = figures_of(shop.program("growth", *tables.glob("*.c")))
    usage = {
        count: min(shop.usage_of(shop.evc, "-o", tables, names[count]) for _ in range(3))
        for count in sizes[2:]
    }

    table(
        "Growth with events",
        ["Events", "Encode", "Decode", "Compile", "Compiler's memory"],
        (
            [
                f"{count:,}",
                duration(got[f"names_{count}.encode"]),
                duration(got[f"names_{count}.decode"]),
                duration(usage[count].seconds * 1e9) if count in usage else "",
                f"{usage[count].megabytes:.0f} MB" if count in usage else "",
            ]
            for count in sizes
        ),
    )
    sets = ["staircase", "crowd", "filters", "pairs"]
    table(
        "Growth with counters",
        ["Counters", *map(str.capitalize, sets)],
        (
            [str(count), *(duration(got[f"counters_{count}.{name}"]) for name in sets)]
            for count in counters
        ),
    )
    table(
        "Growth of plans",
        ["POWER5+ events", "Time", "Passes", "Lower bound"],
        (
            [
                f"{count:,}",
                duration(got[f"plan_{count}.time"]),
                f"{got[f'plan_{count}.passes']:,.0f}",
                f"{got[f'plan_{count}.bound']:,.0f}",
            ]
            for count in [100, 483, 1000, 10000]
        ),
    )


def inputs(shop: Workshop) -> None:
    rows = []
    for work, write, usual in WORKS:
        rows.append([work])
        for count in usual, 10 * usual:
            command = write(shop, count)
            usage = min(shop.usage_of(*command) for _ in range(3))
            rows[-1] += [f"{count:,}", duration(usage.seconds * 1e9), f"{usage.megabytes:.0f} MB"]
    table("Growth of evq's work", ["Work", *["Count", "Time", "Memory"] * 2], rows)


def metrics(shop: Workshop) -> None:
    imported = shop.folder / "imported-metrics"
    tables = shop.folder / "metrics-tables"
    for folder in imported, tables:
        shutil.rmtree(folder, ignore_errors=True)
    output_of(shop.evc, "import", shop.linux() / "tools/perf/pmu-events/arch/x86", "-o", imported)
    output_of(shop.evc, "-o", tables, imported / "sapphirerapids.yaml")
    got = figures_of(shop.program("metrics", tables / "sapphirerapids.c"))
    table(
        "Plans of perf's top-down on Sapphire Rapids",
        ["Levels", "Metrics", "Time", "Passes", "Lower bound"],
        (
            [
                str(level),
                f"{got[f'{level}.metrics']:.0f}",
                duration(got[f"{level}.time"]),
                f"{got[f'{level}.passes']:.0f}",
                f"{got[f'{level}.bound']:.0f}",
            ]
            for level in range(1, 7)
        ),
    )


def stack(shop: Workshop) -> None:
    got = figures_of(shop.program("stack"))
    table("Stack", [*map(str.capitalize, got)], [[f"{depth:,.0f} bytes" for depth in got.values()]])


def main() -> int:
    sections = {
        section.__name__: section
        for section in [
            strings, lists, schedule, startup, standin, size, compiling, growth, inputs, metrics,
            stack,
        ]
    }
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(sections):
        sys.exit(f"{__doc__}sections: {' '.join(sections)}")
    shop = Workshop(Path(__file__).resolve().parent.parent, Path(sys.argv[1]).resolve())
    for name in sys.argv[2:] or sections:
        sections[name](shop)
    return 0


if __name__ == "__main__":
    sys.exit(main())
