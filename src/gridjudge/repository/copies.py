"""Telling copies of one program, which have one vote between them."""

import re
from pathlib import Path

from pygments.lexers import get_lexer_for_filename
from pygments.token import Comment, String, is_token_subtype
from pygments.util import ClassNotFound

from gridjudge.storage.cache import key_of
from gridjudge.storage.text import decode

_PACKAGE = re.compile(r"(?m)^\s*package [\w.]+;?")


def fingerprint(path: Path) -> str:
    """The same for files that differ only in comments, spacing, package and their class's name."""
    try:
        code = _PACKAGE.sub("", decode(path.read_bytes()))
        lexer = get_lexer_for_filename(path.name.lower())
    except (OSError, ClassNotFound):
        return str(path)
    tokens: list[str] = []
    space = ""
    for kind, text in lexer.get_tokens(code):
        is_a_comment = is_token_subtype(kind, Comment) and "Preproc" not in str(kind)
        if text.isspace() and not is_token_subtype(kind, String):
            space += text
        elif not is_a_comment:
            if path.suffix == ".py" and "\n" in space:
                tokens.append(space[space.rindex("\n") :])  # its indentation
            is_its_name = path.suffix == ".java" and text in (path.stem, "Main", "Solution")
            tokens.append("Main" if is_its_name else text)
            space = ""
    return key_of(path.suffix, tokens)
