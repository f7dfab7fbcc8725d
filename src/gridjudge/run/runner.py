"""Input to outcome: the judge's end of a supervisor."""

import contextlib
import marshal
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple, Protocol

from gridjudge.core.errors import Error
from gridjudge.core.source import MIB

# With no ".." in them, which would need the folder before it to be in the sandbox too.
INTERPRETER = os.path.abspath(sys.executable)
SUPERVISOR = Path(os.path.abspath(__file__)).with_name("supervisor.py")
SIZES = ("heap_mib", "young_mib", "stack_kib")
_LARGEST_FILE = 64 * MIB
_KEPT_OF_ERRORS = 16_000
_OUT_OF_MEMORY = ("MemoryError", "bad_alloc", "heap out of memory", "memory allocation of")


class Limits(NamedTuple):
    seconds: float = 2
    memory: int = 512 * MIB
    output: int = 64 * MIB


class Program(NamedTuple):
    """Something that is ready to run."""

    language: str
    command: tuple[str, ...]
    """Each of SIZES, in braces, stands for a share of the run's memory limit."""
    env: Mapping[str, str]
    visible: frozenset[Path]
    script: Path | None = None
    """Set if a fork of this very interpreter can run it."""
    notes: tuple[str, ...] = ()
    aliases: tuple[tuple[str, str], ...] = ()
    """Names in its messages, with the names by which its author knows those files."""
    cwd: Path | None = None

    def retold(self, message: str) -> str:
        for ours, theirs in self.aliases:
            message = message.replace(ours, theirs)
        return message


class Outcome(NamedTuple):
    verdict: str | None
    """TLE, MLE, OLE or RE; None if it ended well."""
    detail: str
    stdout: bytes
    stderr: str
    status: int = 0
    seconds: float = 0
    peak: int = 0
    fresh: bool = True


class Runs(Protocol):
    """Whatever turns an input into an outcome."""

    is_warm: bool

    def run(
        self,
        stdin: bytes,
        limits: Limits,
        arguments: Sequence[str] = (),
        files: Mapping[str, bytes] | None = None,
        fresh: bool = False,
    ) -> Outcome: ...


