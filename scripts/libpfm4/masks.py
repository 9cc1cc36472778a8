"""Works out an event's masks, and how they combine, from libpfm4's answers to each one and pair."""
from functools import reduce
from itertools import combinations
from operator import and_
from typing import Callable, Iterator

from oracle import ATTR, FEATCOMB, UMASK, Answer, ListedEvent
from view import Event, Mask

UNIT_MASK = 0xff00
CONFIG = (1 << 64) - 1


class Trials:
    """The answers for no mask, and for each one and pair of those that are short for no others."""

    def __init__(self, encode: Callable[[str], Answer], listed: ListedEvent, event: Event) -> None:
        self.encode = encode
        self.event = event
        self.masks = {mask.name: mask for mask in event.masks}
        self.plain = [mask.name for mask in event.masks if not mask.equiv]
        self.answers: dict[frozenset[str], Answer] = {}
        self.needed: dict[frozenset[str], str] = {}
        for count in range(3):
            for names in combinations(self.plain, count):
                self.answers[frozenset(names)] = self.ask(*names)
        self.code = listed.code

    def ask(self, *names: str) -> Answer:
        """Gives a modifier too if one is needed, and takes its bits out of the answer."""
        text = ":".join([self.event.name, *names])
        answer = self.encode(text)
        for modifier in self.event.modifiers if answer.error == ATTR else []:
            other = self.encode(f"{text}:{modifier.name}=1")
            if modifier.width > 1 and other.error != ATTR:
                self.needed[frozenset(names)] = modifier.name
                return Answer(other.error, other.bits & ~modifier.bits, other.masks)
        return answer

    def of(self, *names: str) -> Answer:
        return self.answers[frozenset(names)]

    def clash(self, a: str, b: str) -> bool:
        """Where libpfm4 lets one of two masks win, they count as refused."""
        if a == b:
            return False
        both, first, second = self.of(a, b), self.of(a), self.of(b)
        return both.error == FEATCOMB or (
            not both.error and (first.masks, second.masks) == ((a,), (b,))
            and both.bits != first.bits | second.bits)

    def partners(self, name: str) -> list[str]:
        return [other for other in self.plain if not self.of(name, other).error]

    def role(self, name: str) -> tuple[bool, frozenset[str]]:
        """The defaults that a mask gets, or if it needs another, those that will do."""
        alone = self.of(name)
        if alone.error == UMASK:
            return False, frozenset(self.partners(name))
        return True, frozenset(alone.masks) - {name}


def find_groups(trials: Trials) -> list[list[str]]:
    """Masks that behave alike are a group, in which one may still clash with all the others."""
    def fits(group: list[str]) -> bool:
        alone = [a for a in group if all(trials.clash(a, b) for b in group if a != b)]
        outside = [name for name in trials.plain if name not in group]
        return (not any(trials.clash(a, b) for a, b in combinations(group, 2)
                        if a not in alone and b not in alone)
                and len({trials.role(name) for name in group}) == 1
                and len({tuple(trials.clash(a, b) for b in outside) for a in group}) == 1)

    def twins(a: str, b: str) -> bool:
        return roles[a] == roles[b] and clashes[a] - {b} == clashes[b] - {a}

    roles = {name: trials.role(name) for name in trials.plain}
    clashes = {a: {b for b in trials.plain if trials.clash(a, b)} for a in trials.plain}
    groups: list[list[str]] = []
    for name in trials.plain:
        home = next((group for group in groups if twins(name, group[0])), None)
        if home is None:
            groups.append([name])
        else:
            home.append(name)
    while pair := next(((a, b) for a, b in combinations(groups, 2) if fits(a + b)), None):
        pair[0].extend(pair[1])
        groups.remove(pair[1])

    # Defaults are taken in this order, and can make a group that has none needless.
    return sorted(groups, key=lambda group: trials.of().masks != () and not any(
        trials.masks[name].default for name in group) and trials.of(group[0]).error == UMASK)


def set_combining(trials: Trials, groups: list[list[str]]) -> None:
    for number, group in enumerate(groups):
        for name in group:
            mask = trials.masks[name]
            mask.group = number
            mask.alone = len(group) > 1 and all(trials.clash(name, b) for b in group if b != name)
            mask.excludes = {later for later in range(number + 1, len(groups))
                             if trials.clash(name, groups[later][0])}


