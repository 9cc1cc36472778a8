"""The meaning of docs/language.md, found by trying everything. It shares nothing with evc."""

import functools
import itertools
from typing import Iterator, NamedTuple, Sequence, TypeVar

from expression import evaluate
from model import (
    FIELDS,
    MODIFIERS,
    RAW_MASK,
    WORDS,
    Counter,
    Fields,
    Pmu,
    Request,
    Write,
    spread,
    word,
)

STANDARD = {"user": 1, "kernel": 1, "period": 0, "interrupt": 0, "precise": 0}

Cell = tuple[str, int | None, str, int | None]  # A register and its index, a field and its index.
Names = dict[str, int | str]
Item = TypeVar("Item")


class Placement(NamedTuple):
    counter: Counter
    taken: frozenset[str]
    exclusive: dict[Cell, int]
    merged: dict[Cell, int]
    starts: list[tuple[Counter, int]]
    names: Names


class Alternative(NamedTuple):
    needs: set[str]
    meets: set[str]
    branches: list[list[Placement]]


class Output(NamedTuple):
    name: str
    address: int
    value: int
    touched: int  # The bits that some rule wrote.


def or_none(items: Sequence[Item]) -> Sequence[Item | None]:
    return items if items else (None,)


def cell_of(write: Write, names: Names) -> Cell | None:
    outer, inner = (
        evaluate(index, names) if index else None
        for index in (write.register_index, write.field_index)
    )
    if outer in or_none(write.register.indices) and inner in or_none(write.field.indices):
        return write.register.name, outer, write.field.name, inner
    return None


def agree(first: dict[Cell, int], second: dict[Cell, int]) -> bool:
    return all(first.get(cell, value) == value for cell, value in second.items())


def place(
    rows: Sequence[list[Placement]], taken: frozenset[str], cells: dict[Cell, int]
) -> list[Placement] | None:
    if not rows:
        return []
    for placement in rows[0]:
        if not placement.taken & taken and agree(cells, placement.exclusive):
            rest = place(rows[1:], taken | placement.taken, cells | placement.exclusive)
            if rest is not None:
                return [placement, *rest]
    return None


