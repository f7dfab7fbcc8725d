"""Starts one program again and again, and measures it. This file runs alone, in the sandbox.

Its own standard streams are files that the judge fills and reads, and each run inherits them. So
no pipe can fill up, and no output passes through this process. It must stay small: a child's peak
memory starts from what its parent held.

    supervisor.py CHANNEL [SCRIPT]

Each request on the CHANNEL socket is a length and a marshalled dict; each reply is one line. A
request with no command runs the Python SCRIPT in a fork of this warm interpreter.
"""

import ctypes
import gc
import marshal
import os
import resource
import select
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from types import CodeType
    from typing import Any, NoReturn
else:
    import _signal as signal  # the wrapper would bring in enum, and a megabyte

LOOK_EVERY = 0.01
MOST_PROCESSES = 200
HAS_PROC = os.path.exists("/proc/self/stat")
RSS_UNIT = 1 if sys.platform == "darwin" else 1024
# Importing these has no effect that a program could notice, so it can be done once for all runs.
PRELOADABLE = (
    "array bisect collections copy dataclasses decimal enum fractions functools heapq itertools "
    "math operator pprint queue random re string threading typing"
)


def main() -> None:
    channel = int(sys.argv[1])
    os.set_inheritable(channel, False)
    if sys.platform == "linux":
        prctl = ctypes.CDLL(None).prctl
        prctl(36, 1, 0, 0, 0)  # PR_SET_CHILD_SUBREAPER: orphans come here, even after setsid
        prctl(4, 0, 0, 0, 0)  # PR_SET_DUMPABLE: children cannot trace this process
    code = warm_up(sys.argv[2]) if sys.argv[2:] else None
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    wakeup, waker = os.pipe()
    os.set_blocking(waker, False)
    signal.set_wakeup_fd(waker, warn_on_full_buffer=False)
    gc.freeze()

    while header := receive(channel, 4):
        request = marshal.loads(receive(channel, int.from_bytes(header, "big")))
        if not (pid := os.fork()):
            become(request, code, (channel, wakeup, waker))
        os.write(channel, " ".join(map(str, watch(pid, request, channel, wakeup))).encode() + b"\n")


def receive(channel: int, size: int) -> bytes:
    data = b""
    while len(data) < size and (piece := os.read(channel, size - len(data))):
        data += piece
    return data


def warm_up(path: str) -> "CodeType":
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    for name in PRELOADABLE.split():
        if name in code.co_names:
            __import__(name)
    sys.path[0] = os.path.dirname(path)
    return code


def become(request: "dict[str, Any]", code: "CodeType | None", own: tuple[int, ...]) -> "NoReturn":
    status = 1
    try:
        os.setpgid(0, 0)
        signal.set_wakeup_fd(-1)
        for descriptor in own:
            os.close(descriptor)
        limit(resource.RLIMIT_STACK, min(request["memory"], 1 << 30))
        limit(resource.RLIMIT_FSIZE, request["file_size"])
        limit(resource.RLIMIT_CPU, int(request["seconds"]) + 5)  # in case this supervisor dies
        if command := request["command"]:
            signal.signal(signal.SIGPIPE, signal.SIG_DFL)
            signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
            status = 127
            os.execv(command[0], command + request["arguments"])
        assert code
        status = run_warm(code, request["arguments"])
    except BaseException:
        sys.__excepthook__(*sys.exc_info())
    finally:
        os._exit(status)


def limit(kind: int, wanted: int) -> None:
    most = resource.getrlimit(kind)[1]
    value = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
    try:  # noqa: SIM105
        resource.setrlimit(kind, (value, value))
    except (OSError, ValueError):
        pass  # macOS refuses some stack sizes


def run_warm(code: "CodeType", arguments: list[str]) -> int:
    """Does what the interpreter does for a script, short of its slow tear-down."""
    _keep, module = sys.modules["__main__"], type(sys)("__main__")
    module.__file__ = code.co_filename
    vars(module)["__builtins__"] = sys.modules["builtins"]
    sys.modules["__main__"] = module
    sys.argv = [code.co_filename, *arguments]
    status = 0
    try:
        exec(code, vars(module))
    except SystemExit as stop:
        if isinstance(stop.code, int | None):
            status = stop.code or 0
        else:
            status = 1
            print(stop.code, file=sys.stderr)
    if threading := sys.modules.get("threading"):
        threading._shutdown()
    if atexit := sys.modules.get("atexit"):
        atexit._run_exitfuncs()
    for stream in sys.stdout, sys.__stdout__, sys.stderr:
        if stream and not getattr(stream, "closed", False):
            stream.flush()
    vars(module).clear()  # closes the files that it left open
    return status & 0xFF


