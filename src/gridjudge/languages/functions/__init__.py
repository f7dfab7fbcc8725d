"""Solutions that are functions, as Programmers and LeetCode take them. Internal.

`signature_of` finds what is to be called, and `with_driver` makes a program that calls it. That
program reads and writes as `wire.py` says. All that
the solution itself prints goes to standard error.

A language takes part by having a `driver` package, with a `Driver` called `DRIVER`.
"""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

import msgspec

from gridjudge.languages.base import Language, Source
from gridjudge.languages.functions.choice import choose
from gridjudge.languages.functions.driver import OUR_FILE, Driver
from gridjudge.languages.functions.outline import Outline
from gridjudge.languages.functions.signature import Expected, Signature, Survey
from gridjudge.model.case import read
from gridjudge.model.errors import CannotJudgeError
from gridjudge.model.long_text import AnyText
from gridjudge.model.topics import Skip
from gridjudge.storage.text import decode

SIGNATURE_FILE = "gridjudge_signature.json"
_FIRST_ERROR = re.compile(r"(?m)^(?:\./)?([^\s:(]+)[:(]\d+(?!.*(?:note:|warning|required ))")


class Attached(NamedTuple):
    signature: Signature
    is_typed: bool


def signature_of(source: Source, expected: Expected | None = None) -> Signature | None:
    """None for an ordinary program, and for a file that is too broken to tell.

    With `expected` the problem is known to call a function, so a `main` that reads input is no bar.
    """
    driver = driver_of(source.language)
    if not driver or source.units != (source.main,):
        return None
    return choose(driver.survey(_code_of(source)), expected)


def with_driver(source: Source, signature: Signature) -> Source:
    """A program that calls the function. In its main file, the user's text keeps its lines.

    An edited copy of a file may be given the signature of the original.
    Raises CannotJudgeError if no call can be made.
    """
    driver = driver_of(source.language)
    if not driver:
        raise _unsupported(source.language)
    signature.check()
    source = driver.attach(source, _code_of(source), signature)
    note = msgspec.json.encode(Attached(signature.without_mentions(), driver.is_typed))
    return source._replace(files={**source.files, SIGNATURE_FILE: note})


def attached_to(source: Source, files_of_the_run: Mapping[str, AnyText]) -> Attached | None:
    """What `with_driver` noted. A program that runs a copy from its folder has the note there."""
    note = files_of_the_run.get(SIGNATURE_FILE) or source.files.get(SIGNATURE_FILE)
    return _decoded(read(note)) if note else None


@lru_cache
def _decoded(note: bytes) -> Attached:
    return msgspec.json.decode(note, type=Attached)


def may_read_input(source: Source) -> bool:
    driver = driver_of(source.language)
    if not driver or source.units != (source.main,):
        return True
    return driver.survey(_code_of(source)).reads_input


def refuse_if_ambiguous(source: Source) -> None:
    driver = driver_of(source.language)
    if driver and (why := driver.ambiguity(_code_of(source))):
        raise CannotJudgeError(why)


def may_be_broken(source: Source) -> bool:
    """Whether nothing at all can be made out in a file whose language has a driver."""
    driver = driver_of(source.language)
    if not driver:
        raise _unsupported(source.language)
    return driver.survey(_code_of(source)) == Survey()


def is_drivers_fault(source: Source, complaint: str) -> bool:
    """Whether a failed build's first error is in our code, and so is no verdict on the solution."""
    first = _FIRST_ERROR.search(complaint)
    if SIGNATURE_FILE not in source.files or not first or not OUR_FILE.fullmatch(first[1]):
        return False
    # After a brace that is never closed, it is our code that makes no sense.
    text = Outline(_code_of(source)).text
    return text.count("{") == text.count("}")


def _unsupported(language: Language) -> CannotJudgeError:
    return CannotJudgeError(Skip.NO_DRIVER(language=language.name))


def driver_of(language: Language) -> Driver | None:
    """PyPy, say, has that of the language that it extends."""
    found = (_driver_in(kind.__module__) for kind in type(language).__mro__)
    return next(filter(None, found), None)


@cache
def _driver_in(package: str) -> Driver | None:
    name = f"{package}.driver"
    if not hasattr(import_module(package), "__path__") or not find_spec(name):
        return None
    driver: Driver = import_module(name).DRIVER
    return driver


def _code_of(source: Source) -> str:
    return decode(source.files[source.main])
