"""How long a hunt takes: beside the first release, and in Java beside Python."""

import statistics
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from bench.hunting import DEAR, trial
from bench.measure import GRIDJUDGE, Row, agree, medians, ms, output, takes_at_most
from tests import learners

ROOT = Path(__file__).parent.parent
FIRST_RELEASE = "f75aa47"
JAVA_MISTAKES = {
    "first-found": (" || Arrays.compare(cell, best) < 0", ""),
    "eats-equal": ("fish >= size", "fish > size"),
    "meals-not-reset": ("                eaten = 0;\n", ""),
}


def rows(folder: Path) -> Iterator[Row]:
    yield beside_the_first_release(folder)
    yield java(folder)


def name(puzzle: str, solution: Path, mistake: str, command: str = GRIDJUDGE) -> None:
    agree(trial(puzzle, solution, command=command).named, {mistake})


def first_release(folder: Path) -> str:
    """Its command, in an environment of its own."""
    archive, home = folder / "release.tar", folder / "release"
    output(["git", "-C", ROOT, "archive", "--prefix=release/", "-o", archive, FIRST_RELEASE])
    output([sys.executable, "-m", "venv", "--without-pip", home])
    pip = [sys.executable, "-m", "pip", "--python", str(home / "bin/python")]
    subprocess.run([*pip, "install", "-q", archive], check=True, stdout=sys.stderr)
    return str(home / "bin/gridjudge")


def beside_the_first_release(folder: Path) -> Row:
    commands = first_release(folder), GRIDJUDGE
    times = []
    for puzzle, mistakes in learners.MISTAKES.items():
        for mistake in (each for each in mistakes if each not in DEAR):
            solution = learners.write(folder, puzzle, [mistake])
            hunts = [partial(name, puzzle, solution, mistake, command) for command in commands]
            times.append(medians(*hunts, rounds=1))
    before, now = map(statistics.median, zip(*times, strict=True))
    measured = f"median {ms(now)}; the first release {ms(before)}"
    return takes_at_most(0.5, "Hunt and name a mistake, Python", measured, now / before)


def java(folder: Path) -> Row:
    right = (ROOT / "bench/baselines/Main.java").read_text()
    times = []
    for mistake, (old, new) in JAVA_MISTAKES.items():
        in_java = folder / f"{mistake}.java"
        in_java.write_text(right.replace(old, new))
        solutions = learners.write(folder, "shark", [mistake]), in_java
        hunts = [partial(name, "shark", solution, mistake) for solution in solutions]
        times.append(medians(*hunts, rounds=3))
    python, ours = map(statistics.mean, zip(*times, strict=True))
    measured = f"{ms(ours)}; in Python {ms(python)}"
    return takes_at_most(2, "Hunt and name a Shark mistake, Java", measured, ours / python)
