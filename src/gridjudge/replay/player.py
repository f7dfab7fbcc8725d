"""Steps through a film with the arrow keys."""

import os
import re
import sys
from collections.abc import Generator
from contextlib import closing

from gridjudge.core.display import Paint
from gridjudge.core.errors import UsageError
from gridjudge.core.story import Film
from gridjudge.replay.terminal import frame_text

_ENTER, _LEAVE, _CLEAR = "\x1b[?1049h\x1b[?25l", "\x1b[?25h\x1b[?1049l", "\x1b[H\x1b[2J"
_KEY = re.compile(r"\x1b[\[O]([0-9;]*[A-Z~])|(.)", re.DOTALL)
_FAR = sys.maxsize
_JUMPS = {"C": 1, "B": 1, " ": 1, "D": -1, "A": -1, "6~": 10, "5~": -10}
_JUMPS |= {"H": -_FAR, "1~": -_FAR, "F": _FAR, "4~": _FAR}
_QUIT = ("q", "\x1b", "\x04")


def play(film: Film, answer: str, paint: Paint, index: int = 0) -> None:
    if not sys.stdout.isatty():
        raise UsageError("--play needs a terminal; --all prints every step")
    last = len(film.frames) - 1
    with closing(_keys()) as keys:
        try:
            print(_ENTER, end="")
            for key in keys:
                if key in _QUIT:
                    return
                index = min(max(index + _JUMPS.get(key, 0), 0), last)
                screen = frame_text(film, index, film.board(index), paint)
                screen += f"\n{answer}" if index == last else ""
                help_line = paint("Arrows: step   PgUp, PgDn: ten   Home, End   q: quit", "grey")
                print(f"{_CLEAR}{screen}\n{help_line}", end="", flush=True)
        finally:
            print(_LEAVE, end="", flush=True)


if sys.platform == "win32":
    import msvcrt

    _SCAN_CODES = dict(zip("MPKHQIGO", ["C", "B", "D", "A", "6~", "5~", "H", "F"], strict=True))

    def _keys() -> Generator[str, None, None]:
        os.system("")  # makes the console obey escape sequences
        yield ""
        while (key := msvcrt.getwch()) != "\x03":
            yield _SCAN_CODES.get(msvcrt.getwch(), "") if key in "\0\xe0" else key.lower()
        raise KeyboardInterrupt

else:
    import termios
    import tty

    def _keys() -> Generator[str, None, None]:
        """An empty key once the keyboard is ready, then each key pressed."""
        # Standard input may have carried the puzzle, so ask the terminal that shows the film.
        with open(os.ttyname(sys.stdout.fileno()), "rb", buffering=0) as keyboard:
            settings = termios.tcgetattr(keyboard)
            try:
                tty.setcbreak(keyboard.fileno())
                yield ""
                while typed := keyboard.read(256).decode(errors="replace"):
                    yield from (named or other.lower() for named, other in _KEY.findall(typed))
            finally:
                termios.tcsetattr(keyboard, termios.TCSADRAIN, settings)
