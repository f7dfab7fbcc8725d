"""Runs an edited or probed copy from the working folder. See languages/syntax/cells.py."""

import mmap
import os
import signal
import time

CLOCK, CURRENT, PATIENCE = range(3)
SECONDS_A_TICK = 0.004


def run(script: str) -> None:
    with open(script, "rb") as source:
        code = compile(source.read(), script, "exec")
    began = time.process_time()
    with open("gridjudge-cells", "r+b") as file:
        cells = memoryview(mmap.mmap(file.fileno(), 0)).cast("i")

    def tick(*_: object) -> None:
        # One long call into the library gets one signal, so it is the time that counts.
        now = int(1000 * (time.process_time() - began)) + 1
        cells[cells[CURRENT] + 1] += now - cells[CLOCK]
        cells[CLOCK] = now

    def keep_ticking() -> None:
        while True:
            time.sleep(SECONDS_A_TICK)
            tick()

    def reach(cell: int) -> None:
        # Python takes a signal on entering a function, so the statement before still gets its time.
        cells[cell] = cells[CLOCK] | 1
        cells[cell + 1] += not cells[CLOCK]
        cells[CURRENT] = cell

    has_timers = hasattr(signal, "setitimer")  # Windows has none
    if cells[CLOCK] and not has_timers:
        __import__("_thread").start_new_thread(keep_ticking, ())
    elif cells[CLOCK]:
        signal.signal(signal.SIGPROF, tick)
        signal.setitimer(signal.ITIMER_PROF, SECONDS_A_TICK, SECONDS_A_TICK)
    elif cells[PATIENCE] and has_timers:
        signal.signal(signal.SIGPROF, lambda *_: os._exit(1))
        signal.setitimer(signal.ITIMER_PROF, cells[PATIENCE] / 1000)
    try:
        exec(code, {"__name__": "__main__", "_gridjudge_reach": reach})
    except Exception:
        os._exit(1)  # nobody reads its traceback, which takes longer than most runs do
    finally:
        if has_timers and not cells[CLOCK]:
            signal.setitimer(signal.ITIMER_PROF, 0)
