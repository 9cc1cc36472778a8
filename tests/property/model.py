"""A small PMU as plain data, and its description as evc reads it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

WORDS = ("config", "config1", "extra")

# Every random PMU has this encoding: each field's word, and its bits from the lowest up.
FIELDS = {
    "sel": ("config", [0, 1, 32]),
    "unit": ("config", [4, 5]),
    "umask": ("config", [8, 9]),
    "cmask": ("config", [12, 13]),
    "edge": ("config", [63]),
    "filter": ("config1", [2, 3]),
    "hidden": ("extra", [0]),
}
MODIFIERS = ("cmask", "edge", "filter")
RAW_MASK = "umask"
DROPPED_BIT = 20

Fields = dict[str, int]


def spread(value: int, bits: list[int]) -> int:
    return sum((value >> place & 1) << bit for place, bit in enumerate(bits))


def word(fields: Fields, name: str) -> int:
    return sum(
        spread(fields.get(key, 0), bits) for key, (home, bits) in FIELDS.items() if home == name
    )


def runs(numbers: list[int]) -> list[str]:
    """[0, 1, 2, 5] as ["0..2", "5"]."""
    firsts = [number for number in numbers if number - 1 not in numbers]
    lasts = [number for number in numbers if number + 1 not in numbers]
    return [
        f"{first}..{last}" if last > first else str(first) for first, last in zip(firsts, lasts)
    ]


def subscript(indices: list[int], bank: str | None = None) -> str:
    return f"[{bank or ', '.join(runs(indices))}]" if indices else ""


def stated(**keys: Any) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}


@dataclass
class Bank:
    name: str
    indices: list[int]  # Empty for a lone counter.
    width: int
    address: int
    step: int
    start: str | None

    def describe(self) -> dict[str, Any]:
        step = self.step if self.indices else None
        return stated(width=self.width, address=self.address, step=step, start=self.start)


class Counter(NamedTuple):
    name: str
    bank: Bank
    n: int

    def address(self) -> int:
        return self.bank.address + (self.n - min(self.bank.indices, default=0)) * self.bank.step


@dataclass
class RegisterField:
    name: str
    bits: list[int]  # Of the first element.
    indices: list[int]
    bank: str | None  # The bank that the indices come from.
    step: int
    default: int
    merge: bool

    def bits_of(self, index: int | None) -> list[int]:
        return [
            bit + (0 if index is None else (index - self.indices[0]) * self.step)
            for bit in self.bits
        ]

    def describe(self) -> dict[str, Any]:
        bits = runs(self.bits)
        return stated(
            bits=bits if bits[1:] else bits[0],
            step=self.indices and self.step,
            default=self.default,
            merge=self.merge and "or",
        )


@dataclass
class Register:
    name: str
    indices: list[int]
    bank: str | None
    address: int
    fields: list[RegisterField]
    virtual: bool
    always: bool
    enables: bool

    def describe(self) -> dict[str, Any]:
        fields = {
            part.name + subscript(part.indices, part.bank): part.describe() for part in self.fields
        }
        return stated(
            address=self.address,
            virtual=self.virtual,
            always=self.always,
            enables=self.enables,
            fields=fields,
        )


@dataclass
class Write:
    register: Register
    register_index: str | None
    field: RegisterField
    field_index: str | None
    value: str

    def target(self) -> str:
        parts = (self.register.name, self.register_index), (self.field.name, self.field_index)
        return ".".join(f"{name}[{index}]" if index else name for name, index in parts)


@dataclass
class Rule:
    when: str | None = None
    require: str | None = None
    writes: list[Write] = field(default_factory=list)
    either: list[list[Write]] = field(default_factory=list)
    pair: bool = False
    needs: str | None = None

    def describe(self) -> dict[str, Any]:
        writes, *either = (
            {write.target(): write.value for write in part} for part in [self.writes, *self.either]
        )
        return stated(
            doc="A random rule",
            when=self.when,
            require=self.require,
            set=writes,
            either=either,
            pair=self.pair,
            needs=self.needs,
        )


@dataclass
class Event:
    """An event, or a mask of one."""

    name: str
    fields: Fields
    counters: list[str]
    masks: list["Event"] = field(default_factory=list)

    def describe(self) -> dict[str, Any]:
        masks = {mask.name: mask.describe() for mask in self.masks}
        return self.fields | stated(doc="A random event", counters=self.counters, masks=masks)


@dataclass
class Pmu:
    name: str
    banks: list[Bank]
    registers: list[Register] = field(default_factory=list)
    lets: dict[str, str] = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)
    alternatives: list[list[Fields]] = field(
        default_factory=list
    )  # A member with all of config's fields is a code.
    events: list[Event] = field(default_factory=list)
    values: dict[str, tuple[str, str]] = field(default_factory=dict)  # When, and what.

    def counters(self) -> list[Counter]:
        return [
            Counter(f"{bank.name}{n}" if bank.indices else bank.name, bank, n)
            for bank in self.banks
            for n in bank.indices or [0]
        ]

    def describe(self) -> dict[str, Any]:
        fields = {
            name: stated(bits=runs(bits), modifier=name in MODIFIERS, raw_mask=name == RAW_MASK)
            | {"in": home}
            for name, (home, bits) in FIELDS.items()
        }
        return stated(
            format=1,
            pmu=self.name,
            title="A random PMU",
            supports=["user", "kernel", "period", "interrupt", "precise"],
            fields=fields | {"ignored": {"bits": DROPPED_BIT, "drop": True}},
            counters={bank.name + subscript(bank.indices): bank.describe() for bank in self.banks},
            registers={
                each.name + subscript(each.indices, each.bank): each.describe()
                for each in self.registers
            },
            let=self.lets,
            rules={f"rule{number}": rule.describe() for number, rule in enumerate(self.rules)},
            alternatives=[
                [word(member, "config") if "edge" in member else member for member in members]
                for members in self.alternatives
            ],
            events={event.name: event.describe() for event in self.events},
            values={
                name: {"when": when, "value": value} for name, (when, value) in self.values.items()
            },
        )


@dataclass(eq=False)
class Request:
    """An event string, and the parts that it was spelled from."""

    text: str
    event: Event | None  # None for a raw code.
    mask: Event | None = None
    raw: Fields = field(default_factory=dict)
    modifiers: Fields = field(default_factory=dict)
    standard: Fields = field(default_factory=dict)
    pinned: str | None = None
