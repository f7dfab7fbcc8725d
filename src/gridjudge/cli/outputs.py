"""Files that a command writes."""

import json
from collections.abc import Iterable
from pathlib import Path

from gridjudge.cli.streams import complain
from gridjudge.core.errors import UsageError


def check_target(target: Path | None, inputs: Iterable[str | Path]) -> None:
    """Refuses, before any work is done, a file that cannot or must not be written."""
    if target is None:
        return
    if target.is_dir():
        raise UsageError(f"{target} is a folder; name a file")
    if not target.parent.is_dir():
        raise UsageError(f"cannot write {target}: there is no folder {target.parent}")
    if target.exists() and any(Path(path).exists() and target.samefile(path) for path in inputs):
        raise UsageError(f"{target} is an input too; choose another name")


def write(target: Path, text: str) -> None:
    target.write_bytes(text.encode(errors="replace"))
    complain(f"gridjudge: wrote {target}")


def print_json(value: object) -> None:
    print(json.dumps(value))
