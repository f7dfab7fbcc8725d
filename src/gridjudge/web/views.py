"""The page and its parts as HTML, in one language."""

import os
import time
from pathlib import Path

from gridjudge.model.errors import Error
from gridjudge.model.messages import Message
from gridjudge.model.results import Check, Solution
from gridjudge.report import pages
from gridjudge.report.templating import TEMPLATES as SHARED
from gridjudge.report.translation import Translator
from gridjudge.storage.system import command_line
from gridjudge.web.jobs import Update

TEMPLATES = Path(__file__).with_name("templates")
STATIC = {
    "page.css": ["palette.css", "page.css", "report.css", "trace.css", "app.css"],
    "page.js": ["report.js", "trace.js", "editor.js", "finder.js", "app.js"],
}


def static(name: str) -> str:
    paths = (folder / part for part in STATIC[name] for folder in (SHARED, TEMPLATES))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths if path.is_file())


class Views:
    def __init__(self, tr: Translator) -> None:
        self.tr = tr

    def page(self, **values: object) -> str:
        return pages.template("app.html", self.tr, TEMPLATES).render(values)

    def part(self, macro: str, *values: object) -> str:
        module = pages.template("fragments.html", self.tr, TEMPLATES).module
        return str(getattr(module, macro)(*values))

    def slot(self, name: str, *values: object) -> Update:
        """A part with the name of the place where it goes."""
        return {"slot": name, "html": self.part(name, *values)}

    def status(self, text: Message, share: float | None = None) -> Update:
        return {"status": self.tr(text), "share": share}

    def trouble(self, error: Error, folder: Path | None = None) -> Update:
        """Without the folder where the page keeps its copies, which means nothing to the user."""
        said = self.tr(error.message)
        said = said.replace(f"{folder}{os.sep}", "") if folder else said
        return self.slot("trouble", *said.partition("\n")[::2])

    def table(self, check: Check) -> Update:
        def hunt(solution: Solution) -> str:
            problem = solution.details.problem_argument
            return command_line(["gridjudge", "hunt", problem, solution.path])

        template = pages.template("group.html", self.tr, TEMPLATES)
        html = template.render(pages.check_values(check, hunt), when=time.strftime("%H:%M:%S"))
        return {"slot": "table", "html": html}