class Runner:
    """Runs one program many times in one sandbox. Use it from one thread at a time."""

    def __init__(self, program: Program, scratch: Path, prefix: Sequence[str]) -> None:
        self.program = program
        self.scratch = scratch
        self.is_warm = program.script is not None
        self._streams = [_stream(scratch / name) for name in ("in", "out", "err")]
        self._channel, far_end = socket.socketpair()
        script = [str(self.program.script)] if self.program.script else []
        python = [INTERPRETER, "-B"] if script else [INTERPRETER, "-B", "-I", "-S"]
        with far_end:
            self._process = subprocess.Popen(
                [*prefix, *python, SUPERVISOR, str(far_end.fileno()), *script],
                stdin=self._streams[0],
                stdout=self._streams[1],
                stderr=self._streams[2],
                pass_fds=[far_end.fileno()],
                cwd=self.program.cwd or self.scratch,
                env=_environment(self.scratch) | dict(self.program.env),
                start_new_session=True,  # Ctrl-C reaches the judge alone, which then hangs up
            )

    def run(
        self,
        stdin: bytes,
        limits: Limits,
        arguments: Sequence[str] = (),
        files: Mapping[str, bytes] | None = None,
        fresh: bool = False,
        command: Sequence[str] = (),
    ) -> Outcome:
        """Runs the program, or `command` in its place, in a scratch folder that holds `files`."""
        empty(self.scratch)
        for name, content in (files or {}).items():
            (self.scratch / os.path.dirname(name)).mkdir(parents=True, exist_ok=True)
            if not name.endswith("/"):
                (self.scratch / name).write_bytes(content)
                (self.scratch / name).chmod(0o755)
        for stream, content in zip(self._streams, (stdin, b"", b""), strict=True):
            stream.truncate(0)
            if content:
                os.pwrite(stream.fileno(), content, 0)
            stream.seek(0)

        fresh = fresh or bool(command) or not self.is_warm
        request = marshal.dumps(
            {
                "command": _filled(command or self.program.command, limits) if fresh else [],
                "arguments": list(arguments),
                "file_size": max(limits.output + 1, _LARGEST_FILE),
                **limits._asdict(),
            }
        )
        try:
            self._channel.sendall(len(request).to_bytes(4) + request)
            status, seconds, peak, exceeded = self._channel.recv(256).decode().split()
        except (OSError, ValueError):
            reason = self._stderr().strip() or "it was killed"
            raise Error(f"the process that supervises the runs has stopped: {reason}") from None
        outcome = Outcome(
            None, "", b"", self._stderr(), int(status), float(seconds), int(peak), fresh
        )
        return self._classified(outcome, exceeded, limits)

    def _classified(self, outcome: Outcome, exceeded: str, limits: Limits) -> Outcome:
        written = os.fstat(self._streams[1].fileno()).st_size
        flooded = os.fstat(self._streams[2].fileno()).st_size >= _LARGEST_FILE
        gave_up = outcome.status and any(sign in outcome.stderr for sign in _OUT_OF_MEMORY)
        verdict, detail = None, ""
        if written > limits.output or flooded or outcome.status == -signal.SIGXFSZ:
            most = limits.output if written > limits.output else _LARGEST_FILE
            verdict, detail = "OLE", f"it wrote more than {most / MIB:g} MiB"
        elif outcome.peak > limits.memory or gave_up:
            verdict, detail = "MLE", f"it needed more than {limits.memory / MIB:g} MiB"
        elif outcome.seconds > limits.seconds:
            verdict, detail = "TLE", f"it used more than {limits.seconds:g} s of CPU time"
        elif exceeded == "sleep":
            verdict, detail = "TLE", f"it slept or waited for more than {limits.seconds:g} s"
        elif exceeded == "processes":
            verdict, detail = "RE", "it started too many processes"
        elif outcome.status:
            verdict, detail = "RE", _death(outcome.status)
        kept = min(written, 4096) if verdict in ("OLE", "TLE", "MLE") else written
        stdout = os.pread(self._streams[1].fileno(), kept, 0)
        return outcome._replace(verdict=verdict, detail=detail, stdout=stdout)

    def _stderr(self) -> str:
        descriptor, half = self._streams[2].fileno(), _KEPT_OF_ERRORS // 2
        if not (size := os.fstat(descriptor).st_size):
            return ""
        text = os.pread(descriptor, _KEPT_OF_ERRORS, 0)
        if size > _KEPT_OF_ERRORS:
            text = text[:half] + b"\n...\n" + os.pread(descriptor, half, size - half)
        return self.program.retold(text.decode(errors="replace"))

    def hang_up(self) -> None:
        """Ends the present run and all later ones. Any thread may call this."""
        with contextlib.suppress(OSError):
            self._channel.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.hang_up()
        try:
            self._process.wait(5)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._channel.close()
        for stream in self._streams:
            stream.close()


def empty(folder: Path) -> None:
    """Removes what a program left there, whatever permissions it set."""
    if os.stat(folder).st_mode & 0o700 != 0o700:
        os.chmod(folder, 0o700)
    for name in os.listdir(folder):
        path = folder / name
        if path.is_symlink() or not path.is_dir():
            path.unlink()
        else:
            empty(path)
            path.rmdir()


def _stream(path: Path) -> BinaryIO:
    if hasattr(os, "memfd_create"):
        return open(os.memfd_create(path.name), "r+b", buffering=0)
    stream = path.open("w+b", buffering=0)
    path.unlink()
    return stream


def _environment(scratch: Path) -> dict[str, str]:
    return {
        "HOME": str(scratch),
        "TMPDIR": str(scratch),
        "LANG": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
        "PYTHONHASHSEED": "0",
    }


def _filled(command: Sequence[str], limits: Limits) -> list[str]:
    # A runtime needs room beside its heap, or garbage alone would take it over the limit.
    heap_mib = max(limits.memory // MIB - 40, 32)
    young_mib = max(heap_mib // 16, 8)  # by default a third, which no large array can use
    stack_kib = min(limits.memory, 1 << 30) // 1024 * 9 // 10
    if sys.platform == "darwin":
        stack_kib = min(stack_kib, 56 * 1024)  # the system caps the main stack at 64 MiB
    words = list(command)
    for name, size in zip(SIZES, (heap_mib, young_mib, stack_kib), strict=True):
        words = [word.replace(f"{{{name}}}", str(size)) for word in words]
    return words


def _death(status: int) -> str:
    if status > 0:
        return f"it exited with status {status}"
    return f"it was killed by signal {-status} ({signal.strsignal(-status)})"
