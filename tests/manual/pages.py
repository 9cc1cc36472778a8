"""Runs every example of the README and the manual.

The words after a block's ``` say how:

  console     Each line that starts with "$ " is run, and the other lines are what it prints.
  sh          The lines are run, and must succeed.
  yaml        It must compile. One without `format` is laid over toy.yaml, or over the file of on=.
  fails       The commands must fail.
  file=NAME   It is all of this file in the page's folder, or is written there for later commands.
  from=PATH   It is a part of this file, which other tests build.
  by=PATH     It needs what only that test has, which runs such commands.
  vendors     It needs the vendors' trees, and is skipped unless --vendors is given.

A page's commands share one folder, and see the mock machine of shell.sh.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parent.parent
BLOCK = re.compile(r"^```(.*)\n((?:.*\n)*?)```$", re.M)
FOLDERS = {
    "docs/tutorial.md": "examples/tutorial",
    "docs/metrics.md": "examples/metrics",
    "examples/overlay/README.md": "examples/overlay",
}


class Fault(Exception):
    pass


@dataclass
class Page:
    folder: Path
    has_vendors: bool

    def run(self, commands, fails=False):
        done = subprocess.run(
            ["sh", "-ec", f'. "{HERE}/shell.sh"\n{commands}'],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        if bool(done.returncode) != fails:
            raise Fault(f"status {done.returncode} from {commands}\n{done.stdout}")
        return done.stdout

    def compile(self, text, base):
        if not re.search("^format:", text, re.M):
            name = "" if text.startswith("variants:") else "pmu: example\n"
            text = f"format: 1\n{name}include: {base}\n{text}"
        (self.folder / "example.yaml").write_text(text)
        self.run("evc --check example.yaml")

    def check(self, words, text):
        """Returns what the block should hold."""
        kind, *rest = words or [""]
        options = dict(word.partition("=")[::2] for word in rest)
        if "by" in options:
            if not (SOURCE / options["by"]).exists() and (SOURCE / ".ci").exists():
                raise Fault(f"there is no test {options['by']}")
        elif "vendors" in options and not self.has_vendors:
            pass
        elif "from" in options:
            if f"\n{text}" not in "\n" + (SOURCE / options["from"]).read_text():
                raise Fault(f"this is not in {options['from']}")
        elif "file" in options:
            path = self.folder / options["file"]
            if not path.exists():
                path.write_text(text)
            return path.read_text()
        elif kind == "console":
            commands = re.findall(r"^\$ (.*)", text, re.M)
            return "".join(f"$ {each}\n{self.run(each, 'fails' in options)}" for each in commands)
        elif kind == "sh":
            self.run(text)
        elif kind == "yaml":
            self.compile(text, options.get("on", "toy.yaml"))
        elif kind or re.search(r"^\$ ", text, re.M):
            raise Fault("nothing runs this example")
        return text


def check_page(path, folder, arguments):
    """Returns whether each block is right."""
    name = str(path.relative_to(SOURCE))
    shutil.copytree(SOURCE / FOLDERS.get(name, HERE / "files"), folder, copy_function=shutil.copy)
    subprocess.run(["chmod", "-R", "u+w", folder], check=True)
    links = {"db": SOURCE / "db", "examples": SOURCE / "examples", "build": os.environ["BUILD_DIR"]}
    for link, target in [*links.items(), *zip(["linux", "perfmon"], arguments.vendors or [])]:
        (folder / link).symlink_to(Path(target).resolve())
    page = Page(folder, bool(arguments.vendors))
    page.run("make_surroundings")
    text = path.read_text()
    results = []

    def checked(block):
        try:
            found = page.check(block[1].split(), block[2])
            if found != block[2] and not arguments.refresh:
                raise Fault(f"this should be\n{found}")
            results.append(True)
            return f"```{block[1]}\n{found}```"
        except Fault as fault:
            print(f"{name}:{text.count(chr(10), 0, block.start()) + 1}: {fault}")
            results.append(False)
            return block[0]

    refreshed = BLOCK.sub(checked, text)
    if refreshed != text:
        path.write_text(refreshed)
    return results


def main():
    parser = argparse.ArgumentParser(description="Runs the examples of the manual.")
    parser.add_argument("--refresh", action="store_true", help="rewrite what commands print")
    parser.add_argument("--vendors", nargs=2, metavar=("LINUX", "PERFMON"))
    parser.add_argument("pages", nargs="*", type=Path)
    arguments = parser.parse_args()
    pages = [page.resolve() for page in arguments.pages] or [
        SOURCE / "README.md",
        *sorted(SOURCE.glob("docs/**/*.md")),
        *sorted(SOURCE.glob("examples/*/README.md")),
    ]
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(
            SCRATCH=scratch,
            SOURCE_DIR=str(SOURCE),
            BUILD_DIR=str(Path(os.environ.get("BUILD_DIR", SOURCE / "build")).resolve()),
        )
        subprocess.run(["sh", "-ec", f'. "{HERE}/shell.sh"; make_machine'], check=True)
        for number, page in enumerate(pages):
            results += check_page(page, Path(scratch, str(number)), arguments)
    print(f"examples: {results.count(True)} passed, {results.count(False)} failed")
    return not results or not all(results)


if __name__ == "__main__":
    sys.exit(main())
