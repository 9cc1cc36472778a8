"""Random small PMUs, and random requests for them."""

import itertools
import random

from brute import BruteForce
from expression import without_spare_brackets
from model import (
    DROPPED_BIT,
    FIELDS,
    MODIFIERS,
    Bank,
    Event,
    Fields,
    Pmu,
    Register,
    RegisterField,
    Request,
    Rule,
    Write,
    word,
)

CONFIG_FIELDS = [name for name, (home, _) in FIELDS.items() if home == "config"]
ENCODING = [
    *FIELDS,
    "sel",
    "sel",
    "unit",
    "unit",
    "umask",
    "user",
    "kernel",
    "interrupt",
    "precise",
]
AWKWARD_NUMBERS = [31, 32, 63, 64, 1 << 31, 1 << 32, 1 << 63, (1 << 64) - 1]
MOST_WAYS = 32  # evc takes 64, but brute force would be slow.
READ_SOMEWHERE = ["user", "kernel", "interrupt", "precise", *FIELDS]
STARTS = [None, "0", "256 - period if period else 0", "period + n"]


def compiles(pmu: Pmu, event: Event) -> bool:
    """evc refuses a name that fits nowhere or in too many ways, or indexes outside an array."""
    brute = BruteForce(pmu)
    names = [request for request in brute.named if request.event is event]
    return (
        all(0 < len(brute.placements(name)) <= MOST_WAYS for name in names)
        and not brute.stray_indices
    )


