"""Runs the benchmarks named on the command line, or all, and prints a Markdown table."""

import compileall
import os
import sys
import tempfile
from pathlib import Path

import gridjudge
from bench import (
    checking,
    constraints,
    folders,
    functions,
    guided,
    hunt_speed,
    hunting,
    judging,
    serving,
    solving,
    variants,
)

SECTIONS = {
    "solve": solving.rows,
    "judge": judging.rows,
    "folders": folders.rows,
    "functions": functions.rows,
    "scale": judging.scaling_rows,
    "check": checking.rows,
    "constraints": constraints.rows,
    "hunt": hunting.rows,
    "hunt-speed": hunt_speed.rows,
    "guided": guided.rows,
    "serve": serving.rows,
    "shrink": hunting.shrinking_rows,
    "variants": variants.rows,
}


def main() -> int:
    # An installed copy has its bytecode; a checkout may not.
    compileall.compile_dir(Path(gridjudge.__file__).parent, quiet=1)
    print("| Work | Measured | Result | Target | Met |\n|---|---|---|---|---|", flush=True)
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        os.environ["GRIDJUDGE_CACHE"] = f"{folder}/cache"
        # No hunt may start from an earlier counterexample, so there is nowhere to keep one.
        os.environ["XDG_DATA_HOME"] = os.devnull
        for name in sys.argv[1:] or SECTIONS:
            for *cells, met in SECTIONS[name](Path(folder)):
                missed += met is False
                verdict = {True: "yes", False: "NO", None: ""}[met]
                print("| " + " | ".join([*cells, verdict]) + " |", flush=True)
    return 1 if missed else 0


sys.exit(main())
