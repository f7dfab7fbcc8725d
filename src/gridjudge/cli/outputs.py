"""Files that a command writes."""

import json
from pathlib import Path

from gridjudge.cli.streams import complain
from gridjudge.core.errors import UsageError


def check_target(target: Path | None, suffix: str) -> None:
    """Refuses, before any work is done, a file that cannot or must not be written."""
    if target is None:
        return
    if target.is_dir():
        raise UsageError(f"{target} is a folder; name a file")
    if not target.parent.is_dir():
        raise UsageError(f"cannot write {target}: there is no folder {target.parent}")
    # A slip such as `--html solution.py` must not cost anyone their work.
    if target.is_file() and target.stat().st_size and target.suffix.lower() != suffix:
        raise UsageError(f"{target} exists and is no {suffix} file; choose another name")


def write(target: Path, content: str | bytes) -> None:
    target.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
    complain(f"gridjudge: wrote {target}")


def print_json(value: object) -> None:
    print(json.dumps(value))
