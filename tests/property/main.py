"""Holds brute force, the generated C and `evq -d` equal on random PMUs.

Each round is one PMU, and has its own seed.
"""

import argparse
import collections
import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator

from answers import JUDGES, Answer, Question, verdict
from brute import BruteForce
from generate import Generator

ROUNDS_PER_LINK = 25
HANG_SECONDS = 60
MOST_REPORTED = 12
# A run that never saw one of these proves too little.
EXPECTED_OUTCOMES = [
    "encode ok",
    "encode invalid",
    "schedule ok",
    "schedule invalid",
    "schedule conflict",
    "schedule companion",
    "plan ok",
]


class Round:
    def __init__(self, seed: int, folder: Path) -> None:
        self.seed = seed
        self.random = Generator(seed)
        self.brute = BruteForce(self.random.pmu(f"random{seed}"))
        self.file = folder / f"random{seed}.yaml"
        self.file.write_text(json.dumps(self.brute.pmu.describe(), indent=1) + "\n")

    def batches(self) -> Iterator[tuple[str, frozenset[str], list[Question]]]:
        """A command, the counters to reserve, and what to ask."""
        random, brute = self.random, self.brute
        requests = list(
            {each.text: each for each in [random.request(brute) for _ in range(50)]}.values()
        )
        valid = [request for request in requests if brute.alternatives(request)]
        yield "encode", frozenset(), [Question((request,), frozenset()) for request in requests]
        for reserved in frozenset[str](), frozenset(
            random.sample(sorted(brute.everywhere), random.randint(1, 2))
        ):
            sets = [
                random.choices(requests if random.chance(0.05) else valid, k=random.randint(1, 5))
                for _ in range(80)
            ]
            yield "schedule", reserved, [Question(tuple(events), reserved) for events in sets]
            lists = [random.sample(valid, min(len(valid), random.randint(2, 6))) for _ in range(5)]
            yield "plan", reserved, [Question(tuple(events), reserved) for events in lists]

    def failures(
        self, evq: str, compiled_evq: Path, outcomes: collections.Counter[str]
    ) -> Iterator[str]:
        for command, reserved, questions in self.batches():
            options = [
                "-p",
                self.brute.pmu.name,
                *(["--reserve", ",".join(sorted(reserved))] if reserved else []),
            ]
            lines = [
                " ".join(request.text for request in question.requests) for question in questions
            ]
            interpreting = [evq, "-d", str(self.file), *options]
            interpreted, compiled = (
                ask([*program, "--json", command, "-"], lines)
                for program in (interpreting, [str(compiled_evq), *options])
            )
            for question, line, answer, twin in zip(questions, lines, interpreted, compiled):
                outcomes[f"{command} {verdict(answer)}"] += 1
                where = f"seed {self.seed}: {shlex.join(interpreting)} {command} {line}"
                if twin != answer:
                    yield f"{where}\n  evq -d:      {answer}\n  generated C: {twin}"
                for label, got, right in JUDGES[command](self.brute, question, answer):
                    if got != right:
                        yield f"{where}\n  {label}: {got}\n  by brute force: {right}"
                        break


def ask(command: list[str], lines: list[str]) -> list[Answer]:
    done = subprocess.run(
        command, input="\n".join(lines) + "\n", text=True, capture_output=True, timeout=HANG_SECONDS
    )
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    if done.returncode not in (0, 1) or len(answers) != len(lines):
        sys.exit(f"{shlex.join(command)} exited with {done.returncode}:\n{done.stderr}")
    return answers


def run(*command: str | Path) -> None:
    done = subprocess.run(command, text=True, capture_output=True)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stderr}")


def build_evq(options: argparse.Namespace, folder: Path, rounds: list[Round]) -> Path:
    """Links evq with these PMUs in the place of the shipped ones."""
    run(
        options.evc,
        "-w",
        "--no-installed-db",
        "-o",
        folder / "generated",
        *(each.file for each in rounds),
    )
    sources = sorted(folder.glob("generated/*.c"))
    for source in sources:
        run(*shlex.split(options.compile), "-c", source, "-o", source.with_suffix(".o"))
    run(
        *shlex.split(options.link),
        *(source.with_suffix(".o") for source in sources),
        "-o",
        folder / "evq",
    )
    return folder / "evq"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evc", required=True)
    parser.add_argument("--evq", required=True)
    parser.add_argument("--compile", required=True, help="the C compiler and its flags")
    parser.add_argument("--link", required=True, help="the command that links evq, less its PMUs")
    parser.add_argument("--seed", type=int, default=0, help="the first round's seed")
    parser.add_argument("--rounds", type=int, default=ROUNDS_PER_LINK)
    options = parser.parse_args()

    seeds = range(options.seed, options.seed + options.rounds)
    outcomes: collections.Counter[str] = collections.Counter()
    for first in range(0, len(seeds), ROUNDS_PER_LINK):
        folder = Path(tempfile.mkdtemp(prefix="evc-property-"))
        rounds = [Round(seed, folder) for seed in seeds[first:][:ROUNDS_PER_LINK]]
        compiled_evq = build_evq(options, folder, rounds)
        failures = [
            failure
            for each in rounds
            for failure in each.failures(options.evq, compiled_evq, outcomes)
        ]
        if failures:
            print(
                *failures[:MOST_REPORTED],
                f"{len(failures)} failures; the files are kept in {folder}",
                sep="\n",
            )
            return 1
        shutil.rmtree(folder)

    print(
        f"{len(seeds)} PMUs agree:",
        ", ".join(f"{count} {name}" for name, count in sorted(outcomes.items())),
    )
    unseen = [name for name in EXPECTED_OUTCOMES if not outcomes[name]]
    if unseen and len(seeds) >= ROUNDS_PER_LINK:
        print("never seen:", ", ".join(unseen))
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
