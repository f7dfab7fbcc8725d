"""bubblewrap: an empty world, plus what a program needs to run."""

import os
import shutil
import subprocess
from collections.abc import Collection, Iterable
from pathlib import Path

_ISOLATE = "--unshare-all --cap-drop ALL --as-pid-1 --new-session --proc /proc --dev /dev"
_SYSTEM = ("usr", "bin", "sbin", "lib", "lib32", "lib64", "nix/store")
_SETTINGS = ("ld.so.*", "alternatives", "java*", "crypto-policies", "pypy*", "python3*")


class Sandbox:
    def __init__(self, bwrap: str) -> None:
        self._bwrap = bwrap
        self._system = [path for name in _SYSTEM if (path := Path("/", name)).exists()]
        self._system += [path for name in _SETTINGS for path in Path("/etc").glob(name)]

    def prefix(
        self,
        scratch: Path,
        visible: Iterable[Path],
        hidden: Collection[Path],
        cwd: Path | None = None,
    ) -> list[str]:
        """What to put before a command. `hidden` is covered even inside what is `visible`."""
        shown = {path for path in [*self._system, *visible] if os.path.exists(path)}
        covered = {
            place / path.relative_to(real)
            for place, real in ((place, place.resolve()) for place in shown)
            for path in hidden
            if real in path.parents
        }
        words = [self._bwrap, *_ISOLATE.split(), "--dir", "/tmp"]
        sealed = ["/dev", "/"]
        for path in sorted(shown | covered):  # a folder sorts before what it holds
            above = next((p for p in path.parents if p in shown or p in covered), None)
            is_in_sight = above in shown
            if path in shown and not is_in_sight:
                is_link = path.is_symlink() and path.is_file()  # a tool finds its home by this
                target = path.resolve() if is_link else path
                words += ["--symlink" if is_link else "--ro-bind", str(target), str(path)]
            elif path not in shown and is_in_sight and path.is_dir():
                words += ["--tmpfs", str(path)]
                sealed.append(str(path))
            elif path not in shown and is_in_sight and path.exists():
                words += ["--ro-bind", os.devnull, str(path)]
        words += ["--bind", str(scratch), str(scratch), "--bind", str(scratch), "/dev/shm"]
        words += ["--dir", str(cwd)] if cwd else []
        for folder in sealed:
            words += ["--remount-ro", folder]
        return [*words, "--chdir", str(cwd or scratch), "--"]


def find_sandbox(scratch: Path) -> Sandbox | str:
    """A sandbox that has been seen to work, or why there is none."""
    if not (bwrap := shutil.which("bwrap")):
        return "bubblewrap is not installed"
    sandbox = Sandbox(bwrap)
    command = [*sandbox.prefix(scratch, [], []), "/bin/sh", "-c", ":"]
    trial = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if trial.returncode:
        return f"bubblewrap does not work here ({' '.join(trial.stderr.split())})"
    return sandbox


def installation(tool: Path) -> set[Path]:
    """What must be visible for `tool` to run: the prefix of each link on the way to it."""
    needed = {tool}
    for _ in range(10):
        root = tool.parent.parent
        if tool.parent.name not in ("bin", "shims"):
            needed.add(tool)
        elif Path.home().is_relative_to(root) or root in (
            Path.home() / ".local",
            Path.home() / ".cargo",
        ):
            needed |= {tool.parent, root / "lib", root / "libexec"}
        else:
            needed.add(root)
        if tool == tool.resolve():
            break
        step = tool.parent / tool.readlink() if tool.is_symlink() else tool.resolve()
        tool = Path(os.path.normpath(step))
    return needed
