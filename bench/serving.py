"""How much later a counterexample shows in the page of `serve` than the command prints it."""

import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from bench.functions import CONSTRAINTS, PAIRS
from bench.measure import GRIDJUDGE, Row, ms

ROUNDS = 5
MOST_DELAY = 0.3
_UNTIL_FOUND = """(form) => new Promise((resolve) => {
  for (const [name, text] of Object.entries(form)) document.getElementById(name).value = text;
  const began = performance.now();
  const found = document.querySelector("[data-slot=found]");
  const painted = () => requestAnimationFrame(() => resolve((performance.now() - began) / 1000));
  new MutationObserver(() => found.firstChild && painted()).observe(found, { childList: true });
  document.getElementById("hunt").click();
})"""


def rows(folder: Path) -> Iterator[Row]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        rounds = [(_printed(folder), _shown(folder, browser)) for _ in range(ROUNDS)]
    command, page = map(statistics.median, zip(*rounds, strict=True))
    yield Row(
        "A counterexample in the page",
        f"{ms(page)} from the click; the command {ms(command)}",
        f"{page - command:+.2f} s",
        f"{MOST_DELAY} s later at most",
        page - command <= MOST_DELAY,
    )


def _with_nothing_kept(folder: Path) -> dict[str, str]:
    home = tempfile.mkdtemp(dir=folder)
    return os.environ | {"GRIDJUDGE_CACHE": f"{home}/cache", "XDG_DATA_HOME": f"{home}/data"}


def _printed(folder: Path) -> float:
    words = ["hunt", "--reference", "slow.py", "--constraints", CONSTRAINTS, "mine.py"]
    began = time.perf_counter()
    with _started(words, folder) as process:
        assert process.stdout and process.stdout.readline().startswith("Counterexample")
        seconds = time.perf_counter() - began
        process.communicate()
    return seconds


def _shown(folder: Path, browser: Browser) -> float:
    """In a server that has run nothing yet."""
    texts = {"code": PAIRS / "mine.py", "reference": PAIRS / "slow.py"}
    form = {name: path.read_text() for name, path in texts.items()} | {"constraints": CONSTRAINTS}
    with (
        _started(["serve", "--no-browser", "--port", "0"], folder) as server,
        browser.new_page() as page,
    ):
        assert server.stdout
        page.goto(server.stdout.readline())
        page.wait_for_selector("body.ready")
        seconds: float = page.evaluate(_UNTIL_FOUND, form)
        server.terminate()
    return seconds


def _started(words: list[str], folder: Path) -> "subprocess.Popen[str]":
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    environment = _with_nothing_kept(folder) | {"GRIDJUDGE_LANG": "en"}
    return subprocess.Popen([GRIDJUDGE, *words], cwd=PAIRS, env=environment, text=True, **streams)
