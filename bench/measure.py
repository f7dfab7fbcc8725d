"""Clocks and scales."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

GRIDJUDGE = str(Path(sys.executable).with_name("gridjudge"))
Command = Sequence[str | Path]

# A child inherits its parent's peak, so a small interpreter stands between.
_WEIGH = """
import os, sys
pid = os.fork() or os.execv(sys.argv[1], sys.argv[1:])
print(os.wait4(pid, 0)[2].ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
"""


class Row(NamedTuple):
    work: str
    measured: str
    result: str
    target: str = ""
    met: bool | None = None


def takes_at_most(most: float, work: str, measured: str, ratio: float) -> Row:
    return Row(work, measured, f"{ratio:.2f}× the time", f"{most}× at most", ratio <= most)


def is_faster(least: float, work: str, measured: str, ratio: float) -> Row:
    figure = f"{ratio:.0f}" if ratio >= 100 else f"{ratio:.1f}"
    return Row(work, measured, f"{figure}× faster", f"{least}× or more", ratio >= least)


def medians(*works: Callable[[], object], rounds: int = 7) -> list[float]:
    """The median seconds of each piece of work. They take turns, so noise falls on all alike."""
    times: list[list[float]] = [[] for _ in works]
    for _ in range(rounds):
        for work, samples in zip(works, times, strict=True):
            start = time.perf_counter()
            work()
            samples.append(time.perf_counter() - start)
    return [statistics.median(samples) for samples in times]


def output(command: Command, stdin: Path | str = os.devnull) -> str:
    with open(stdin, "rb") as source:
        done = subprocess.run(command, stdin=source, capture_output=True, text=True, check=True)
    return done.stdout


def peak_mib(command: Command, stdin: Path, piped: bool = False) -> float:
    weigh = [sys.executable, "-S", "-c", _WEIGH, *command]
    return float(
        output(["sh", "-c", 'cat | "$@"', "sh", *weigh] if piped else weigh, stdin).split()[-1]
    )


def baseline(name: str, folder: Path) -> Path:
    source = Path(__file__).with_name("baselines") / f"{name}.cpp"
    output(["c++", "-O2", "-std=c++17", source, "-o", folder / name])
    return folder / name


def agree(*answers: object) -> None:
    if any(answer != answers[0] for answer in answers):
        sys.exit(f"the answers differ: {answers}")


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{0 if seconds >= 0.1 else 1}f} ms"
