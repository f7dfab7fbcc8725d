"""The messages that the source marks for translation, and those that a catalogue has."""

import ast
from pathlib import Path

from babel.messages.pofile import read_po

SOURCE = Path(__file__).parent.parent / "src/gridjudge"
KOREAN = SOURCE / "locale/ko/LC_MESSAGES/gridjudge.po"
ENUMS_OF_SENTENCES = "core/messages.py", "core/events.py"


def marked():
    """Each (context, message), to the first file that has it."""
    found = {}
    for path in sorted(SOURCE.rglob("*.py")):
        name = path.relative_to(SOURCE).as_posix()
        nodes = ast.walk(ast.parse(path.read_text("utf-8")))
        for node in sorted(nodes, key=lambda node: getattr(node, "lineno", 0)):
            if key := _message(node, name):
                found.setdefault(key, name)
    return found


def _message(node, file):
    match node:
        case ast.Call(ast.Name("tr" | "later"), [ast.Constant(message)]):
            return None, message
        case ast.Call(ast.Name("tr_as"), [ast.Constant(context), ast.Constant(message)]):
            return context, message
        case ast.Call(ast.Name("plural"), [_, ast.Constant(noun)]):
            return None, f"{{count:,}} {noun}s"
        case ast.Assign(value=ast.Constant(str(message))) if file in ENUMS_OF_SENTENCES:
            return None, message
        case ast.Call(ast.Name("tr" | "later"), [ast.JoinedStr()]):
            raise AssertionError(f"{file}:{node.lineno}: an f-string cannot be looked up")
    return None


def korean():
    with KOREAN.open("rb") as file:
        entries = [entry for entry in read_po(file, abort_invalid=True) if entry.id]
    return {(each.context, each.id): "" if each.fuzzy else each.string for each in entries}
