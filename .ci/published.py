"""Holds the shipped database to the vendors' own files, with none of the importer's code.

Usage: published.py EVQ PMU-EVENTS INTEL-PERFMON ARM-DATA ARM-TELEMETRY [--list]

Every id must be described, and 99% of each source's events must encode as published. Bit positions
are those of the formats in Linux's sysfs. --list prints each event that differs.
"""
import csv
import json
import re
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterator, Optional

Record = dict[str, Any]
Code = tuple[int, int]  # config and config1

LEAST_SHARE = 0.99
# An event has one code. Where perf and its maker publish two, it is judged in the maker's files.
BY_MAKER = "as the maker publishes it"
UNITS = {"CBO": "uncore_cbox", "SBO": "uncore_sbox", "QPI LL": "uncore_qpi", "UPI LL": "uncore_upi",
         "iMPH-U": "uncore_arb", "L3PMC": "amd_l3", "DFPMC": "amd_df", "UMCPMC": "amd_umc",
         "CPU-M-CF": "", "PAI-CRYPTO": "pai_crypto", "PAI-EXT": "pai_ext", "core": ""}
ROLES = {"": "", "Core": "cpu_core", "Atom": "cpu_atom", "LowPower_Atom": "cpu_lowpower"}
FLAGS = {"EdgeDetect": 18, "AnyThread": 21, "ExtSel": 21, "Invert": 23, "CounterMask": 24,
         "Equal": 36, "PortMask": 36, "RdWrMask": 8, "EnAllSlices": 46, "EnAllCores": 47,
         "SliceId": 48, "ThreadMask": 56, "NodeType": 0, "EventidCode": 16}
# perf's terms, as a word and a bit. Its servers from Haswell to Broadwell are the ones to use them.
TERMS = {"config1": (1, 0), "occ_sel": (0, 14), "filter_opc": (1, 52), "filter_nc": (1, 62),
         "filter_state": (1, 17), "filter_tid": (1, 0), "ch_mask": (0, 36)}


@dataclass
class Event:
    source: str
    model: str
    unit: str
    name: str
    code: Optional[Code]  # None if it is published without one
    kind: str = ""  # Why Linux takes another code, if it does

    @property
    def pmu(self) -> str:
        return f"{self.model}_{self.unit}" if self.unit else self.model


def identifier(text: str) -> str:
    return re.sub(r"\W", "_", text.lower())


def number(record: Record, key: str) -> int:
    text = str(record.get(key, 0)).split(",")[0].strip().lower()
    return int(text, 16 if text.startswith("0x") else 10)


def unit_of(record: Record, core: str) -> str:
    unit = record.get("Unit")
    if unit is None or unit in UNITS:
        return core if unit is None else UNITS[unit]
    own = re.match(r"cpu_|hisi_|imx|ali_|arm_", unit)
    return identifier(unit if own else f"uncore_{unit}")


def amd_bits(model: str, unit: str, event: int, umask: int) -> int:
    high = (event >> 8 & 0xf) << 32 | (event >> 12) << 59
    if unit == "amd_df" and model >= "amdzen4":
        high = (event >> 8) << 32 | (umask >> 8) << 24
    return event & 0xff | (umask & 0xff) << 8 | high


def x86_code(record: Record, model: str, unit: str) -> Code:
    event = number(record, "EventCode")
    umask = number(record, "UMask") | (number(record, "UMaskExt") | number(record, "UMask2")) << 8
    words = [0, number(record, "MSRValue") | number(record, "FILTER_VALUE") << 32]
    if model.startswith("amd"):
        words[0] = amd_bits(model, unit, event, umask)
    else:
        words[0] = event & 0xff | (event >> 8) << 21 | (umask & 0xff) << 8
        words[0] |= umask >> 8 << (32 if unit.startswith("uncore") else 40)
    words[0] |= number(record, "FCMask") << (44 if model in ("skylakex", "cascadelakex") else 48)
    for key, bit in FLAGS.items():
        words[0] |= number(record, key) << bit
    for name, value in re.findall(r"(\w+)=(\w+)", record.get("Filter") or ""):
        word, bit = TERMS[name]
        words[word] |= int(value, 0) << bit
    return words[0], words[1]


def counter_kind(record: Record) -> str:
    if record.get("CounterType") == "FREERUN":
        return "free-running"
    return "fixed counter" if re.match(r"(?i)fixed|3\d$", record.get("Counter", "")) else ""


