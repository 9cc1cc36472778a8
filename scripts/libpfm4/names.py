#!/usr/bin/env python3
"""Writes db/names/ from what the installed libpfm4 answers, and from listings of other builds.

scripts/libpfm4/pmus.yaml says which PMUs get which names. A file that needs a listing which is not
given is left as it is. docs/differences/libpfm4.md has the whole procedure.
"""
import argparse
import copy
import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import yaml  # type: ignore

from listing import Row, read_listings, view_of_listing
from masks import UNIT_MASK
from oracle import Oracle
from probe import probe_pmu
from view import Event, Mask, Modifier, Name, View
from writing import pmu_lines

HERE = Path(__file__).resolve().parent
DB = HERE.parents[1] / "db"
FILES = yaml.safe_load((HERE / "pmus.yaml").read_text())
HEADING = ["# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.",
           "format: 1", "", "libpfm4:"]
Entry = dict[str, Any]


class OwnNames:
    """Asks evq about the database without libpfm4's names."""

    def __init__(self, evq: str, folder: Path) -> None:
        self.command = [evq, "-d", str(shutil.copytree(DB, folder / "db")), "--json"]
        for path in (folder / "db/names").glob("*.yaml"):
            path.write_text("format: 1\n")

    def ask(self, pmu: str, texts: list[str]) -> list[dict[str, Any]]:
        done = subprocess.run([*self.command, "-p", pmu, "encode", "-"], text=True,
                              input="".join(f"{pmu}::{text}\n" for text in texts),
                              stdout=subprocess.PIPE, check=False)
        answers = [json.loads(line) for line in done.stdout.splitlines()]
        if len(answers) != len(texts):
            raise SystemExit(f"evq gave {len(answers)} answers for {len(texts)} names of {pmu}")
        return answers


def settle(view: View, entry: Entry, own: OwnNames) -> None:
    """Where the maker has the same name with another value, that takes the place of libpfm4's."""
    pmu, kept, renamed = entry["of"][0], entry.get("keep", []), entry.get("maker", {})
    names: list[tuple[Event, Name]] = [
        *((event, event) for event in view.events if not event.masks and not event.needs),
        *((event, mask) for event in view.events for mask in event.masks if mask.whole)]
    texts = [event.name + ("" if name is event else f":{name.name}") for event, name in names]
    answers = own.ask(pmu, [renamed.get(text, text) for text in texts])
    changed = set()

    for (event, name), text, answer in zip(names, texts, answers):
        bits = answer["ok"] and int(answer["config"], 16) | int(answer["config1"], 16) << 64
        if not answer["ok"] or bits == name.bits or text in kept or event.name in kept:
            continue
        print(f"{pmu}\t{text}\t{name.bits:#x}\t{bits:#x}")
        if isinstance(name, Mask) and (name.bits ^ bits) & ~UNIT_MASK:
            name.alone = len(event.masks) > 1
        name.bits, name.equiv = bits, ""
        event.bits &= bits
        changed.add(text)

    # The maker's value for a name stands, even where libpfm4 takes it to be short for another.
    for (event, name), answer in zip(names, answers):
        if answer["ok"] and (name.equiv if name is event else
                             f"{event.name}:{name.equiv}") in changed:
            name.equiv = ""


def keep_missing(view: View, entry: Entry, own: OwnNames) -> None:
    answers = own.ask(entry["of"][0], [event.name for event in view.events])
    view.events = [event for event, answer in zip(view.events, answers)
                   if answer.get("error") == "unknown"]


class Writer:
    def __init__(self, listings: dict[str, dict[str, Row]], own: OwnNames) -> None:
        self.oracle = Oracle()
        self.installed = {pmu.name: pmu for pmu in self.oracle.pmus()}
        self.listings = listings
        self.own = own
        self.probed: dict[str, View] = {}

    def probe(self, name: str) -> View:
        if name not in self.probed:
            entry = next(entries[name] for entries in FILES.values() if name in entries)
            self.probed[name] = probe_pmu(
                self.oracle, self.installed.get(name) or self.installed[f"{name}0"],
                entry.get("without", []), self.elder(entry))
        return copy.deepcopy(self.probed[name])

    def elder(self, entry: Entry) -> View:
        if "like" in entry:
            return self.probe(entry["like"])
        modifiers = [Modifier(name, level) for name, level in entry.get("levels", {}).items()]
        return View(modifiers, [Event("", modifiers=modifiers)])

    def identity(self, name: str, entry: Entry) -> Entry:
        pmu = self.installed.get(name) or self.installed.get(f"{name}0")
        found = {"id": pmu.id, "general": pmu.general, "fixed": pmu.fixed} if pmu else {}
        if pmu and pmu.name != name:
            found["boxes"] = sum(other.removeprefix(name).isdigit() for other in self.installed)
        found |= entry
        return {key: found.get(key)
                for key in ("of", "id", "boxes", "general", "fixed", "when", "partial")}

    def view(self, name: str, entry: Entry) -> View:
        if "listed" in entry:
            rows = {text: row for pmu in entry["listed"]
                    for text, row in self.listings[pmu].items()}
            view = view_of_listing(rows, self.elder(entry))
        elif "id" in entry or entry.get("shares"):
            return View()
        else:
            view = self.probe(name)
        (keep_missing if entry.get("partial") else settle)(view, entry, self.own)
        return view

    def write(self, path: Path, entries: dict[str, Entry]) -> None:
        missing = {pmu for entry in entries.values() for pmu in entry.get("listed", [])
                   if pmu not in self.listings}
        if missing:
            print(f"# {path.name} is left, for lack of a listing of {', '.join(sorted(missing))}")
            return
        lines = [line for name, entry in entries.items()
                 for line in pmu_lines(name, self.identity(name, entry), self.view(name, entry))]
        path.write_text("\n".join(HEADING + lines) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evq", default="build/evq/evq", help="the evq to ask")
    parser.add_argument("--only", action="append", metavar="FILE", help="write just this one")
    parser.add_argument("listings", nargs="*", type=Path, help="what list.c printed")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        writer = Writer(read_listings(options.listings), OwnNames(options.evq, Path(folder)))
        for file, entries in FILES.items():
            if not options.only or file in options.only:
                writer.write(DB / f"names/{file}.yaml", entries)


if __name__ == "__main__":
    main()
