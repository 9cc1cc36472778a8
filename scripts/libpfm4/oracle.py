"""Asks the installed libpfm4 what it lists and what it encodes."""
import ctypes
import os
from dataclasses import dataclass
from typing import Iterator

FEATCOMB, UMASK, ATTR = -5, -6, -8
CORE = 1
_PMU_MAX = 517
_MASK, _FLAG = 1, 2
_USER_AND_KERNEL = 9
_CONTROL_BITS = 0x530000  # The levels, interrupt and enable bits, which perf's config lacks


def _struct(texts: str, *numbers: tuple[str, type]) -> type[ctypes.Structure]:
    fields = [(name, ctypes.c_char_p) for name in texts.split()]
    rest = [(name, kind) for names, kind in numbers for name in names.split()]
    return type("Struct", (ctypes.Structure,), {"_fields_": fields + rest})


_SIZE = ("size", ctypes.c_size_t)
_PmuInfo = _struct("name desc", _SIZE,
                   ("id type events first words general fixed flags", ctypes.c_int))
_EventInfo = _struct("name desc equiv", _SIZE, ("code", ctypes.c_uint64),
                     ("pmu dtype index attrs reserved flags", ctypes.c_int))
_AttrInfo = _struct("name desc equiv", _SIZE, ("code", ctypes.c_uint64),
                    ("type index ctrl flags", ctypes.c_int), ("default", ctypes.c_uint64))
_Request = _struct("", ("codes fstr", ctypes.c_void_p), _SIZE, ("count index", ctypes.c_int))


@dataclass
class Listed:
    """An event or a mask. `flags` are as an event has them."""
    name: str
    equiv: str
    flags: int
    default: bool = False


@dataclass
class ListedEvent:
    itself: Listed
    code: int
    masks: list[Listed]
    modifiers: dict[str, tuple[int, bool]]  # Each one's place among all, and whether it is a flag


@dataclass
class Pmu:
    name: str
    id: int
    type: int
    general: int
    fixed: int
    first: int


@dataclass
class Answer:
    """`bits` has config1 above config. `masks` are those that were taken, defaults included."""
    error: int
    bits: int = 0
    masks: tuple[str, ...] = ()


class Oracle:
    def __init__(self) -> None:
        self.library = ctypes.CDLL("libpfm.so.4")
        self.free = ctypes.CDLL(None).free
        self.free.argtypes = [ctypes.c_void_p]
        os.environ["LIBPFM_ENCODE_INACTIVE"] = "1"
        self.library.pfm_initialize()

    def pmus(self) -> Iterator[Pmu]:
        for number in range(_PMU_MAX):
            info = _PmuInfo()
            if self.library.pfm_get_pmu_info(number, ctypes.byref(info)) == 0:
                yield Pmu(info.name.decode(), number, info.type, info.general, info.fixed,
                          info.first)

    def events(self, pmu: Pmu) -> Iterator[ListedEvent]:
        index = pmu.first
        while index >= 0:
            info = _EventInfo()
            self.library.pfm_get_event_info(index, 0, ctypes.byref(info))
            event = ListedEvent(Listed(info.name.decode(), (info.equiv or b"").decode(),
                                       info.flags), info.code, [], {})
            for number in range(info.attrs):
                attr = _AttrInfo()
                self.library.pfm_get_event_attr_info(index, number, 0, ctypes.byref(attr))
                if attr.type == _MASK:
                    event.masks.append(Listed(attr.name.decode(), (attr.equiv or b"").decode(),
                                              attr.flags >> 1, bool(attr.flags & 1)))
                else:
                    event.modifiers[attr.name.decode()] = attr.code, attr.type == _FLAG
            yield event
            index = self.library.pfm_get_event_next(index)

    def encode(self, text: str) -> Answer:
        codes = (ctypes.c_uint64 * 8)()
        fstr = ctypes.c_char_p()
        request = _Request(ctypes.addressof(codes), ctypes.addressof(fstr), 0, len(codes), 0)
        error = self.library.pfm_get_os_event_encoding(text.encode(), _USER_AND_KERNEL, 0,
                                                       ctypes.byref(request))
        if error:
            return Answer(error)
        parts = (fstr.value or b"").decode().split(":")[3:]
        self.free(fstr)

        # The uncore's second filter register is the upper half of config1.
        config, first, second = (codes[:request.count] + [0, 0])[:3]
        return Answer(0, config & ~_CONTROL_BITS | (first | second << 32) << 64,
                      tuple(part for part in parts if "=" not in part))

    def perf_config(self, text: str) -> int:
        attr = (ctypes.c_uint64 * 8)()
        self.library.pfm_get_perf_event_encoding(text.encode(), _USER_AND_KERNEL, attr, None, None)
        return attr[1]
