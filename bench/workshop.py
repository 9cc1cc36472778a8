"""Builds the benchmark's programs and their input, and runs them."""

import os
import re
import resource
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

LINUX_TARBALL = Path("/usr/src/linux-source-6.12.tar.xz")
LINUX_PARTS = ["arch/powerpc/perf", "arch/powerpc/include/asm", "tools/perf/pmu-events"]

Figures = dict[str, float]
Argument = str | Path


@dataclass(order=True)
class Usage:
    seconds: float
    megabytes: float


def output_of(*command: Argument) -> str:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stderr}bench: {shlex.join(map(str, command))[:300]} failed")
    return done.stdout


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def figures_of(*command: Argument) -> Figures:
    lines = output_of(*command).splitlines()
    return {key: float(value) for key, value in map(str.split, lines)}


class Workshop:
    def __init__(self, source: Path, build: Path) -> None:
        self.source = source
        self.build = build
        self.folder = build / "bench/work"
        self.folder.mkdir(parents=True, exist_ok=True)
        self.evc = build / "evc/evc"
        self.evq = build / "evq/evq"
        self.runtime = build / "runtime/.libs/libevc.a"
        self.database = build / "generated/.libs/libevc-db.a"

    def cc(self, name: str, *arguments: Argument) -> Path:
        """Compiles as the library was compiled, so that peers get the same flags."""
        output_of(
            *shlex.split(os.environ.get("CC", "cc")),
            *shlex.split(os.environ.get("CFLAGS", "-O2")),
            "-D_GNU_SOURCE",
            f"-I{self.source}/runtime/include",
            f"-I{self.build}/generated/include",
            "-o",
            self.folder / name,
            *arguments,
        )
        return self.folder / name

    def program(self, name: str, *arguments: Argument) -> Path:
        return self.cc(
            name, self.source / f"bench/{name}.c", *arguments, self.database, self.runtime
        )

    def lexer(self) -> Path:
        """A checkout has it in the build tree, and a release tarball in the source tree."""
        return next(
            path
            for top in [self.build, self.source]
            if (path := top / "runtime/encode/lexer.c").exists()
        )

    def usage_of(self, *command: Argument) -> Usage:
        report = self.folder / "usage"

        # time(1) gives only hundredths, and a child's peak memory would be at least Python's own.
        before = children_seconds()
        output_of("time", "--format=%M", f"--output={report}", *command)
        return Usage(children_seconds() - before, int(report.read_text()) / 1024)

    def linux(self) -> Path:
        tree = self.folder / "linux-source-6.12"
        if not (tree / "unpacked").exists():
            output_of(
                "tar",
                "-xf",
                LINUX_TARBALL,
                "-C",
                self.folder,
                *(f"{tree.name}/{part}" for part in LINUX_PARTS),
            )
            (tree / "unpacked").touch()
        return tree

    def linux_driver(self) -> list[Path]:
        """Objects of Linux's POWER5+ driver and scheduler. They are GPL, and stay here."""
        powerpc = self.linux() / "arch/powerpc"
        headers = self.folder / "kernel"
        for name in [
            "linux/kernel",
            "linux/perf_event",
            "linux/string",
            "linux/device",
            "asm/reg",
            "asm/cputable",
            "asm/hw_irq",
            "uapi/asm/perf_event",
        ]:
            (headers / name).parent.mkdir(parents=True, exist_ok=True)
            (headers / f"{name}.h").write_text("")

        registers = (powerpc / "include/asm/reg.h").read_text()
        constants = re.findall(
            r"^#define\s+(MMCR[0A]_\w+|PVR_POWER5p)\s+\D*?(0x\w+)", registers, re.M
        )
        core = (powerpc / "perf/core-book3s.c").read_text()
        scheduler = re.findall(r"^static int power_check_constraints\(.*?^}\n", core, re.M | re.S)
        parts = {
            # Some are defined again for 32 bits, after the ones that we want.
            "reg-constants.h": "".join(
                f"#define {name} {value}\n" for name, value in dict(reversed(constants)).items()
            ),
            "uapi-perf-event.h": '#include "/usr/include/linux/perf_event.h"\n',
            "perf-event-server.h": (powerpc / "include/asm/perf_event_server.h").read_text(),
            "check-constraints.h": scheduler[0],
        }
        for name, text in parts.items():
            (headers / name).write_text(text)

        glue = self.source / "bench/linux"
        return [
            self.cc(
                f"{path.name}.o",
                "-c",
                "-fno-strict-aliasing",
                f"-I{headers}",
                "-include",
                glue / "kernel.h",
                "-xc",
                path,
            )
            for path in [powerpc / "perf/power5+-pmu.c", glue / "peer.c.in"]
        ]

    def describe(self, name: str, lines: list[str]) -> Path:
        path = self.folder / f"{name}.yaml"
        path.write_text("\n".join(["format: 1", f"pmu: {name}", *lines, ""]))
        return path

    def many_names(self, count: int) -> Path:
        events = [
            f"  SOME_EVENT_NUMBER_{i:06}: {{event: {i}, doc: Counts occurrence number {i}}}"
            for i in range(count)
        ]
        return self.describe(
            f"names_{count}",
            ["fields: {event: 0..23}", "counters: {'GP[0..3]': {}}", "events:", *events],
        )

    def many_counters(self, count: int) -> Path:
        return self.describe(
            f"counters_{count}",
            [
                "fields: {event: 0..7, filter: {bits: 8..15, modifier: true}}",
                f"counters: {{'GP[0..{count - 1}]': {{}}}}",
                "registers: {'FILTER[0..1]': {fields: {value: 0..7}}}",
                "rules:",
                "  wide: {when: event == 1, pair: true}",
                "  filtered:",
                "    when: event == 2",
                "    either: [{'FILTER[0].value': filter}, {'FILTER[1].value': filter}]",
                "events:",
                "  WIDE: {event: 1}",
                "  FILTERED: {event: 2}",
                *(f"  UP_TO_{i}: {{event: {64 + i}, counters: GP0..GP{i}}}" for i in range(count)),
                *(
                    f"  STRADDLES_{i}: {{event: {128 + i}, counters: [GP{4 * i}, GP{4 * i + 3}]}}"
                    for i in range(count // 4)
                ),
            ],
        )
