"""What the tests of this folder share. BUILD_DIR names the build, as for tests/run-cases."""
import json
import os
import random
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("BUILD_DIR", SOURCE / "build")).resolve()
SHIPPED = sorted((SOURCE / "db").glob("*.yaml"))
ON_REQUEST = re.findall(r"^\w+", (SOURCE / "generated/on-request").read_text(), re.M)
BUILT_IN = ["--except", ",".join(ON_REQUEST), *SHIPPED]
WORDS = ("config", "config1", "config2", "config3")
OPERATORS = "or and == != < <= > >= | ^ & << >> + - *".split()

HOSTILE_TEXTS = [
    "\"double\" and 'single' quotes",
    "back\\slash \\n \\\" \\000 \\u0041 and one at the end \\",
    "</script><script>document.title = 'broken'</script>",
    "<!-- <script> --> ]]> <img src=x onerror=\"document.title = 'broken'\"> &amp; </style>",
    "two\nlines\r\n\tand a tab, a bell \a and a separator \u2028 too",
    "Größe, 缓存未命中, промах, أخطاء and \U0001f9ee",
    "*/ ends a comment, /* starts one, and ??/ is a trigraph; %s %n ${x} `y`",
    "@data",
    "Long. " * 7000 + "The end",
]


def processors(*names, more):
    """The files of these processors and of a seeded few `more`, with their uncore's."""
    def processor(path):
        return re.sub(r"_(uncore|cpu_[a-z]+)$", "", path.stem)

    chosen = {*names, *random.Random(1).sample(sorted(set(map(processor, SHIPPED))), more)}
    return [path for path in SHIPPED if processor(path) in chosen]


def run(*command, status=0, **options):
    done = subprocess.run([str(word) for word in command], capture_output=True, encoding="utf-8",
                          **options)
    assert status in (None, done.returncode), f"{command[:6]}: {done.returncode}\n{done.stderr}"
    return done


def evc(*arguments, **options):
    return run(BUILD / "evc/evc", *arguments, **options)


def evq(command, requests, *options):
    """The answer to each request."""
    done = run(BUILD / "evq/evq", *options, "--json", command, "-", status=None,
               input="".join(f"{request}\n" for request in requests))
    answers = [json.loads(line) for line in done.stdout.split("\n")[:-1]]
    assert len(answers) == len(requests), done.stderr
    return answers


def words_of(encoding):
    return [int(encoding.get(word, "0"), 16) for word in WORDS]


def names_of(pmu):
    """Each event and mask of a PMU in the JSON export, with its full name."""
    for event in pmu["events"]:
        yield event["name"], event
        for mask in event["masks"]:
            yield f"{event['name']}.{mask['name']}", mask


def random_expression(chance, depth):
    if depth == 0:
        return chance.choice(["event", "config1", "n", "C", "twice", "7", "0x1f"])
    a, b, c = (f"({random_expression(chance, chance.randrange(depth))})" for _ in range(3))
    return chance.choice([f"{a} if {b} else {c}", f"not {a}", f"~{a}", f"{a} in [1, 0x20]"] +
                         [f"{a} {operator} {b}" for operator in OPERATORS])


def toy(**changes):
    return {"format": 1, "pmu": "toy", "detect": {"pvr": 0x99}, "fields": {"event": "0..15"},
            "counters": {"C[0..1]": {}}, "events": {"ONE": {"event": 1}}, **changes}


def uncore():
    return toy(perf="uncore_ring", scope="die", detect={"machine": 3931},
               fields={"event": "0..15", "umask": "16..23",
                       "filter": {"in": "config3", "bits": "0..7"}},
               registers={"CTL": {"fields": {"mode": 0, "clear": {"bits": 1, "strobe": True}}}},
               events={"BYTES": {"event": 1, "scale": "6.5e-5", "unit": "MiB",
                                 "masks": {"READ": {"umask": 1, "filter": 0x12},
                                           "ODD": {"umask": 2, "unit": "e2"}}}})


def hostile():
    return toy(title=HOSTILE_TEXTS[2], license=HOSTILE_TEXTS[3],
               rules={"odd": {"doc": HOSTILE_TEXTS[3], "require": "event < 100"}},
               events={f"E{i}": {"event": i, "doc": text, "errata": text}
                       for i, text in enumerate(HOSTILE_TEXTS)})


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.scratch = Path(folder.name)

    def describe(self, description):
        """JSON is YAML, once the separator that YAML takes for a line break is escaped."""
        path = self.scratch / f"{description.get('pmu', 'units')}.yaml"
        text = json.dumps(description, ensure_ascii=False).replace("\u2028", "\\u2028")
        path.write_text(text, encoding="utf-8")
        return path

    def emit(self, kind, *arguments):
        self.messages = evc("--emit", kind, "-o", self.scratch / kind, *arguments).stderr
        return self.scratch / kind

    def database(self, *arguments):
        return json.loads((self.emit("json", *arguments) / "events.json").read_bytes())["pmus"]
