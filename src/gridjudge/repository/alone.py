"""Working out the problem of a single file, for `hunt`."""

from pathlib import Path

from gridjudge.inputs.supply import Supply
from gridjudge.languages.sources import read_source
from gridjudge.model.errors import FileError, UsageError
from gridjudge.model.messages import Message, verbatim
from gridjudge.model.topics import Notice, Skip
from gridjudge.opening import open_problem, open_settled
from gridjudge.problem.adapters.choice import function_in
from gridjudge.problem.options import Options
from gridjudge.problem.problem import Problem
from gridjudge.repository.repository import Repository, located, root_of
from gridjudge.repository.samples import Samples
from gridjudge.repository.trust import Ownership, is_trusted
from gridjudge.sandbox.machine import Scope
from gridjudge.storage.system import command_line


def open_problem_of(scope: Scope, path: Path, options: Options) -> Problem:
    repository = Repository(root_of([path]), options.library, scope.warn)
    found = repository.file(located(path)).found
    if isinstance(found, Message):
        if options.constraints and found.topic != Skip.UNREADABLE:
            return open_problem(scope, None, options, solutions=[path])
        raise _unknown(path, found)

    objections = []
    for name in found.problems:
        folder = repository.place_of(name)
        if folder and _is_unsafe(scope, options, repository, name):
            raise UsageError(
                "{folder} may hold someone else's code, and there is no sandbox here. To run it "
                "all the same, name it:",
                folder=folder,
                details=command_line(["gridjudge", "hunt", str(folder), str(path)]),
            )
        problem = open_settled(scope, name, folder, options, under_test=[path])
        objection = None if found.is_sure else Samples(Supply(problem)).objection(path)
        if not objection:
            title = repository.title_of(name)
            scope.warn(Notice.TAKEN_FOR(path=str(path), problem=f"{name} {title}".strip()))
            return problem
        objections.append(objection)
    raise _unknown(path, objections[0], found.problems[0])


def _is_unsafe(scope: Scope, options: Options, repository: Repository, problem: str) -> bool:
    if scope.is_sandboxed or options.sandbox == "off" or is_trusted(repository.root, False):
        return False
    return not Ownership(repository, []).is_own_problem(problem)


def _unknown(path: Path, why: Message, problem: str = "") -> UsageError:
    if why.topic == Skip.UNREADABLE:
        return FileError(path, verbatim(why.values["reason"]))
    if function_in(read_source(path)):
        words = [
            "gridjudge",
            "hunt",
            "--reference",
            "RIGHT_FILE",
            "--constraints",
            "TEXT",
            str(path),
        ]
        return UsageError(
            "the problem is missing, and cannot be worked out: {why}\nIf the catalogue has it, "
            "name it ({command}). Or name a right function, such as a friend's, and describe its "
            "arguments, as in `nums[1..1e5] in 0..1e9; k in 1..len(nums)`:",
            why=why,
            command=command_line(["gridjudge", "hunt", problem or "programmers/NUMBER", str(path)]),
            details=command_line(words),
        )
    command = command_line(["gridjudge", "hunt", problem or "PROBLEM", str(path)])
    return UsageError(
        "the problem is missing, and cannot be worked out: {why}\nName a number, a puzzle or "
        "a folder ({command}), or give --reference and --constraints",
        why=why,
        command=command,
    )