class Generator(random.Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def some(self, items: list[str], fewest: int = 1) -> list[str]:
        return sorted(self.sample(items, self.randint(fewest, len(items))), key=items.index)

    def field_value(self, name: str) -> int:
        return self.getrandbits(len(FIELDS[name][1]))

    def number(self, names: list[str], depth: int = 2) -> str:
        if not depth or self.chance(0.3):
            if self.chance(0.06):
                return self.choice(
                    ["config", "config1", "extra", "period", *map(str, AWKWARD_NUMBERS)]
                )
            return self.choice(names) if self.chance(0.75) else str(self.randrange(4))
        left, right = self.number(names, depth - 1), self.number(names, depth - 1)
        if self.chance(0.7):
            return f"({left} {self.choice('+ - * & | ^ << >>'.split())} {right})"
        condition = self.condition(names, depth - 1)
        return self.choice([f"(~{left})", f"({left} if {condition} else {right})", condition])

    def condition(self, names: list[str], depth: int = 2) -> str:
        if depth and self.chance(0.3):
            left, right = self.condition(names, depth - 1), self.condition(names, depth - 1)
            return self.choice([f"({left} and {right})", f"({left} or {right})", f"(not {left})"])
        subject = self.number(names, depth) if self.chance(0.3) else self.choice(names)
        low = self.randrange(3)
        return self.choice(
            [
                subject,
                f"({subject} & 1)",
                f"({subject} {self.choice('== != < <= > >='.split())} {low + self.randrange(2)})",
                f"({low} <= {subject} < {low + 2})",
                f"({subject} {self.choice(['in', 'not in'])} [{low}, {low + 2}..{low + 4}])",
            ]
        )

    def wiring(self, encoding: list[str], names: list[str], depth: int = 2) -> str:
        """A condition in the forms that evc turns into a set of counters."""
        value, own = self.number(encoding, 1), self.number(["n"], 1)
        if not depth or self.chance(0.5):
            sign = self.choice(["==", "!="])
            forms = [f"n {sign} {value}", f"{value} {sign} {own}", f"({value} >> n) & 1"]
            return f"({self.choice([*forms, self.condition(names, 0)])})"
        left, right = (self.wiring(encoding, names, depth - 1) for _ in range(2))
        choice = f"{left} if {self.condition(encoding, 0)} else {right}"
        return f"({self.choice([f'{left} and {right}', f'not {left}', choice])})"

    def banks(self) -> list[Bank]:
        shapes = {
            "GP": self.choice(
                [[0, 1, 2], [0, 1, 2, 3], [1, 2, 3, 4], [0, 1, 2, 4, 5], [0, 1, 2, 3, 4, 5]]
            )
        }
        if self.chance(0.5):
            shapes["FIXED"] = self.choice([[0, 1], [0, 2], [1, 2, 3]])
        if self.chance(0.25):
            shapes["CYCLE"] = []
        return [
            Bank(
                name,
                shapes[name],
                self.choice([8, 48]),
                0x100 * place,
                self.randint(1, 2),
                self.choice(STARTS),
            )
            for place, name in enumerate(self.sample(list(shapes), len(shapes)), 1)
        ]

    def array(self, pmu: Pmu) -> tuple[list[int], str | None]:
        bank = self.choice([bank for bank in pmu.banks if bank.indices])
        return (
            (bank.indices, bank.name)
            if self.chance(0.6)
            else (self.choice([[0, 1], [0, 1, 2, 3], [0, 1, 3]]), None)
        )

    def register(self, pmu: Pmu, number: int) -> Register:
        indices, bank = self.array(pmu) if self.chance(0.4) else ([], None)
        fields = []
        for name, low in zip("abc", self.sample([0, 21, 43], self.randint(1, 3))):
            width = self.randint(1, 3)
            bits, step = list(range(low, low + width)), width
            elements, source = (
                self.array(pmu) if self.chance(0.1 if indices else 0.4) else ([], None)
            )
            if elements and self.chance(0.3):
                bits, step = [bit + 21 - width for bit in bits], -width
            elif not elements and self.chance(0.2):
                bits[-1] = low + 20
            default = self.getrandbits(width) if self.chance(0.25) else 0
            fields.append(
                RegisterField(name, bits, elements, source, step, default, merge=self.chance(0.15))
            )
        if self.chance(0.15):
            return Register(
                f"R{number}_", indices, bank, 0, fields, virtual=True, always=False, enables=False
            )
        return Register(
            f"R{number}_",
            indices,
            bank,
            0x1000 * (number + 1),
            fields,
            virtual=False,
            always=self.chance(0.3),
            enables=self.chance(0.3),
        )

    def index(self, indices: list[int], bank: str | None, names: list[str]) -> str | None:
        if not indices:
            return None
        if bank and self.chance(0.7):
            return "n"
        return self.choice(
            [
                "unit",
                "unit & 1",
                "sel & 1",
                "n >> 1",
                "n & 1",
                "n ^ 1",
                str(self.choice(indices)),
                without_spare_brackets(f"({self.number(names, 1)} ^ unit) & 1"),
            ]
        )

    def writes(self, pmu: Pmu, names: list[str]) -> list[Write]:
        writes = []
        for _ in range(self.randint(1, 2)):
            register = self.choice(pmu.registers)
            part = self.choice(register.fields)
            largest = (1 << len(part.bits)) - 1
            value = self.choice(
                [
                    str(self.randint(0, largest)),
                    self.choice([*ENCODING, "n"]),
                    *[f"{self.number(names)} & {largest}"] * 3,
                ]
            )
            writes.append(
                Write(
                    register,
                    self.index(register.indices, register.bank, names),
                    part,
                    self.index(part.indices, part.bank, names),
                    without_spare_brackets(value),
                )
            )
        return list({write.target(): write for write in writes}.values())

    def pool(self, pmu: Pmu) -> Rule:
        """Most events need one value in any of some equal registers, of which one may be taken."""
        part = RegisterField("value", [0, 1, 2], [], None, 3, 0, merge=False)
        indices = list(range(self.randint(2, 3)))
        register = Register(
            "POOL", indices, None, 0x9000, [part], virtual=False, always=False, enables=False
        )
        pmu.registers.append(register)
        value = self.choice(["sel & 7", "(sel ^ umask) & 3"])
        return Rule(
            self.choice([None, "sel != 1"]),
            either=[[Write(register, str(index), part, None, value)] for index in indices],
        )

    def rule(self, pmu: Pmu, kind: str) -> Rule:
        encoding = [*ENCODING, "shape"]
        names = [*encoding, "n", "n", "n", "spot", *(bank.name for bank in pmu.banks)]
        when = without_spare_brackets(
            self.condition(encoding if kind in ("either", "needs") else names)
        )
        if kind == "require" and self.chance(0.5):
            wiring = f"{self.wiring(encoding, names)} or {self.wiring(encoding, names)}"
            return Rule(None, require=wiring)
        if kind == "require":
            return Rule(when, require=without_spare_brackets(self.condition(names)))
        if kind == "either":
            return Rule(
                when,
                writes=self.writes(pmu, names) if self.chance(0.2) else [],
                either=[self.writes(pmu, names) for _ in range(self.randint(2, 3))],
            )
        if kind == "pool":
            return self.pool(pmu)
        if kind == "needs":
            return Rule(when, needs=without_spare_brackets(self.condition(encoding)))
        if kind == "pair":
            second = [
                Write(register, "n + 1", part, None, "1")
                for register in pmu.registers
                if register.bank == "GP"
                for part in register.fields
                if not part.indices
            ]
            when = without_spare_brackets(
                f"{self.condition(ENCODING, 0)}{' and GP' if self.chance(0.5) else ''}"
            )
            return Rule(when, writes=second[:1], pair=True)
        writes = self.writes(pmu, names)
        bank = writes[0].register.bank or writes[0].field.bank
        return Rule(
            self.choice([when, bank, bank and without_spare_brackets(f"{bank} and ({when})")]),
            writes=writes,
        )

    def alternatives(self) -> list[list[Fields]]:
        classes = []
        for _ in range(self.randrange(4)):
            changing = self.choice([["sel"], ["sel", "unit"], CONFIG_FIELDS])
            members = [
                {
                    name: self.field_value(name) if name in ("sel", "unit") else 0
                    for name in changing
                }
                for _ in range(self.randint(2, 3))
            ]
            if all(first != second for first, second in itertools.combinations(members, 2)):
                classes.append(members)
        return classes

    def events(self, pmu: Pmu) -> list[Event]:
        def counters() -> list[str]:
            return (
                self.some([counter.name for counter in pmu.counters()]) if self.chance(0.4) else []
            )

        members = [member for members in pmu.alternatives for member in members]
        events: list[Event] = []
        for number in range(12):
            fields = {"sel": self.field_value("sel"), "unit": self.field_value("unit")}
            if self.chance(0.4) and members + events:
                like = self.choice(members + [event.fields for event in events])
                fields |= {name: like[name] for name in fields if name in like}
            # Names that resemble each other agree on `extra`: the other case is left open.
            fields["hidden"] = int((fields["sel"] + fields["unit"]) % 3 == 0)
            fields |= {name: self.field_value(name) for name in MODIFIERS if self.chance(0.2)}
            masks = [
                Event(f"M{value}", {"umask": value}, counters())
                for value in self.sample(range(4), 2)
            ]
            event = Event(
                f"E{number}",
                {name: value for name, value in fields.items() if value or name == "sel"},
                counters(),
                masks if self.chance(0.3) else [],
            )
            if all(event.fields != other.fields for other in events):
                events.append(event)
        return events

    def pmu(self, name: str) -> Pmu:
        while True:
            pmu = Pmu(name, self.banks())
            pmu.registers = [self.register(pmu, number) for number in range(self.randint(2, 4))]
            pmu.lets = {
                "shape": without_spare_brackets(self.number(ENCODING)),
                "spot": without_spare_brackets(f"n ^ {self.number([*ENCODING, 'shape'], 1)}"),
            }
            kinds = ["set"] * self.randint(1, 4)
            kinds += [
                kind
                for kind, odds in [
                    ("require", 0.6),
                    ("either", 0.6),
                    ("either", 0.3),
                    ("pool", 0.3),
                    ("pair", 0.35),
                    ("needs", 0.35),
                    ("needs", 0.1),
                ]
                if self.chance(odds)
            ]
            pmu.rules = [self.rule(pmu, kind) for kind in self.sample(kinds, len(kinds))]
            # Every field and modifier has to be read somewhere.
            pmu.rules.append(Rule(require=" + ".join(READ_SOMEWHERE) + " != period"))
            pmu.alternatives = self.alternatives()
            cells = [
                f"{register.name}.{part.name}"
                for register in pmu.registers
                for part in register.fields
                if not register.indices and not part.indices
            ]
            pmu.values = {
                "size": (
                    without_spare_brackets(self.condition(ENCODING)),
                    without_spare_brackets(self.number(["n", "sel", *cells], 3)),
                )
            }
            pmu.events = self.events(pmu)
            pmu.events = [event for event in pmu.events if compiles(pmu, event)]
            if len(pmu.events) >= 6:
                return pmu

    def request(self, brute: BruteForce) -> Request:
        name = self.choice(brute.named)
        request = Request(name.text, name.event, name.mask)
        if self.chance(0.25):
            code = self.choice(brute.encodings(brute.definition(name)[0]))
            raw = {
                key: self.field_value(key) if self.chance(0.2) else code[key]
                for key in CONFIG_FIELDS
            }
            request = Request(
                f"r{word(raw, 'config') | self.chance(0.2) << DROPPED_BIT:x}", None, raw=raw
            )
        elif name.event and name.mask and self.chance(0.2):
            raw = {"umask": self.randint(1, 3)}
            request = Request(f"{name.event.name}:{raw['umask']:#x}", name.event, raw=raw)
        elif self.chance(0.3):
            request.modifiers = {key: self.field_value(key) for key in self.sample(MODIFIERS, 1)}
            request.text += "".join(f":{key}={value}" for key, value in request.modifiers.items())
        for text, meaning in [
            self.choice([("u", {"kernel": 0}), ("k", {"user": 0})]),
            ("pp", {"precise": 2}),
            ("interrupt", {"interrupt": 1}),
            self.choice([(f"period={period}", {"period": period}) for period in (2, 254, 300)]),
        ]:
            if self.chance(0.1):
                request.text += f":{text}"
                request.standard |= meaning
        if self.chance(0.12):
            request.pinned = self.choice(brute.counters).name
            request.text += f":counter={request.pinned}"
        return request if len(brute.placements(request)) <= MOST_WAYS else self.request(brute)
