"""Large inputs for evq. Each function writes one of a size, and returns the command to read it."""

import shutil
from pathlib import Path

from workshop import Argument, Workshop

Command = list[Argument]


def put(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f"{text}\n")


def machine(shop: Workshop, boxes: int) -> Command:
    """evq on a Sapphire Rapids with so many memory controllers, each of which lists 20 events."""
    sysfs = shop.folder / "sysfs"
    sources = sysfs / "bus/event_source/devices"
    formats = {"format/event": "config:0-7", "format/umask": "config:8-15"}
    events = {f"events/event_{i}": f"event={i + 1}" for i in range(20)}
    shutil.rmtree(sysfs, ignore_errors=True)
    put(sysfs, {"devices/system/cpu/online": "0-63"})
    put(sources / "cpu", {"type": "4", **formats})
    for box in range(boxes):
        own = {"type": str(100 + box), "cpumask": "0,32"}
        put(sources / f"uncore_imc_{box}", own | formats | events)
    return ["env", f"SYSFS_PATH={sysfs}", "PERF_CPUID=GenuineIntel-6-8F-8", shop.evq]


def raw_events(count: int) -> list[str]:
    """All different, and within what Linux takes as one argument."""
    return [f"r{i // 250 + 1:x}{i % 250 + 1:02x}24" for i in range(count)]


def long_list(shop: Workshop, count: int) -> Command:
    return [*machine(shop, 2), "attr", ",".join(raw_events(count))]


def list_to_split(shop: Workshop, count: int) -> Command:
    return [*long_list(shop, count), "--split"]


def many_boxes(shop: Workshop, count: int) -> Command:
    return [*machine(shop, count), "attr", "{event_1,event_2},UNC_M_CAS_COUNT.RD"]


def with_metrics(shop: Workshop, count: int) -> Command:
    """Each metric has three events, of which there are half as many as metrics."""
    events = count // 2
    formulas = [
        f"(E{i % events} + E{(7 * i + 1) % events}) / E{(13 * i + 2) % events}"
        for i in range(count)
    ]
    lines = ["fields: {event: 0..15}", "counters: {'GP[0..7]': {}}", "events:"]
    lines += [f"  E{i}: {{event: {i}}}" for i in range(events)]
    lines += ["metrics:"]
    lines += [f"  m{i}: {{value: {value}, groups: all}}" for i, value in enumerate(formulas)]
    return [shop.evq, "-d", shop.describe("many_metrics", lines), "-p", "many_metrics"]


def metrics_to_list(shop: Workshop, count: int) -> Command:
    return [*with_metrics(shop, count), "metrics"]


def metrics_to_plan(shop: Workshop, count: int) -> Command:
    return [*with_metrics(shop, count), "plan", "all"]


def perf_output(shop: Workshop, count: int) -> Command:
    """What `perf stat -I 1000 -A -x,` prints for 50 CPUs."""
    path = shop.folder / "counts.txt"
    path.write_text(
        "".join(
            f"{i // 200 + 1}.000,CPU{i % 50},{1000 + i},,"
            f"{['cycles', 'instructions', 'branches', 'branch-misses'][i // 50 % 4]},1000,100.00\n"
            for i in range(count)
        )
    )
    return [shop.evq, "-p", "spr", "eval", "--from", path]


def perf_output_apart(shop: Workshop, count: int) -> Command:
    return [*perf_output(shop, count), "--each"]


def metrics_from_perf(shop: Workshop, count: int) -> Command:
    """The events took turns in groups of eight."""
    path = shop.folder / "counts.txt"
    path.write_text("".join(f"{1000 + i},,E{i},{1000 + i // 8},1.00\n" for i in range(count // 2)))
    return [*with_metrics(shop, count), "eval", "--from", path]


# The work, and its usual size
WORKS = [
    ("Events of a list, to attrs", long_list, 1000),
    ("The same, split into groups that fit", list_to_split, 1000),
    ("Boxes in sysfs, with 20 events each", many_boxes, 200),
    ("Metrics, compiled and listed", metrics_to_list, 400),
    ("Metrics, planned together", metrics_to_plan, 100),
    ("Metrics, worked out from perf's output", metrics_from_perf, 400),
    ("Lines of perf's output, summed", perf_output, 50000),
    ("The same, for each interval and CPU", perf_output_apart, 5000),
]
