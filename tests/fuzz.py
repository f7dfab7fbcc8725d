"""Fuzzes the kernels under AddressSanitizer and UBSan: `python tests/fuzz.py SECONDS [SEED]`."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

ROOT = Path(__file__).parent.parent
SANITIZE = "-fsanitize=address,undefined -fno-sanitize-recover=all -g -O1"
KERNEL_RUNS_PER_COMPARISON = 100


def build_and_rerun():
    """The sanitizer's runtime must be loaded before Python is, so this script starts anew."""
    runtime = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "src", f"{folder}/src", ignore=shutil.ignore_patterns("*.so", "*.c"))
        for name in "setup.py", "pyproject.toml", "README.md":
            shutil.copy(ROOT / name, folder)
        flags = {"CC": "gcc", "CFLAGS": SANITIZE, "LDFLAGS": SANITIZE}
        build = [sys.executable, "setup.py", "-q", "build_ext", "--inplace"]
        subprocess.run(build, cwd=folder, env=os.environ | flags, check=True)
        sanitized = {
            "LD_PRELOAD": runtime,
            # CPython itself does not free everything
            "ASAN_OPTIONS": "detect_leaks=0:malloc_context_size=2",
            "PYTHONMALLOC": "malloc",  # so that a read past a bytes object is seen
            "PYTHONPATH": f"{folder}/src",
        }
        return subprocess.run([sys.executable, *sys.argv], env=os.environ | sanitized).returncode


def fuzz(seconds, seed):
    from damage import UNDAMAGED_INPUTS, compare_engines, damaged, outcome

    from gridjudge import puzzles
    from gridjudge.puzzles import shark

    for name in puzzles.NAMES:
        kernel = sys.modules[puzzles.solver(name).kernel.__module__]
        assert kernel.__file__.startswith(os.environ["PYTHONPATH"]), "not the sanitized kernel"
    print(f"seed {seed}", flush=True)
    rng = Random(seed)
    deadline = time.monotonic() + seconds
    inputs = 0
    while time.monotonic() < deadline:
        for name, make in UNDAMAGED_INPUTS.items():
            compare_engines(name, rng)
            # The readable engine is the slow one, so most inputs go to the kernel alone.
            data = make(rng)
            for _ in range(KERNEL_RUNS_PER_COMPARISON):
                if name == "shark":
                    shark.kernel(damaged(rng, data), shark.LARGEST_N)
                else:
                    outcome(name, damaged(rng, data), {"on_invalid": "skip"})
            inputs += 1 + KERNEL_RUNS_PER_COMPARISON
    print(f"{inputs:,} inputs in {seconds} s, no finding")


if __name__ == "__main__":
    if "libasan" not in os.environ.get("LD_PRELOAD", ""):
        sys.exit(build_and_rerun())
    seed = int(sys.argv[2]) if len(sys.argv) > 2 else Random().randrange(10**6)
    fuzz(seconds=int(sys.argv[1]), seed=seed)