class BruteForce:
    def __init__(self, pmu: Pmu) -> None:
        self.pmu = pmu
        self.counters = pmu.counters()
        self.everywhere = {counter.name for counter in self.counters}
        self.stray_indices = 0
        self.by_spelling: dict[str, Request] = {}  # As evq spells the requests so far
        self.alternatives = functools.cache(self.find_alternatives)
        self.solve = functools.cache(self.find_solution)
        self.named = [
            Request(f"{event.name}:{mask.name}" if mask else event.name, event, mask)
            for event in pmu.events
            for mask in or_none(event.masks)
        ]

    def encodings(self, fields: Fields) -> list[Fields]:
        for members in self.pmu.alternatives:
            for member in members:
                if member.items() <= fields.items():
                    return [fields] + [fields | other for other in members if other is not member]
        return [fields]

    def definition(self, request: Request) -> tuple[Fields, set[str]]:
        """The fields and the counter list of a request, before its modifiers."""
        fields = dict.fromkeys(FIELDS, 0) | request.raw
        if not request.event:
            return self.resemble(fields, request.pinned)
        parts = [part for part in (request.mask, request.event) if part]
        for part in parts:
            fields |= part.fields
        of_event = set(request.event.counters or self.everywhere)
        if request.raw and any(
            mask.counters and set(mask.counters) != of_event for mask in request.event.masks
        ):
            return fields, self.resemble(fields, request.pinned)[1]
        return fields, next(
            (set(part.counters) for part in parts if part.counters), self.everywhere
        )

    def resemble(self, fields: Fields, pinned: str | None) -> tuple[Fields, set[str]]:
        for loose in (MODIFIERS, (*MODIFIERS, RAW_MASK)):
            for code in self.encodings(fields):
                alike = []
                for known, counters in map(self.definition, self.named):
                    differing = [
                        name for name in FIELDS if name != "hidden" and known[name] != code[name]
                    ]
                    if set(differing) <= set(loose):
                        alike.append((len(differing), known["hidden"], counters))
                if not alike:
                    continue
                fewest, hidden, _ = min(alike, key=lambda name: name[0])
                if RAW_MASK in loose:
                    bound = set.intersection(*(counters for _, _, counters in alike)) or {
                        pinned or ""
                    }
                else:
                    bound = set.union(
                        *(counters for count, _, counters in alike if count == fewest)
                    )
                return fields | {"hidden": hidden}, bound
        return fields, self.everywhere

    def find_alternatives(self, request: Request) -> list[Alternative]:
        """Every valid placement of a request, in the order of preference."""
        fields, allowed = self.definition(request)
        if any(fields[name] not in (0, value) for name, value in request.modifiers.items()):
            return []
        counters = [
            each
            for each in self.counters
            if each.name in allowed and request.pinned in (None, each.name)
        ]
        found = []
        for code in self.encodings(fields | request.modifiers):
            names: Names = {
                **code,
                **{name: word(code, name) for name in WORDS},
                **STANDARD,
                **request.standard,
                **self.pmu.lets,
            }
            choices = [
                rule.either
                for rule in self.pmu.rules
                if rule.either and evaluate(rule.when or "1", names)
            ]
            rows = [
                [
                    placement
                    for counter in counters
                    if (placement := self.placement(names, branches, counter))
                ]
                for branches in itertools.product(*choices)
            ]
            needs = [(rule.when or "1", rule.needs) for rule in self.pmu.rules if rule.needs]
            if any(rows):
                found.append(
                    Alternative(
                        {need for when, need in needs if evaluate(when, names)},
                        {need for _, need in needs if evaluate(need, names)},
                        [row for row in rows if row],
                    )
                )
        return found

    def placement(
        self, names: Names, branches: Sequence[list[Write]], counter: Counter
    ) -> Placement | None:
        bank = counter.bank
        names = names | {each.name: int(each is bank) for each in self.pmu.banks} | {"n": counter.n}
        rules = [rule for rule in self.pmu.rules if evaluate(rule.when or "1", names)]
        if not all(evaluate(rule.require or "1", names) for rule in rules):
            return None
        writes = [*itertools.chain(*(rule.writes for rule in rules), *branches)]
        cells = [cell for write in writes if (cell := cell_of(write, names))]
        if len(cells) < len(writes):
            self.stray_indices += 1
            return None

        taken = {counter.name}
        if any(rule.pair for rule in rules):
            if counter.n % 2 or counter.n + 1 not in bank.indices:
                return None
            taken.add(f"{bank.name}{counter.n + 1}")

        exclusive: dict[Cell, int] = {}
        merged: dict[Cell, int] = {}
        for cell, write in zip(cells, writes):
            value = evaluate(write.value, names)
            if value >> len(write.field.bits):
                return None
            if write.field.merge:
                merged[cell] = merged.get(cell, 0) | value
            elif exclusive.setdefault(cell, value) != value:
                return None

        start = evaluate(bank.start, names) if bank.start else None
        if start and start >> bank.width:
            return None
        starts = [] if start is None else [(counter, start)]
        return Placement(counter, frozenset(taken), exclusive, merged, starts, names)

    def placements(self, request: Request) -> list[Placement]:
        return [
            each
            for alternative in self.alternatives(request)
            for row in alternative.branches
            for each in row
        ]

    def usable(self, request: Request) -> list[str]:
        used = {placement.counter.name for placement in self.placements(request)}
        return [counter.name for counter in self.counters if counter.name in used]

    def find_solution(
        self, requests: tuple[Request, ...], reserved: frozenset[str], with_needs: bool = True
    ) -> list[Placement] | None:
        if len(requests) + len(reserved) > len(self.counters):
            return None
        for chosen in itertools.product(*map(self.alternatives, requests)):
            unmet = (
                set()
                .union(*(each.needs for each in chosen))
                .difference(*(each.meets for each in chosen))
            )
            if unmet and with_needs:
                continue
            for rows in itertools.product(*(each.branches for each in chosen)):
                if solution := place(rows, reserved, {}):
                    return solution
        return None

    def verdict(self, requests: tuple[Request, ...], reserved: frozenset[str]) -> str:
        if not all(map(self.alternatives, requests)):
            return "invalid"
        if not self.solve(requests, reserved, False):
            return "conflict"
        return "ok" if self.solve(requests, reserved) else "companion"

    def writes(self, solution: list[Placement], reserved: frozenset[str]) -> Iterator[Output]:
        """The registers, in the order of writing."""
        cells = written(solution)
        for register in sorted(self.pmu.registers, key=lambda register: register.enables):
            elements = or_none(register.indices)
            for outer in reversed(elements) if register.enables else elements:
                value = touched = 0
                for part in register.fields:
                    for inner in or_none(part.indices):
                        cell = register.name, outer, part.name, inner
                        value |= spread(cells.get(cell, part.default), part.bits_of(inner))
                        touched |= spread(-(cell in cells), part.bits_of(inner))
                always = register.always and f"{register.bank}{outer}" not in reserved
                if register.virtual or not (touched or always):
                    continue
                name = register.name if outer is None else f"{register.name}{outer}"
                offset = 0 if outer is None else outer - register.indices[0]
                yield Output(name, register.address + offset, value, touched)

    def values(self, solution: list[Placement], placement: Placement) -> dict[str, int]:
        cells = written(solution)
        names = placement.names | {
            f"{register.name}.{part.name}": cells.get(
                (register.name, None, part.name, None), part.default
            )
            for register in self.pmu.registers
            for part in register.fields
        }
        return {
            name: evaluate(value, names)
            for name, (when, value) in self.pmu.values.items()
            if evaluate(when, names)
        }

    def fewest_passes(self, requests: tuple[Request, ...], reserved: frozenset[str]) -> int | None:
        """A pass may take in a named event for each `needs`, and every part of it must run too."""
        most = sum(bool(rule.needs) for rule in self.pmu.rules)
        helpful = [
            each
            for each in self.named
            if most and any(way.meets for way in self.alternatives(each))
        ]

        @functools.cache
        def runs(group: tuple[Request, ...]) -> bool:
            parts = itertools.combinations(group, len(group) - 1) if group[1:] else []
            if not all(map(runs, parts)) or not self.solve(group, reserved, False):
                return False
            return any(
                self.solve(group + companions, reserved)
                for count in range(most + 1)
                for companions in itertools.combinations_with_replacement(helpful, count)
            )

        @functools.cache
        def fewest(left: tuple[Request, ...]) -> int:
            if not left:
                return 0
            groups = (
                (left[0], *others)
                for count in range(len(left))
                for others in itertools.combinations(left[1:], count)
            )
            return min(
                (
                    1 + fewest(tuple(each for each in left if each not in group))
                    for group in groups
                    if runs(group)
                ),
                default=len(requests) + 1,
            )

        return fewest(requests) if fewest(requests) <= len(requests) else None


def written(solution: list[Placement]) -> dict[Cell, int]:
    cells: dict[Cell, int] = {}
    for placement in solution:
        for cell, value in (placement.exclusive | placement.merged).items():
            cells[cell] = cells.get(cell, 0) | value
    return cells
