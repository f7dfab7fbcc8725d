"""gridjudge.run"""

from pathlib import Path
from typing import Any

from gridjudge.api.target import prepared, problem_for
from gridjudge.debug.rerun import rerun
from gridjudge.inputs.supply import Supply
from gridjudge.model.cancel import CancelToken
from gridjudge.model.errors import UsageError
from gridjudge.model.events import Listener, ignore
from gridjudge.model.results import Rerun
from gridjudge.problem.earlier import History
from gridjudge.problem.formats.casefiles import cleaned, with_last_newline
from gridjudge.problem.options import Options, PathName
from gridjudge.sandbox.machine import Machine
from gridjudge.storage.system import command_line


def run(
    problem: PathName | None,
    solution: PathName,
    *,
    input: str | bytes | None = None,
    earlier: int = 1,
    trace: bool = False,
    on_event: Listener = ignore,
    cancel: CancelToken | None = None,
    **options: Any,  # noqa: ANN401
) -> Rerun:
    """Runs a file once: on an input, or else on the latest counterexample that a hunt found.

    `earlier` picks an older one. The options are those of `judge`. Unless they or `problem` name
    another, the problem is that hunt's.
    """
    path = Path(solution)
    given = _given(options)
    history = History(path)
    entries = history.entries()[earlier - 1 :] if earlier > 0 else []
    if input is None and not entries:
        raise UsageError(
            "{path} has no such counterexample. Give an input with --input FILE, or find one:",
            path=path,
            details=command_line(["gridjudge", "hunt", str(path)]),
        )
    if entries and problem is None and given.keys().isdisjoint(("reference", "statement")):
        problem, given = entries[0].problem, entries[0].options | given
    chosen = Options.picked_from(given)
    if input is None:
        data = history.path_of(entries[0]).read_bytes()
    else:
        data = with_last_newline(cleaned(input.encode() if isinstance(input, str) else input))
    with Machine(on_event, chosen.sandbox, None, cancel) as machine, machine.scope() as scope:
        supply = Supply(problem_for(scope, problem, path, chosen))
        return rerun(prepared(path, supply), data, trace)


def _given(options: dict[str, Any]) -> dict[str, Any]:
    for name in options.keys() - Options.__dataclass_fields__:
        raise TypeError(f"run() got an unexpected keyword argument {name!r}")
    return {name: value for name, value in options.items() if value not in (None, (), False)}
