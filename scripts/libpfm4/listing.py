"""Builds views from what list.c printed. That has each name's value, and nothing of the rest."""
from dataclasses import dataclass, replace
from functools import reduce
from operator import and_
from pathlib import Path

from masks import CONFIG, UNIT_MASK
from view import Event, Mask, Modifier, View


@dataclass
class Row:
    bits: int
    default: bool


def read_listings(paths: list[Path]) -> dict[str, dict[str, Row]]:
    """Each PMU's names. Of listings that have the same name, the first counts."""
    pmus: dict[str, dict[str, Row]] = {}
    for path in paths:
        for line in path.read_text().splitlines():
            if line and not line.startswith("#"):
                pmu, name, config, config1, *default = line.split("\t")
                pmus.setdefault(pmu, {}).setdefault(
                    name, Row(int(config, 16) | int(config1, 16) << 64, any(default)))
    return pmus


def usual_modifiers(view: View) -> list[Modifier]:
    lists = [event.modifiers for event in view.events]
    return max(lists, key=lists.count, default=[])


def take_after(event: Event, elder: Event | None) -> None:
    """Masks combine only where those of the same names do on the older core."""
    old = {mask.name: mask for mask in elder.masks} if elder else {}
    if elder:
        event.modifiers, event.flags = elder.modifiers, elder.flags
    for index, mask in enumerate(event.masks):
        twin = old.get(mask.name)
        event.masks[index] = replace(
            mask, flags=twin.flags if twin else event.flags,
            alone=len(event.masks) > 1 and not (
                twin and not twin.alone and not twin.equiv and twin.bits == mask.bits))


def view_of_listing(rows: dict[str, Row], like: View) -> View:
    events: dict[str, Event] = {}
    elders = {event.name: event for event in like.events}

    for text, row in rows.items():
        name, _, mask = text.partition(":")
        event = events.setdefault(name, Event(name, row.bits, modifiers=usual_modifiers(like)))
        if mask:
            event.masks.append(Mask(mask, row.bits, default=row.default))
    for event in events.values():
        if event.masks:
            event.bits = reduce(and_, (mask.bits for mask in event.masks)) & CONFIG & ~UNIT_MASK
        if event.masks and event.name in rows and not any(mask.default for mask in event.masks):
            event.bits, event.skips = rows[event.name].bits, {0}
        take_after(event, elders.get(event.name))
    return View(like.modifiers, list(events.values()))
