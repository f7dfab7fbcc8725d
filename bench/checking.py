"""How `check` grows with the number of solutions, and with the size of their outputs."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from bench.measure import Row, agree, takes_at_most

MOST_MIB = 150
FEW_MEMBERS, MANY_MEMBERS = 30, 300
PROBLEM = "1000"
# The peak of the judge's own process, without its children's.
CHECK = """
import json, resource, sys, gridjudge
verdicts = [each.verdict for each in gridjudge.check(sys.argv[1], library=sys.argv[2]).solutions]
unit = 2**20 if sys.platform == "darwin" else 2**10
print(json.dumps([verdicts, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit]))
"""
PRINTS_ROWS = "for _ in range(int(input()){more}):\n    print('1234567 ' * 124 + '1234567{end}')\n"
"""Each row has 1,000 bytes."""


def rows(folder: Path) -> Iterator[Row]:
    yield long_outputs(folder)
    yield many_solutions(folder)


def long_outputs(folder: Path) -> Row:
    reference = PRINTS_ROWS.format(more="", end="")
    problem = {"correct.py": reference, "1.in": "75000\n", "2.in": "74000\n"}
    with_blanks = PRINTS_ROWS.format(more="", end=" ")
    one_row_short = PRINTS_ROWS.format(more=" - 1", end="")
    verdicts, peak, _ = checked(folder, problem, [reference, with_blanks, one_row_short])
    agree(verdicts, ["AC", "AC", "WA"])
    work, target = "Check outputs of 75 MB", f"{MOST_MIB} MiB at most"
    return Row(work, "the peak of its own process", f"{peak:.0f} MiB", target, peak <= MOST_MIB)


def many_solutions(folder: Path) -> Row:
    seconds = []
    for count in FEW_MEMBERS, MANY_MEMBERS:
        solutions = [f"print(2 * int(input()))  # {number}\n" for number in range(count)]
        problem = {"correct.py": solutions[0], "1.in": "21\n"}
        verdicts, _, took = checked(folder, problem, solutions)
        agree(verdicts, ["AC"] * count)
        seconds.append(took)
    few, many = seconds
    measured = f"{many:.1f} s; {FEW_MEMBERS} of them {few:.1f} s"
    return takes_at_most(12, f"Check {MANY_MEMBERS} tiny solutions", measured, many / few)


def checked(
    parent: Path, problem: dict[str, str], solutions: list[str]
) -> tuple[list[str], float, float]:
    """From an empty cache: the verdicts, the peak in MiB, and the seconds."""
    folder = Path(tempfile.mkdtemp(dir=parent))
    files = {f"library/testcase/boj/{PROBLEM}/{name}": text for name, text in problem.items()}
    files |= {f"study/m{at:03}/boj_{PROBLEM}.py": code for at, code in enumerate(solutions)}
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    command = [sys.executable, "-c", CHECK, str(folder / "study"), str(folder / "library")]
    environment = os.environ | {"GRIDJUDGE_CACHE": str(folder / "cache")}
    began = time.perf_counter()
    printed = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout
    verdicts, peak = json.loads(printed)
    return verdicts, peak, time.perf_counter() - began
