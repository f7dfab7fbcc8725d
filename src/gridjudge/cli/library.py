"""`gridjudge library`: gets the library, adds repositories to it, and searches all problems."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import click

from gridjudge.cli import options
from gridjudge.cli.parameters import Choice, argument, click_command, flag
from gridjudge.cli.progress import Display
from gridjudge.cli.streams import Streams
from gridjudge.model.errors import UsageError
from gridjudge.model.events import Progress, Stage
from gridjudge.model.messages import Message, joined
from gridjudge.model.text import printable
from gridjudge.model.topics import Skip
from gridjudge.problem.formats import describe
from gridjudge.problem.formats.base import Role
from gridjudge.problem.library import Library, NoLibraryError, adding, catalogue, download, place
from gridjudge.problem.library.index import Index
from gridjudge.problem.library.layouts import problem_folders
from gridjudge.report.layout import table
from gridjudge.storage.reading import read_file
from gridjudge.storage.text import decode

MOST_FOUND = 50
LONGEST_LICENCE = 100
_PARTS = (Role.REFERENCE, Role.GENERATOR, Role.VALIDATOR, Role.CHECKER)
_HEADER = Message("problem"), Message("title"), *(role.word for role in _PARTS), Message("cases")
_OWN_HEADER = Message("in the catalogue"), Message("title")
_ADDED_HEADER = Message("in an added repository"), Message("title")
_MOST_WORDS = {"show": 0, "get": 1, "add": 1, "remove": 1}
_ACTIONS = Choice((*_MOST_WORDS, "search"))


@click_command
@argument(
    "action", "show|get|add|remove|search", Message("default: show"), type=_ACTIONS, default="show"
)
@argument(
    "words",
    "WORD",
    Message(
        "for get, leetcode or a git URL; for add and remove, a folder or a git URL; for search, "
        "what to look for"
    ),
    nargs=-1,
)
@flag("--trust", Message("let an added repository's solutions run where there is no sandbox"))
@options.LIBRARY
@options.JSON
@click.pass_obj
def command(
    streams: Streams,
    action: str,
    words: tuple[str, ...],
    trust: bool,
    library: Path | None,
    as_json: bool,
) -> int:
    if action == "search":
        if not words:
            raise UsageError("name a number or some words of a title to search for")
        _search(streams, Index.open(library), list(words), as_json)
        return 0
    is_leetcode = action == "get" and words[:1] == ("leetcode",)
    if extra := words[_MOST_WORDS[action] + is_leetcode :]:
        raise UsageError("unexpected argument: {words}", words=extra[0])
    if action in ("add", "remove") and not words:
        raise UsageError("name the repository: a folder or a git URL")
    if action == "remove":
        streams.tell(Message("gridjudge: forgot {source}", source=adding.remove(words[0]).source))
    elif action == "add":
        _add(streams, words[0], trust, is_doocs=False)
    elif is_leetcode:
        _add(streams, words[1] if words[1:] else adding.LEETCODE_URL, trust, is_doocs=True)
    elif action == "get":
        _get(streams, place(library), words[0] if words else None)
    _show(streams, Index.open(library), action, as_json)
    return 0


def _show(streams: Streams, index: Index, action: str, as_json: bool) -> None:
    if action == "show" and not as_json:
        streams.show(Message("Problems in the catalogue: {count:,}", count=len(catalogue.titles())))
    library = index.library
    if not library and not index.added.repositories and action != "remove":
        raise NoLibraryError
    own = {str(library.folder): len(library.titles)} if library else {}
    added = {
        each.source: len({folder.problem for folder in problem_folders(Path(each.folder))})
        for each in index.added.repositories
    }
    if as_json:
        listed = [{"source": source, "problems": count} for source, count in added.items()]
        folder = next(iter(own), None)
        streams.show_json({"folder": folder, "problems": sum(own.values()), "added": listed})
        return
    for source, count in (own | added).items():
        shown = printable(source)
        streams.show(Message("Problems in {folder}: {count:,}", folder=shown, count=count))


def _add(streams: Streams, source: str, is_trusted: bool, is_doocs: bool) -> None:
    with Display(streams) as display:
        display(Progress(Stage.DOWNLOADING))
        folder = Path(adding.add(source, is_trusted, is_doocs).folder)
    if (licence := folder / "LICENSE").is_file() and not licence.is_symlink():
        name = decode(read_file(licence)).strip().partition("\n")[0][:LONGEST_LICENCE]
        streams.tell(
            Message("gridjudge: its licence is {name}: see {path}", name=name, path=licence)
        )


def _get(streams: Streams, folder: Path, url: str | None) -> None:
    with Display(streams) as display:
        display(Progress(Stage.DOWNLOADING))
        has_changed = download.get(folder, url)
    if not has_changed:
        streams.tell(Message("gridjudge: the library is up to date"))


def _search(streams: Streams, index: Index, words: list[str], as_json: bool) -> None:
    matches = index.search(words)
    if not matches and not index.library:
        raise NoLibraryError
    own = [
        {"problem": problem, "title": index.title(problem)}
        for problem in matches
        if problem in catalogue.titles()
    ]
    added = [
        {"problem": problem, "title": index.title(problem)}
        for problem in matches
        if problem not in index.titles
    ]
    found = [each for each in matches if each in index.titles and each not in catalogue.titles()]
    shown = [_contents(index.library, each) for each in found[:MOST_FOUND] if index.library]
    if as_json:
        streams.show_json(
            {"catalogue": own, "problems": shown, "total": len(found), "added": added}
        )
    elif matches:
        tables = [_table(streams, _OWN_HEADER, own), _table(streams, _HEADER, shown)]
        tables.append(_table(streams, _ADDED_HEADER, added[:MOST_FOUND]))
        streams.show("\n\n".join(filter(None, tables)))
    else:
        streams.tell(Message("gridjudge: no problem matches"))
    if len(found) > len(shown):
        counts = {"count": len(shown), "total": len(found)}
        streams.tell(
            Message("gridjudge: these are {count} of {total:,}; add a word for fewer", **counts)
        )
    if not index.library:
        streams.tell(joined(": ", ["gridjudge", Skip.NO_LIBRARY()]))


def _table(streams: Streams, header: Iterable[str], records: Sequence[Mapping[str, object]]) -> str:
    rows = [header, *(map(_cell, each.values()) for each in records)]
    return "\n".join(table([list(map(streams.tr.say, row)) for row in rows])) if records else ""


def _contents(library: Library, problem: str) -> dict[str, object]:
    description = describe(library.folder_of(problem), lambda _: None)
    has = {str(role): bool(description.programs(role)) for role in _PARTS}
    cases = len(description.cases()) + len(description.single_generators())
    return {"problem": problem, "title": library.title(problem), **has, "cases": cases}


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return Message("yes") if value else Message("no")
    return printable(str(value))