def map_rows(path: Path) -> list[list[str]]:
    rows = csv.reader(path.read_text().splitlines())
    return [row for row in rows if len(row) > 3 and not re.match("#|Family-model", row[0])]


def intel_events(top: Path) -> Iterator[Event]:
    files = {row[2]: row[6] for row in map_rows(top / "mapfile.csv")
             if re.match("core|hybridcore|uncore", row[3])}
    for file, role in files.items():
        model = identifier(re.split(r"[_.]", Path(file).name)[0])
        core = "cpu_atom" if file.endswith("gracemont_core.json") else ROLES[role]
        for record in json.loads((top / file.lstrip("/")).read_text())["Events"]:
            unit = unit_of(record, core)
            name = re.sub(r":\w+=", ".", record["EventName"])
            hintless = {**record, "Filter": None}
            yield Event("Intel perfmon", model, unit, name, x86_code(hintless, model, unit),
                        counter_kind(record))


def perf_records(folder: Path) -> Iterator[Record]:
    for path in sorted(folder.glob("*.json")):
        records = json.loads(path.read_text())
        yield from records if isinstance(records, list) else []


def perf_events(top: Path) -> Iterator[Event]:
    for map_file in sorted(top.glob("arch/*/mapfile.csv")):
        arch = map_file.parent
        standard = {each.get("EventName", "").lower(): each for each in perf_records(arch)}
        for folder in sorted({row[2] for row in map_rows(map_file)}):
            model = identifier(Path(folder).name)
            for record in perf_records(arch / folder):
                if "ArchStdEvent" in record:
                    record = standard.get(record["ArchStdEvent"].lower(), {})
                if "EventName" not in record:
                    continue
                unit = unit_of(record, "")
                key = "ConfigCode" if "ConfigCode" in record else "EventCode"
                code = (number(record, key), 0)
                yield Event("Linux perf", model, unit, record["EventName"],
                            x86_code(record, model, unit) if arch.name == "x86" else code,
                            counter_kind(record))


def arm_name(record: Record) -> str:
    return str(record.get("name") or record.get("trm_name") or f"EVENT_{record.get('code', 0):02X}")


def arm_cores(data: Path, telemetry: Path) -> Iterator[tuple[str, int, list[Event]]]:
    """Each core's name, MIDR and events."""
    for path in sorted(data.glob("pmu/*.json")):
        core, model = json.loads(path.read_text()), identifier(path.stem)
        if "cpuid" in core:
            cpuid = int(core["cpuid"], 16)
            yield model, cpuid >> 12 << 24 | (cpuid & 0xfff) << 4, [
                Event("Arm PMU data", model, "", arm_name(each),
                      (each["code"], 0) if "code" in each else None) for each in core["events"]]
    for path in sorted(telemetry.glob("*/*.json")):
        core = json.loads(path.read_text())
        product = core["product_configuration"]
        model = identifier(product["product_name"])
        yield model, int(product["implementer"], 16) << 24 | int(product["part_num"], 16) << 4, [
            Event("Arm telemetry", model, "", name, (int(each["code"], 16), 0))
            for name, each in core["events"].items() if "PMU" in each["accesses"]]


def ids_matching(pattern: str) -> list[str]:
    """As evq spells them."""
    regex = re.compile(pattern.replace("[:xdigit:]", "0-9a-fA-F"), re.I)
    first, *rest = pattern.split("-", 2)
    if re.match(r"[A-Za-z]+-", pattern):
        stems = [f"{first}-{rest[0]}-{model:X}" for model in range(256)]
        return [f"{stem}-{step:X}" for stem in stems for step in range(16)
                if regex.fullmatch(stem) or regex.fullmatch(f"{stem}-{step:X}")]
    if first.startswith("^IBM"):
        return [f"machine={machine}" for machine in range(1000, 10000)
                if re.fullmatch(pattern.split(".")[1], str(machine))]
    if len(rest) == 2:
        choice = re.search(r"\[(\w+)\]", rest[0])
        parts = [rest[0].replace(choice[0], each) for each in choice[1]] if choice else [rest[0]]
        return [f"riscv={first}-{part}-{'0x1' if '[' in rest[1] else rest[1]}" for part in parts]
    if len(pattern) == 18 and "[" not in pattern:
        return [f"midr={int(pattern, 16):#x}"]
    return [f"pvr={version:#06x}0100" for version in range(256)
            if regex.fullmatch(f"{version:#06x}0100")]


