"""A source as a syntax tree, for finding its faulty line and editing it. Internal.

A language takes part by having two modules in its folder, which are imported only when needed:
`syntax` defines its `DIALECT`, and `repair` proposes the `edits` that no other language has. With a
third, `stepping`, its runs can be traced.
"""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING

from gridjudge.languages.base import Language

if TYPE_CHECKING:
    from gridjudge.languages.syntax.dialect import Dialect


def dialect_of(language: Language) -> "Dialect | None":
    """PyPy has Python's. A language that only borrows another's way of running has none."""
    name = _module_of_dialect(language)
    dialect: Dialect | None = import_module(name).DIALECT if name else None
    return dialect


def has_dialect(language: Language) -> bool:
    return bool(_module_of_dialect(language))


def _module_of_dialect(language: Language) -> str | None:
    same = (each for each in type(language).__mro__ if getattr(each, "code", None) == language.code)
    return next(filter(None, (_name_beside(each, "syntax") for each in same)), None)


def repair_modules(dialect: "Dialect") -> list[ModuleType]:
    """Its own, and those of the dialects that it extends."""
    return [module for each in type(dialect).__mro__ if (module := _beside(each, "repair"))]


def module_for(dialect: "Dialect", name: str) -> ModuleType | None:
    """Its own of this name, or that of a dialect which it extends."""
    return next(filter(None, (_beside(each, name) for each in type(dialect).__mro__)), None)


def _beside(defined: type, name: str) -> ModuleType | None:
    found = _name_beside(defined, name)
    return import_module(found) if found else None


def _name_beside(defined: type, name: str) -> str | None:
    """Of the module with this name in the folder where a class is defined."""
    package = import_module(defined.__module__).__package__
    wanted = f"{package}.{name}"
    is_a_language = package != __package__ and wanted.startswith("gridjudge.languages.")
    return wanted if is_a_language and find_spec(wanted) else None
