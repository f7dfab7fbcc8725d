"""Known causes behind a compiler's or a crashed program's message."""

import re

RUNAWAY_RECURSION = r"RecursionError|StackOverflowError|stack level too deep|Maximum call stack"
_CAUSES = {
    r"No module named '(.+?)'|cannot load such file -- (\S+)|Cannot find module '(.+?)'"
    r"|package (\S+) does not exist": (
        "It imports {}, which it cannot find. A solution is one file and the standard library."
    ),
    r"(?i)\b(windows\.h|conio\.h|stdafx\.h|pch\.h|crtdbg\.h|scanf_s|printf_s|_getch)\b": (
        "It uses {}, which only Microsoft's compiler has."
    ),
    r"fatal error: '?([^\s:']+)'?(?::| file)": "It includes {}, which is not here; see --include.",
    r"Missing parentheses in call to 'print'|name '(?:raw_input|xrange)'": "This is Python 2 code.",
    r"FileNotFound|No such file or directory|ENOENT|NoSuchFileException": (
        "It needs a file that is not there. A solution reads standard input, and no file."
    ),
    RUNAWAY_RECURSION: (
        "Its recursion goes too deep, or never ends. Python stops at 1,000 calls unless the "
        "program calls sys.setrecursionlimit."
    ),
    r"EOFError|NoSuchElementException": "It reads more than the input holds.",
    r"pause: (?:command )?not found": (
        'It calls system("pause"), which means nothing here, and which a contest may refuse.'
    ),
}


def hints(message: str) -> list[str]:
    """The first known cause that the message shows, if any."""
    for pattern, hint in _CAUSES.items() if message else ():
        if match := re.search(pattern, message):
            return [hint.format(next(filter(None, match.groups()), ""))]
    return []


def error_line(stderr: str) -> str:
    """What a crash says of itself, with its place in the source if that can be told."""
    lines = [line.strip() for line in stderr.splitlines() if line.strip()]
    errors = [line for line in lines if re.search(r"Error\b|Exception\b|panic|Assertion", line)]
    error = (errors or lines or [""])[-1]
    in_python = re.findall(r'File "([^"/<]+)", line (\d+)', stderr)[-1:]
    elsewhere = re.findall(r"at (?!java\.)[^\n]*?([^\s/(:]+\.(?:java|kt|js)):(\d+)", stderr)[:1]
    return next((f"{error} ({name}, line {line})" for name, line in in_python + elsewhere), error)
