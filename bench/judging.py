"""What `judge` adds to the cost of running a solution."""

import json
import os
import shutil
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from bench.measure import GRIDJUDGE, Command, Row, agree, baseline, medians, ms, output

ROOT = Path(__file__).parent.parent
LOOP = 'for case in "$0"/*.in; do "$@" < "$case" > /dev/null 2>&1; done'


def rows(folder: Path) -> Iterator[Row]:
    cases = folder / "cases"
    output(
        [GRIDJUDGE, "gen", "shark", "--seed", "1", "--size", "5", "--count", "200", "--out", cases]
    )
    python, cpp = ROOT / "examples/solutions/heap.py", ROOT / "bench/baselines/shark.cpp"
    starts: dict[Path, Command] = {
        python: [sys.executable, python],
        cpp: [baseline("shark", folder)],
    }
    for source, start in starts.items():
        options = ["--rank", "none", "--jobs", "1", "--sandbox", "on", "--json"]
        judge = [GRIDJUDGE, "judge", "shark", source, "--cases", cases, *options]
        agree(json.loads(output(judge))["solutions"][0]["passed"], 200)
        loop, ours = medians(
            partial(output, ["sh", "-c", LOOP, cases, *start]), partial(output, judge), rounds=5
        )
        measured = f"{ms(ours)}; shell loop {ms(loop)}"
        if oj := shutil.which("oj"):
            measured += f"; `oj test` {ms(time_oj(oj, start, cases, folder))}"
        if source == python:
            ratio = loop / ours
            yield Row(
                "Judge 200 cases, Python",
                measured,
                f"{ratio:.1f}× faster",
                "4× or more",
                ratio >= 4,
            )
        else:
            ratio = ours / loop
            yield Row(
                "Judge 200 cases, C++", measured, f"{ratio:.1f}× the time", "3× at most", ratio <= 3
            )


def scaling_rows(folder: Path) -> Iterator[Row]:
    """Every solution differs, and the cache starts empty, so each is built and run."""
    problem = folder / "double"
    problem.mkdir()
    (problem / "1.in").write_text("21\n")
    (problem / "1.out").write_text("42\n")
    seconds = {}
    for count in 200, 2000:
        group = folder / f"group-{count}"
        group.mkdir()
        for number in range(count):
            (group / f"{number}.py").write_text(f"print(2 * int(input()))  # {number} of {count}")
        began = time.perf_counter()
        printed = output([GRIDJUDGE, "judge", problem, group, "--rank", "none", "--json"])
        seconds[count] = time.perf_counter() - began
        agree([each["verdict"] for each in json.loads(printed)["solutions"]], ["AC"] * count)
    ratio = seconds[2000] / seconds[200]
    measured = f"{seconds[2000]:.0f} s; 200 of them {seconds[200]:.1f} s"
    yield Row(
        "Judge 2,000 tiny solutions", measured, f"{ratio:.1f}× the time", "12× at most", ratio <= 12
    )


def time_oj(oj: str, start: Command, cases: Path, folder: Path) -> float:
    # A fresh record of the latest versions keeps its update check off the network.
    record = folder / "oj/online-judge-tools/pypi.json"
    record.parent.mkdir(parents=True, exist_ok=True)
    latest = {"time": int(time.time()), "version": "0"}
    record.write_text(json.dumps({"online-judge-tools": latest, "online-judge-api-client": latest}))
    os.environ["XDG_CACHE_HOME"] = str(folder / "oj")
    command = [oj, "test", "--directory", cases, "--command", " ".join(map(str, start))]
    return medians(partial(output, command), rounds=3)[0]
