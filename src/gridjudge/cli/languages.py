"""gridjudge languages"""

from argparse import ArgumentParser, Namespace

from gridjudge.cli.outputs import print_json
from gridjudge.cli.parser import add_json
from gridjudge.cli.running import Console
from gridjudge.core.display import printable, table
from gridjudge.run.build import self_test
from gridjudge.run.languages import LANGUAGES, Language, ToolchainError, toolchain
from gridjudge.run.workshop import SANDBOX_MODES, Workshop


def configure(parser: ArgumentParser) -> None:
    add_json(parser)
    parser.add_argument("--sandbox", choices=SANDBOX_MODES, default="auto", help="default: auto")


def run(args: Namespace) -> int:
    def examine(language: Language) -> dict[str, str]:
        status = "missing"
        try:
            detail, status = str(toolchain(language)[0]), "broken"
            self_test(workshop, language)
            status = "ok"
        except ToolchainError as error:
            detail = str(error)
        files = " ".join(language.suffixes[:2]) or "--pypy"
        return {"language": language.name, "files": files, "status": status, "detail": detail}

    with Console() as console, Workshop(console, args.sandbox) as workshop:
        found = workshop.map(examine, LANGUAGES, "Testing")
    if args.json:
        print_json({"languages": found, "sandboxed": bool(workshop.sandbox)})
    else:
        rows = [list(map(printable, row.values())) for row in found]
        print(*table([list(found[0]), *rows]), sep="\n")
    return 0
