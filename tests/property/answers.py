"""Judges evq's answers. Each judge yields a label, evq's value and the right one, in turn."""

from typing import Any, Iterator, NamedTuple

from brute import BruteForce
from model import FIELDS, Request

Answer = dict[str, Any]
Comparisons = Iterator[tuple[str, object, object]]


class Question(NamedTuple):
    requests: tuple[Request, ...]
    reserved: frozenset[str]


def verdict(answer: Answer) -> str:
    return "ok" if answer["ok"] else str(answer["error"])


def judge_encode(brute: BruteForce, question: Question, answer: Answer) -> Comparisons:
    usable = brute.usable(question.requests[0])
    yield "verdict", verdict(answer), "ok" if usable else "invalid"
    if usable:
        yield "usable counters", answer["counters"], usable
        spelling = answer["event"].removeprefix(f"{brute.pmu.name}::")
        brute.by_spelling[spelling] = question.requests[0]


def judge_culprits(brute: BruteForce, question: Question, answer: Answer) -> Comparisons:
    def fit(positions: list[int]) -> bool:
        return not positions or bool(
            brute.solve(tuple(question.requests[at] for at in positions), question.reserved, False)
        )

    culprits = answer["culprits"]
    yield "the culprits fit", fit(culprits), False
    yield "needless culprits", [
        at for at in culprits if not fit([other for other in culprits if other != at])
    ], []
    yield "a resource is named", bool(answer["resources"]), True


def judge_schedule(brute: BruteForce, question: Question, answer: Answer) -> Comparisons:
    yield "verdict", verdict(answer), brute.verdict(*question)
    if verdict(answer) == "conflict":
        yield from judge_culprits(brute, question, answer)
    solution = answer["ok"] and brute.solve(*question)
    if not solution:
        return

    events = answer["events"]
    yield "configs", [int(event["config"], 16) for event in events], [
        each.names["config"] for each in solution
    ]
    yield "counters", [event["counter"] for event in events], [
        each.counter.name for each in solution
    ]
    yield (
        "values",
        [{name: int(value, 16) for name, value in event["values"].items()} for event in events],
        [brute.values(solution, each) for each in solution],
    )

    writes = [
        (each["name"], int(each["address"], 16), int(each["value"], 16))
        for each in answer["registers"]
    ]
    starts = [
        (counter.name, counter.address(), start)
        for each in solution
        for counter, start in each.starts
    ]
    count = len(starts)
    yield "start values", sorted(writes[:count]), sorted(starts)

    # Beside a reserved counter, evq's mask may leave out any bits that no rule wrote.
    masks = {
        each["name"]: int(each["mask"], 16) for each in answer["registers"] if question.reserved
    }
    right = [
        (name, address, value & (masks.get(name, -1) | touched))
        for name, address, value, touched in brute.writes(solution, question.reserved)
    ]
    yield "registers", writes[count:], right


def raw_request(text: str) -> Request:
    """A companion that the planner made up, from its canonical string."""
    config, *parts = text.split(":")
    values = {key: int(value, 0) for key, value in (part.split("=") for part in parts)}
    words = {"config": int(config, 0), **values}
    raw = {
        key: sum((words.get(home, 0) >> bit & 1) << place for place, bit in enumerate(bits))
        for key, (home, bits) in FIELDS.items()
    }
    standard = {}
    if "u" in values or "k" in values:
        standard = {"user": values.get("u", 0), "kernel": values.get("k", 0)}
    return Request(text, None, raw=raw, standard=standard)


def judge_plan(brute: BruteForce, question: Question, answer: Answer) -> Comparisons:
    # With `needs`, brute force's count is only a ceiling: it knows plain names as companions, not
    # the list's own events. Nor does it bind where a companion takes on a privilege filter.
    fewest = brute.fewest_passes(*question)
    count = len(answer["passes"]) if answer["ok"] else None
    filtered = any(each.standard.keys() & {"user", "kernel"} for each in question.requests)
    if not any(rule.needs for rule in brute.pmu.rules):
        yield "passes", (count, answer.get("optimal", True)), (fewest, True)
    elif fewest and not filtered:
        yield "passes", count, min(count or fewest, fewest)
    if not answer["ok"]:
        return

    known = {request.text: request for request in (*brute.named, *question.requests)}
    for name in brute.named:
        known[f"{name.text}:u=1"] = Request(
            name.text, name.event, name.mask, standard={"kernel": 0}
        )
        known[f"{name.text}:k=1"] = Request(name.text, name.event, name.mask, standard={"user": 0})
    # A companion may be one of the list's own events, in evq's spelling.
    known = brute.by_spelling | known
    spelt = [
        [text.removeprefix(f"{brute.pmu.name}::") for text in texts] for texts in answer["passes"]
    ]
    passes = [tuple(known.get(text) or raw_request(text) for text in texts) for texts in spelt]
    yield "left out", [
        each.text for each in question.requests if not any(each in group for group in passes)
    ], []
    yield "the passes fit", [brute.verdict(group, question.reserved) for group in passes], [
        "ok"
    ] * len(passes)


JUDGES = {"encode": judge_encode, "schedule": judge_schedule, "plan": judge_plan}
