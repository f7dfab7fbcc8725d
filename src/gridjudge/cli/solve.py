"""gridjudge solve"""

from gridjudge.cli.streams import complain, located, open_input
from gridjudge.core.errors import InputError
from gridjudge.puzzles import solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

MOST_WARNINGS = 20


def configure(parser: "ArgumentParser") -> None:
    from gridjudge.cli.parser import add_json, add_puzzle, add_readings

    add_puzzle(parser)
    parser.add_argument("files", nargs="*", metavar="FILE", help="default: standard input")
    add_json(parser)
    add_readings(parser)


def run(args: "Namespace") -> int:
    from gridjudge.cli.parser import readings

    return answer_files(args.puzzle, args.files, readings(args), args.strict, args.json)


def answer_files(
    puzzle: str,
    paths: list[str],
    options: dict[str, str],
    strict: bool = False,
    as_json: bool = False,
) -> int:
    status = 0
    for path in paths or ["-"]:
        answer, error, warnings = _answer(puzzle, path, options, strict)
        if answer is None:
            status = 2
        if as_json:
            _print_json(path, answer, error, warnings)
        elif len(paths) > 1:
            from gridjudge.core.display import printable

            print(f"{printable(path)}: {'error' if answer is None else answer}")
        elif answer is not None:
            print(answer)
    return status


def _answer(
    puzzle: str, path: str, options: dict[str, str], strict: bool
) -> tuple[int | None, InputError | OSError | None, list[InputError]]:
    warnings: list[InputError] = []
    effect = "left out" if options.get("on_invalid") == "skip" else "so the answer is 0"
    count = 0

    def warn(error: InputError) -> None:
        nonlocal count
        count += 1
        if count <= MOST_WARNINGS:
            warnings.append(error)
            complain(f"{located(path, error)}; incorrect data, {effect}")

    try:
        with open_input(path) as source:
            answer = solver(puzzle).solve(source, None if strict else warn, **options)
    except InputError as error:
        complain(located(path, error))
        return None, error, warnings
    except OSError as error:
        complain(f"{path}: {error.strerror}")
        return None, error, warnings
    if count > MOST_WARNINGS:
        complain(f"... and {count - MOST_WARNINGS:,} more")
    return answer, None, warnings


def _print_json(
    path: str, answer: int | None, error: InputError | OSError | None, warnings: list[InputError]
) -> None:
    import json

    def fields(error: InputError | OSError) -> dict[str, object]:
        if isinstance(error, OSError):
            return {"line": None, "column": None, "cause": error.strerror}
        return {"line": error.line, "column": error.column, "cause": error.cause}

    record = {"file": path, "answer": answer, "error": error and fields(error)}
    print(json.dumps({**record, "warnings": [fields(warning) for warning in warnings]}))
