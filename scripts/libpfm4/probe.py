"""Builds the view of one PMU from the installed libpfm4's answers."""
from dataclasses import replace
from typing import Callable, Iterator

from masks import CONFIG, work_out_masks
from oracle import Answer, ListedEvent, Oracle, Pmu
from view import Event, Mask, Modifier, View

LEVELS = {"u": "user", "k": "kernel", "h": "hypervisor", "g": "guest"}
Encode = Callable[[str], Answer]


def strings_of(event: ListedEvent) -> Iterator[str]:
    yield event.itself.name
    for mask in event.masks:
        yield f"{event.itself.name}:{mask.name}"


def probe_modifier(encode: Encode, text: str, name: str, needs: str) -> Modifier | None:
    """Finds a modifier's bits on one string, if that takes any value for it."""
    text += f":{needs}=1" if needs else ""
    values = [0, 1, 2, *((1 << width) - 1 for width in range(2, 33))]
    taken = {value: answer.bits for value in values
             if not (answer := encode(f"{text}:{name}={value}")).error}
    most = max(taken, default=0)
    below = encode(f"{text}:{name}={most - 1}")

    if not most or below.error or below.bits == taken[most]:
        return None
    step = below.bits ^ taken[most]
    modifier = Modifier(name, shift=step.bit_length() - 1, width=most.bit_length(),
                        least=min(taken), needs=needs)
    plain = encode(text)
    if plain.error:
        return modifier
    return replace(modifier, sets=taken[most] & ~plain.bits & ~modifier.bits & CONFIG,
                   replaces=bool(plain.bits & modifier.bits))


def find_modifier(encode: Encode, events: list[ListedEvent], name: str) -> Modifier | None:
    if name in LEVELS:
        return Modifier(name, level=LEVELS[name])
    for needs in ("", "c", "t"):
        for event in events:
            if name not in event.modifiers or (needs and needs not in event.modifiers):
                continue
            for text in reversed(list(strings_of(event))):
                if encode(f"{text}:{name}=0").error and encode(f"{text}:{name}=3").error:
                    continue
                modifier = probe_modifier(encode, text, name, needs)
                if modifier and not (name in "eic" and modifier.replaces):
                    return modifier
            if name in "ei" and not event.masks:
                break
    return None


def probe_pmu(oracle: Oracle, pmu: Pmu, without: list[str], like: View) -> View:
    def encode(text: str) -> Answer:
        return oracle.encode(f"{pmu.name}::{text}")

    listing = list(oracle.events(pmu))
    places = {name: place for event in listing for name, (place, _) in event.modifiers.items()}
    lent = {modifier.name: replace(modifier, replaces=False) for modifier in like.modifiers}
    usual = {name: None if name in without
             else find_modifier(encode, listing, name) or lent.get(name) for name in places}
    events: dict[str, Event] = {}

    for listed in listing:
        event = Event(listed.itself.name, equiv=listed.itself.equiv, flags=listed.itself.flags)
        masks = {mask.name.upper(): mask for mask in reversed(listed.masks)}

        # A modifier that an event needs may be in other bits for each event.
        bare_fails = encode(event.name).error and not listed.masks
        event.modifiers = [modifier for name in listed.modifiers if (modifier := (
            bare_fails and find_modifier(encode, [listed], name) or usual[name]))]
        event.masks = [Mask(mask.name, equiv=mask.equiv, flags=mask.flags, default=mask.default)
                       for mask in listed.masks if masks[mask.name.upper()] is mask]
        work_out_masks(encode, listed, event)
        if event.masks or event.needs or not encode(event.name).error:
            events.setdefault(event.name.upper(), event)

    modifiers = dict.fromkeys(modifier for event in events.values() for modifier in event.modifiers)
    return View(sorted(modifiers, key=lambda modifier: places[modifier.name]),
                list(events.values()))
