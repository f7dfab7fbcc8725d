"""What `judge` adds to the cost of running a solution."""

import json
import os
import shutil
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from bench.measure import (
    GRIDJUDGE,
    Command,
    Row,
    agree,
    baseline,
    is_faster,
    medians,
    ms,
    output,
    takes_at_most,
)

ROOT = Path(__file__).parent.parent
LEAST_SPEED_UP = {"Java": 8, "Python": 4, "JavaScript": 4}
LOOP = 'for case in "$0"/*.in; do "$@" < "$case" > /dev/null 2>&1; done'


def rows(folder: Path) -> Iterator[Row]:
    python, java = ROOT / "examples/solutions/heap.py", ROOT / "bench/baselines/Main.java"
    javascript = ROOT / "bench/baselines/shark.js"
    output(["javac", "-d", folder, java])
    starts: dict[str, tuple[Path, Command]] = {
        "Java": (java, ["java", "-cp", folder, "Main"]),
        "Python": (python, [sys.executable, python]),
        "JavaScript": (javascript, ["node", javascript]),
    }
    for language, (source, start) in starts.items():
        measured, ratio = beside_a_loop(folder, 200, source, start)
        yield is_faster(
            LEAST_SPEED_UP[language], f"Judge 200 cases, {language}", measured, 1 / ratio
        )
    cpp = ROOT / "bench/baselines/shark.cpp"
    built = [baseline("shark", folder)]
    measured, ratio = beside_a_loop(folder, 1000, cpp, built)
    yield takes_at_most(1, "Judge 1,000 cases, C++", measured, ratio)
    measured, ratio = beside_a_loop(folder, 1000, cpp, built, jobs=2)
    yield takes_at_most(1, "The same with two jobs", measured, ratio)


def beside_a_loop(
    folder: Path, count: int, source: Path, start: Command, jobs: int = 1
) -> tuple[str, float]:
    """The figures in words, and our time as a share of the loop's."""
    cases = folder / f"cases-{count}"
    if not cases.exists():
        sizes = ["--size", "5", "--count", str(count)]
        output([GRIDJUDGE, "gen", "shark", "--seed", "1", *sizes, "--out", cases])
    options = ["--rank", "none", "--jobs", str(jobs), "--sandbox", "on", "--json"]
    judge = [GRIDJUDGE, "judge", "shark", source, "--cases", cases, *options]
    agree(json.loads(output(judge))["solutions"][0]["passed"], count)
    in_a_loop = partial(output, ["sh", "-c", LOOP, cases, *start])
    loop, ours = medians(in_a_loop, partial(output, judge), rounds=3)
    measured = f"{ms(ours)}; shell loop {ms(loop)}"
    if oj := shutil.which("oj"):
        measured += f"; `oj test` {ms(time_oj(oj, start, cases, folder))}"
    return measured, ours / loop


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
    yield takes_at_most(12, "Judge 2,000 tiny solutions", measured, ratio)


def time_oj(oj: str, start: Command, cases: Path, folder: Path) -> float:
    # A fresh record of the latest versions keeps its update check off the network.
    record = folder / "oj/online-judge-tools/pypi.json"
    record.parent.mkdir(parents=True, exist_ok=True)
    latest = {"time": int(time.time()), "version": "0"}
    record.write_text(json.dumps({"online-judge-tools": latest, "online-judge-api-client": latest}))
    os.environ["XDG_CACHE_HOME"] = str(folder / "oj")
    command = [oj, "test", "--directory", cases, "--command", " ".join(map(str, start))]
    return medians(partial(output, command), rounds=3)[0]