def ask(evq: str, command: str, lines: list[str], *options: str) -> list[Record]:
    done = subprocess.run([evq, *options, "--json", command, "-"], input="\n".join(lines) + "\n",
                          text=True, stdout=subprocess.PIPE, check=False)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert len(answers) == len(lines), f"evq {command} gave {len(answers)} of {len(lines)} answers"
    return answers


def check_ids(evq: str, rows: list[tuple[str, list[str]]]) -> bool:
    """A row that takes a whole family names no processor, so there a fallback may answer."""
    answers = iter(ask(evq, "detect", [each for _, ids in rows for each in ids]))
    sound = True
    for pattern, ids in rows:
        found = [next(answers) for _ in ids]
        lacking = [each for each, answer in zip(ids, found)
                   if not answer["ok"] or answer["fallback"]]
        is_catch_all = pattern.endswith("-[[:xdigit:]]+") and len(lacking) < len(ids)
        if not ids or (lacking and not (is_catch_all and all(each["ok"] for each in found))):
            print(f"{pattern}: nothing describes {lacking[0] if lacking else 'it'}")
            sound = False
    print(f"{len(rows)} id patterns, {'all' if sound else 'not all'} described")
    return sound


def kind_of(event: Event, got: Optional[Code], makers: set[tuple[str, str, Optional[Code]]]) -> str:
    if event.code is None:
        return "published without a code"
    if got == event.code:
        return "as published"
    if got is None:
        return "absent"
    if event.kind:
        return event.kind
    by_maker = (event.model, event.name.upper(), got) in makers
    return BY_MAKER if event.source == "Linux perf" and by_maker else "corrected"


def encode_all(evq: str, events: list[Event]) -> list[Record]:
    """Linux has some fixed and free-running counters in other units of their processor."""
    answers = ask(evq, "encode", [f"{event.pmu}::{event.name}" for event in events])
    pmus = {event.pmu for event in events}
    for i, event in enumerate(events):
        if not answers[i]["ok"] and event.kind and event.unit.startswith("uncore"):
            hybrid = f"{event.model}_cpu_core"
            core = hybrid if hybrid in pmus else event.model
            answers[i] = ask(evq, "encode", [event.name], "-p", core)[0]
    return answers


def check_events(evq: str, events: list[Event], lists: bool) -> bool:
    answers = encode_all(evq, events)
    makers = {(model, event.name.upper(), event.code) for event in events
              if event.source != "Linux perf" for model in (event.model, event.model + "n")}
    tally: dict[str, Counter[str]] = {}
    for event, answer in zip(events, answers):
        got = (int(answer["config"], 16), int(answer["config1"], 16)) if answer["ok"] else None
        kind = kind_of(event, got, makers)
        tally.setdefault(event.source, Counter())[kind] += 1
        if lists and kind != "as published":
            codes = [" ".join(map(hex, code or ())) or "none" for code in (event.code, got)]
            print(kind, event.source, f"{event.pmu}::{event.name}", *codes, sep="\t")
    shares = []
    for source, kinds in tally.items():
        judged = kinds.total() - kinds[BY_MAKER]
        shares.append(kinds["as published"] / judged)
        print(f"{source}: {shares[-1]:.2%} of {judged} events;",
              ", ".join(f"{count} {kind}" for kind, count in kinds.most_common()))
    return len(shares) == 4 and min(shares) >= LEAST_SHARE


def main() -> int:
    evq = sys.argv[1]
    perf, intel, arm, telemetry = map(Path, sys.argv[2:6])
    cores = list(arm_cores(arm, telemetry))
    # nds32, whose one id is 0x0, has left Linux.
    map_files = [path for path in perf.glob("arch/*/mapfile.csv") if path.parent.name != "nds32"]
    patterns = {row[0] for path in [*map_files, intel / "mapfile.csv"] for row in map_rows(path)}
    rows = [(pattern, ids_matching(pattern)) for pattern in sorted(patterns)]
    rows += [(model, [f"midr={midr | 0xf0000:#x}"]) for model, midr, _ in cores]
    events = [*perf_events(perf), *intel_events(intel), *(e for core in cores for e in core[2])]
    results = [check_ids(evq, rows), check_events(evq, events, "--list" in sys.argv)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
