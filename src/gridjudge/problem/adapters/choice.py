"""Which adapter a problem has, short of an interactor, which must first be built.

A problem calls a function if its reference is one. With no reference it does if some solution is a
function, none reads standard input, and its cases are JSON values.
"""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from gridjudge.languages.base import Source
from gridjudge.model.case import Case
from gridjudge.model.errors import CannotJudgeError, UsageError
from gridjudge.problem.adapters.base import Adapter
from gridjudge.problem.adapters.named_files import NamedFilesAdapter
from gridjudge.problem.formats.base import Description, Role
from gridjudge.problem.formats.catalogued import Catalogued
from gridjudge.problem.options import Options
from gridjudge.storage.text import decode

if TYPE_CHECKING:
    from gridjudge.languages.functions.signature import Signature

_READS_INPUT = re.compile(rb"stdin|input\(|System\.in\b|scanf|\bcin\b")
_NAMES_A_SOLUTION = re.compile(rb"\b[sS]olution\b")
_CASES_LOOKED_AT = 5


def adapter_for(description: Description, options: Options, cases: Sequence[Case]) -> Adapter:
    if options.interactor or description.programs(Role.INTERACTOR):
        return Adapter()
    if description.is_interactive:
        raise UsageError("the problem is interactive; name its --interactor FILE")
    if names := options.named_files or description.named_files:
        return NamedFilesAdapter(names)
    if isinstance(description, Catalogued):
        return _as_on_its_site(description, options.reference)
    if options.reference:
        return _like_the_reference(description, options.reference)
    if not description.may_call_a_function:
        return Adapter()
    if description.parameters and cases:
        like_one = _like_a_borrowed_one(description, description.parameters)
        return like_one or _like_the_case(cases[0], description.parameters)
    if references := description.programs(Role.REFERENCE) or description.borrowed:
        return _like_the_reference(description, references[0])
    has_constraints = bool(options.constraints or description.constraints)
    return _like_the_solutions(description, cases[:_CASES_LOOKED_AT], has_constraints)


def function_in(source: Source) -> "Signature | None":
    """None for an ordinary program."""
    code = source.files.get(source.main, b"")
    if _READS_INPUT.search(code) and not _NAMES_A_SOLUTION.search(code):
        return None  # which spares most programs the import below
    from gridjudge.languages.functions import signature_of

    return signature_of(source)


def _function_at(description: Description, path: Path) -> "Signature | None":
    try:
        return function_in(description.source(path))
    except (UsageError, CannotJudgeError):  # whoever builds it will say so
        return None


def _like_the_reference(description: Description, reference: Path) -> Adapter:
    signature = _function_at(description, reference)
    return _calling(signature) if signature else Adapter()


def _like_a_borrowed_one(description: Description, names: Sequence[str]) -> Adapter | None:
    """It tells the function's name, which a statement does not."""
    for path in description.borrowed:
        signature = _function_at(description, path)
        if signature and not signature.rivals and len(signature.parameters) == len(names):
            return _calling(signature, names)
    return None


def _calling(signature: "Signature", names: Sequence[str] = ()) -> Adapter:
    from gridjudge.languages.functions.signature import Expected
    from gridjudge.problem.adapters.function import FunctionAdapter

    return FunctionAdapter(Expected.like(signature), names)


def _as_on_its_site(description: Catalogued, reference: Path | None) -> Adapter:
    """A reference that the user names must take its input as the problem's own does."""
    if description.may_call_a_function:
        return _like_the_reference(description, description.path)
    if reference and description.constraints and _function_at(description, reference):
        raise UsageError(
            "the reference {path} is a function, but this problem's solutions read standard input",
            path=reference,
        )
    return Adapter()


def _like_the_solutions(
    description: Description, cases: Sequence[Case], has_constraints: bool
) -> Adapter:
    signatures = []
    for path in description.solutions if cases or has_constraints else []:
        if signature := _function_at(description, path):
            signatures.append(signature)
        elif _may_read_input(description, path):
            return Adapter()
    if not signatures or not all(map(_is_meant_as_a_call, cases)):
        return Adapter()
    if not cases:
        return _calling(signatures[0])
    return _like_the_case(cases[0], [parameter.name for parameter in signatures[0].parameters])


def _like_the_case(case: Case, names: Sequence[str]) -> Adapter:
    from gridjudge.languages.functions.calls import expected_by
    from gridjudge.languages.functions.signature import Expected
    from gridjudge.problem.adapters.function import FunctionAdapter

    try:
        expected = expected_by(case.input)
    except CannotJudgeError:  # each run will say so
        expected = Expected()
    return FunctionAdapter(expected, names if len(names) == expected.lines else ())


def _may_read_input(description: Description, path: Path) -> bool:
    """A file that is only broken, or unfinished, says nothing of the problem."""
    try:
        source = description.source(path)
    except (UsageError, CannotJudgeError):
        return False
    if _READS_INPUT.search(source.files.get(source.main, b"")):
        return True
    from gridjudge.languages.functions import may_read_input

    return may_read_input(source)


def _is_meant_as_a_call(case: Case) -> bool:
    """A list that is mistyped is best answered with its place, and not with talk of streams."""
    arguments = decode(case.input).strip()
    if "[" in arguments:
        return True
    try:
        for text in *filter(str.strip, arguments.split("\n")), decode(case.answer):
            json.loads(text)
    except (ValueError, RecursionError):
        return False
    return bool(arguments)