def watch(
    pid: int, request: "dict[str, Any]", channel: int, wakeup: int
) -> tuple[int, float, int, str]:
    """Waits for the run. Returns its exit status, CPU seconds, peak bytes and what it exceeded."""
    exceeded, seconds, peak, asleep = "-", 0.0, 0, 0.0
    pause = LOOK_EVERY
    next_look = time.monotonic() + pause
    while exceeded == "-":
        ready = select.select([channel, wakeup], [], [], max(0, next_look - time.monotonic()))[0]
        if channel in ready:  # the judge has gone
            sweep(pid)
            os._exit(0)
        if wakeup in ready:
            os.read(wakeup, 4096)
            ended, status, usage = os.wait4(pid, os.WNOHANG)
            if ended:
                spent = usage.ru_utime + usage.ru_stime + sweep(pid)[0]
                peak = max(peak, usage.ru_maxrss * RSS_UNIT)
                return os.waitstatus_to_exitcode(status), max(spent, seconds), peak, exceeded
        if (now := time.monotonic()) < next_look:
            continue
        family = descendants()
        spent = sum(member[2] for member in family.values())
        # Waiting for a processor is not sleeping, so a busy machine fails nobody.
        if spent <= seconds and not any(map(is_runnable, family.items())):
            asleep += pause
        seconds = max(seconds, spent)
        peak = max(peak, sum(member[3] for member in family.values()))
        if os.fstat(1).st_size > request["output"] or os.fstat(2).st_size >= request["file_size"]:
            exceeded = "output"
        elif peak > request["memory"]:
            exceeded = "memory"
        elif seconds > request["seconds"]:
            exceeded = "time"
        elif asleep > max(request["seconds"], 0.5):
            exceeded = "sleep"
        elif len(family) > MOST_PROCESSES:
            exceeded = "processes"
        pause = min(max(LOOK_EVERY, 10 * (time.monotonic() - now)), 0.1)
        next_look = time.monotonic() + pause
    spent, largest = sweep(pid)
    return -signal.SIGKILL, max(spent, seconds), max(peak, largest), exceeded


Member = tuple[int, str, float, int]
"""A process's parent, state, CPU seconds and resident bytes."""


def descendants() -> dict[int, Member]:
    processes = from_proc() if HAS_PROC else from_ps()
    family: dict[int, Member] = {}
    parents = {os.getpid()}
    while parents:
        children = {p: m for p, m in processes.items() if m[0] in parents and p not in family}
        family |= children
        parents = set(children)
    return family


def stat(path: str) -> list[bytes]:
    """The fields of a /proc stat file from the state on, or none if the process has gone."""
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read(2048).rpartition(b")")[2].split()
    except OSError:
        return []


def from_proc() -> dict[int, Member]:
    tick, page = os.sysconf("SC_CLK_TCK"), os.sysconf("SC_PAGE_SIZE")
    return {
        int(name): (int(f[1]), f[0].decode(), sum(map(int, f[11:15])) / tick, int(f[21]) * page)
        for name in os.listdir("/proc")
        if name.isdigit() and (f := stat(f"/proc/{name}/stat"))
    }


def from_ps() -> dict[int, Member]:
    with os.popen("echo $$; exec /bin/ps -A -o pid=,ppid=,state=,time=,rss=") as listing:
        itself, *rows = (line.split() for line in listing)
    processes = {}
    for pid, parent, state, clock, kib in rows:
        parts = reversed(clock.rpartition("-")[2].split(":"))
        seconds = sum(float(part) * 60**place for place, part in enumerate(parts))
        processes[int(pid)] = int(parent), state[0], seconds, int(kib) * 1024
    del processes[int(itself[0])]
    return processes


def is_runnable(process: tuple[int, Member]) -> bool:
    pid, member = process
    try:
        threads = os.listdir(f"/proc/{pid}/task")
    except OSError:
        return member[1] == "R"
    return any(stat(f"/proc/{pid}/task/{thread}/stat")[:1] == [b"R"] for thread in threads)


def sweep(group: int) -> tuple[float, int]:
    """Kills all that is left of a run. Returns the CPU seconds and peak bytes of those."""
    seconds, peak = 0.0, 0
    kill(-1 if os.getpid() == 1 else -group)  # as init of the sandbox: everyone else in it
    try:
        while True:
            ended, _, usage = os.wait4(-1, os.WNOHANG)
            if not ended:
                for pid in descendants():
                    kill(pid)
                usage = os.wait4(-1, 0)[2]
            seconds += usage.ru_utime + usage.ru_stime
            peak = max(peak, usage.ru_maxrss * RSS_UNIT)
    except ChildProcessError:
        return seconds, peak


def kill(pid: int) -> None:
    try:  # noqa: SIM105
        os.kill(pid, signal.SIGKILL)
    except OSError:
        pass


if __name__ == "__main__":
    main()
