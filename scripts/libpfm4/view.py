"""A PMU as the key `libpfm4` of a description has it. Bits have config1 above config."""
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Modifier:
    name: str
    level: str = ""
    shift: int = 0
    width: int = 0
    least: int = 0
    sets: int = 0
    needs: str = ""
    replaces: bool = False

    @property
    def bits(self) -> int:
        return ((1 << self.width) - 1) << self.shift


@dataclass
class Name:
    """An event or a mask. A mask's bits include its event's."""
    name: str
    bits: int = 0
    equiv: str = ""
    flags: int = 0
    needs: list[str] = field(default_factory=list)
    skips: set[int] = field(default_factory=set)


@dataclass
class Mask(Name):
    group: int = 0
    default: bool = False
    alone: bool = False
    excludes: set[int] = field(default_factory=set)
    whole: bool = True  # It encodes with no other mask beside it


@dataclass
class Event(Name):
    modifiers: list[Modifier] = field(default_factory=list)
    masks: list[Mask] = field(default_factory=list)
    raw_mask_in_config1: bool = False


@dataclass
class View:
    modifiers: list[Modifier] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
