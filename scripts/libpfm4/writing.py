"""Prints a view as YAML."""
import re
from typing import Any

from listing import usual_modifiers
from masks import CONFIG
from view import Event, Mask, Modifier, Name, View

PRECISE, SAMPLED = 1, 8
SPECULATIVE = ["unknown", "true", "false", "mixed"]


def quoted(text: str) -> str:
    """Quotes what YAML would read as something else than a name."""
    plain = re.fullmatch(r"[A-Za-z_]\w*|\d\w*[G-WYZ]\w*", text)
    return text if plain and text.lower() not in (
        "y", "n", "yes", "no", "on", "off", "true", "false", "null") else f'"{text}"'


def flow(value: Any) -> str:
    """Leaves out the keys that have no value."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {flow(item)}" for key, item in value.items() if item) + "}"
    if isinstance(value, (list, set)):
        items = sorted(value) if isinstance(value, set) else value
        return "[" + ", ".join(map(flow, items)) + "]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def hexadecimal(value: int) -> str:
    return hex(value) if value else ""


def label(view: View, modifier: Modifier) -> str:
    """Modifiers that share a name get a number after it."""
    namesakes = [other for other in view.modifiers if other.name == modifier.name]
    return modifier.name + (str(namesakes.index(modifier)) if len(namesakes) > 1 else "")


def modifier_keys(view: View, modifier: Modifier) -> dict[str, Any]:
    low = modifier.shift % 64
    return {"name": label(view, modifier) != modifier.name and modifier.name,
            "level": modifier.level,
            "in": modifier.shift >= 64 and "config1",
            "bits": modifier.width and (f"{low}..{low + modifier.width - 1}"
                                        if modifier.width > 1 else str(low)),
            "least": modifier.least, "sets": hexadecimal(modifier.sets), "needs": modifier.needs,
            "replaces": modifier.replaces}


def name_keys(view: View, event: Event, name: Name) -> dict[str, Any]:
    bits, flags = (name.bits, 0) if name is event else (name.bits & ~event.bits, event.flags)
    changed = name.flags ^ flags
    return {"config": hexadecimal(bits & CONFIG), "config1": hexadecimal(bits >> 64),
            "equiv": name.equiv and quoted(name.equiv), "skips": name.skips,
            "needs": [label(view, each) for each in event.modifiers if each.name in name.needs],
            "precise": changed & PRECISE and flow(bool(name.flags & PRECISE)),
            "sampled": changed & SAMPLED and flow(bool(name.flags & SAMPLED)),
            "speculative": changed & 6 and SPECULATIVE[name.flags >> 1 & 3]}


def mask_line(view: View, event: Event, mask: Mask) -> str:
    keys = name_keys(view, event, mask) | {"group": mask.group, "default": mask.default,
                                           "alone": mask.alone, "excludes": mask.excludes}
    return f"          {quoted(mask.name)}: {flow(keys)}"


def event_lines(view: View) -> list[str]:
    """Long lists of masks that repeat are written once."""
    usual = usual_modifiers(view)
    lists = ["\n".join(mask_line(view, event, mask) for mask in event.masks)
             for event in view.events]
    lines = []

    for index, (event, masks) in enumerate(zip(view.events, lists)):
        keys = name_keys(view, event, event) | {
            "modifiers": event.modifiers != usual and flow(
                [label(view, modifier) for modifier in event.modifiers]),
            "raw_mask_in": event.raw_mask_in_config1 and "config1"}
        first = lists.index(masks)
        shared = len(event.masks) > 2 and lists.count(masks) > 1
        anchor = view.events[first].name

        if shared and first < index:
            keys["masks"] = f"*{anchor}"
        if not masks or "masks" in keys:
            lines.append(f"      {quoted(event.name)}: {flow(keys)}")
        else:
            lines += [f"      {quoted(event.name)}:",
                      *(f"        {key}: {flow(value)}" for key, value in keys.items() if value),
                      "        masks:" + (f" &{anchor}" if shared else ""), masks]
    return lines


def pmu_lines(name: str, identity: dict[str, Any], view: View) -> list[str]:
    if not view.events:
        return [f"  {name}: {flow(identity)}"]
    lines = [f"  {name}:", *(f"    {key}: {flow(item)}" for key, item in identity.items() if item)]
    if view.modifiers:
        lines.append("    modifiers:")
        lines += [f"      {label(view, each)}: {flow(modifier_keys(view, each))}"
                  for each in view.modifiers]
    if usual := usual_modifiers(view):
        lines.append(f"    usual: {flow([label(view, modifier) for modifier in usual])}")
    return [*lines, "    events:", *event_lines(view)]
