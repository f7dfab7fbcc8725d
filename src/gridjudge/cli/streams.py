"""Standard input, standard error and named input files, as every command treats them."""

import io
import os
import sys

from gridjudge.core.errors import InputError, UsageError


def complain(message: str, keep: str = "") -> None:
    from gridjudge.core.display import printable

    print(printable(message, keep), file=sys.stderr)


def open_input(path: str) -> io.BufferedReader:
    """Opens a file, or standard input for `-`."""
    if path != "-":
        return open(path, "rb")
    if sys.stdin is None:
        raise UsageError("standard input is closed; name a file")
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
        complain(f"gridjudge: waiting for input; type or paste it, then press {end}")
    return open(sys.stdin.fileno(), "rb", closefd=False)


def located(path: str, error: InputError) -> str:
    name = "<stdin>" if path == "-" else path
    return f"{name}: {error}"
