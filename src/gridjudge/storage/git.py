"""Asking git."""

import os
import subprocess
from pathlib import Path

from gridjudge.model.errors import UsageError
from gridjudge.model.messages import Message, verbatim
from gridjudge.storage.text import decode

# Set inside a hook, these would turn every command on that hook's repository.
_REPOSITORY_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY")
# The user's settings must not change what we parse.
_PLAIN_OUTPUT = ("-c", "i18n.logOutputEncoding=UTF-8", "-c", "log.showSignature=false")


class GitError(UsageError):
    """Holds git's own words."""


def git(folder: Path, *words: str) -> str:
    """What the command prints."""
    env = {name: value for name, value in os.environ.items() if name not in _REPOSITORY_VARIABLES}
    env["GIT_TERMINAL_PROMPT"] = "0"
    env["GIT_OPTIONAL_LOCKS"] = "0"  # so that a kill leaves no lock behind
    command = ["git", "-C", str(folder), *_PLAIN_OUTPUT, *words]
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, env=env)
    except FileNotFoundError:
        raise GitError(Message("git was not found: install it")) from None
    if done.returncode:
        raise GitError(verbatim(_cause_in(decode(done.stderr))))
    return os.fsdecode(done.stdout)


def _cause_in(said: str) -> str:
    """Warnings and hints may come before it."""
    lines = [line for line in said.splitlines() if not line.startswith(("warning: ", "hint: "))]
    return next(filter(None, lines), "").removeprefix("fatal: ")