def set_skips(trials: Trials, groups: list[list[str]]) -> None:
    """A mask skips each group that no answer shows to be wanted beside it."""
    masks = trials.masks
    with_default = {mask.group for mask in masks.values() if mask.default}
    wanted: dict[str, set[int]] = {name: set() for name in trials.plain}
    lacking = {name: {masks[partner].group for partner in trials.partners(name)} or
               set(range(len(groups))) for name in trials.plain if trials.of(name).error == UMASK}

    for given, answer in trials.answers.items():
        added = {masks[name].group for name in answer.masks if name not in given and name in masks}
        if answer.error == UMASK:
            added = {min(lacking[name] - with_default, default=masks[name].group)
                     for name in given if name in lacking}
        for name in given:
            wanted[name] |= added
    for name in trials.plain:
        masks[name].skips = set(range(len(groups))) - wanted[name] - {masks[name].group}
    if not trials.of().error and not trials.of().masks:
        trials.event.skips = set(range(len(groups)))
        for mask in masks.values():
            mask.skips = set()


def with_other_groups(trials: Trials, groups: list[list[str]], name: str) -> Iterator[Answer]:
    """A pair of masks may still get a default, whose bits would seem to be theirs."""
    others = [group for group in groups if name not in group]
    for chosen in combinations(others, 2):
        for end in (0, -1):
            yield trials.ask(name, *(group[end] for group in chosen))


def set_bits(trials: Trials, groups: list[list[str]]) -> None:
    """A mask has the bits that are set whenever it is given."""
    event = trials.event
    taken = {given: answer.bits for given, answer in trials.answers.items() if not answer.error}
    raw = trials.encode(f"{event.name}:0x1")

    event.bits = reduce(and_, taken.values()) if taken else trials.code
    if event.masks:
        event.bits &= CONFIG & (~UNIT_MASK | trials.code) & (-1 if raw.error else raw.bits)
    if need := trials.needed.get(frozenset()):
        event.needs = [need]
    for name in trials.plain:
        mask = trials.masks[name]
        mask.bits = reduce(and_, (bits for given, bits in taken.items() if name in given), -1)
        mask.whole = trials.of(name).masks == (name,)
        if mask.whole:
            mask.bits = trials.of(name).bits
        else:
            mask.bits = reduce(and_, (answer.bits for answer in with_other_groups(
                trials, groups, name) if not answer.error), mask.bits)
        needs = {trials.needed.get(given) for given in taken if name in given}
        mask.needs = [need for need in needs if need and len(needs) == 1 and not event.needs]


def place_short_name(trials: Trials, mask: Mask) -> None:
    """A mask that is short for others counts as itself only as a default."""
    answer = trials.ask(mask.name)
    parts = [trials.masks[name] for name in mask.equiv.split(":") if name in trials.masks]

    for part in parts:
        if part.equiv and part is not mask:
            place_short_name(trials, part)
    mask.whole = not answer.error and len(answer.masks) == len(parts)
    mask.bits = answer.bits if mask.whole else reduce(int.__or__, (p.bits for p in parts), 0)
    if parts:
        mask.group = parts[0].group
        mask.skips = parts[0].skips if mask.default else set()


def work_out_masks(encode: Callable[[str], Answer], listed: ListedEvent, event: Event) -> None:
    # One that clashes with a default changes the other masks' filters, in ways that ORing cannot.
    event.masks = [mask for mask in event.masks
                   if encode(f"{event.name}:{mask.name}").error != FEATCOMB]
    trials = Trials(encode, listed, event)
    groups = find_groups(trials)

    set_combining(trials, groups)
    set_bits(trials, groups)
    for mask in event.masks:
        if mask.equiv:
            place_short_name(trials, mask)
    set_skips(trials, groups)
    for mask in event.masks:
        if mask.equiv and mask.default:
            place_short_name(trials, mask)

    # Of two defaults in one group, libpfm4 may take only the first.
    taken = [mask for mask in event.masks if mask.name in trials.of().masks and mask.default]
    for mask in event.masks:
        if mask not in taken and any(other.group == mask.group for other in taken):
            mask.default = False

    # libpfm4 lists a few masks that it never encodes.
    event.masks = [mask for mask in event.masks if mask.bits >= 0]
    event.raw_mask_in_config1 = encode(f"{event.name}:0x10001").bits >> 64 == 0x10001
