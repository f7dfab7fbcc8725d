"""Drafts and past attempts, a file each, so that two tabs never write the same one."""

import re
import time
from contextlib import suppress
from pathlib import Path

import msgspec

from gridjudge.model.errors import UsageError
from gridjudge.problem.earlier import History
from gridjudge.storage import folders
from gridjudge.web.forms import Form

VERSION = 1
MOST_KEPT = 200
_ID = re.compile(r"[0-9a-f]{8,32}")


class Outcome(msgspec.Struct):
    verdict: str = ""
    """Of its counterexample; `AC` if none was found, and empty if it did not get so far."""
    input: str = ""
    expected: str = ""
    actual: str = ""


class Saved(msgspec.Struct):
    version: int
    id: str
    at: float
    form: Form
    outcome: Outcome | None = None
    """None for a draft."""


def _folder() -> Path:
    return folders.data_folder() / "page" / "saved"


def _path(id: str) -> Path:
    if not _ID.fullmatch(id):
        raise UsageError("nothing is saved under that name")
    return _folder() / f"{id}.json"


def save(id: str, form: Form, outcome: Outcome | None = None) -> None:
    is_new = not _path(id).exists()
    saved = Saved(VERSION, id, time.time(), form, outcome)
    folders.write_whole(_path(id), msgspec.json.encode(saved))
    for oldest in listed()[MOST_KEPT:] if is_new else ():
        delete(oldest.id)


def listed() -> list[Saved]:
    """The latest first. One of a later gridjudge is left alone."""
    found = []
    for path in _folder().glob("*.json"):
        with suppress(OSError, msgspec.DecodeError):
            found.append(msgspec.json.decode(path.read_bytes(), type=Saved))
    return sorted((each for each in found if each.version == VERSION), key=lambda each: -each.at)


def delete(id: str) -> None:
    """With the last for its problem go the copy of the code and its counterexamples."""
    everything = listed()
    _path(id).unlink(missing_ok=True)
    in_use = {each.form.folder for each in everything if each.id != id}
    for folder in {each.form.folder for each in everything} - in_use:
        for path in folders.paths_in(folder):
            History(path).forget()
        folders.discard(folder)
