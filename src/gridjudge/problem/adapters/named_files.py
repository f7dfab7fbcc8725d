"""Solutions that read and write files by name."""

from dataclasses import replace

from gridjudge.languages.base import Executable, Source
from gridjudge.model.messages import Message
from gridjudge.model.topics import Note
from gridjudge.problem.adapters.base import Adapter
from gridjudge.sandbox.classify import Outcome
from gridjudge.sandbox.namedfiles import NamedFiles


class NamedFilesAdapter(Adapter):
    allows_redirection = False
    takes_long_answers = False

    def __init__(self, names: NamedFiles) -> None:
        self._names = names

    def adapt(self, source: Source, is_reference: bool = False) -> Source:
        # A reference may have been written for another judge.
        return source._replace(named_files=self._names._replace(or_streams=is_reference))

    def adapt_command(self, command: Executable) -> Executable:
        return replace(command, named_files=self._names)

    def hints(self, failed: Outcome) -> list[Message]:
        if failed.measured.stdout or failed.verdict.is_over_a_limit:
            return []
        names = self._names
        return [Note.NAMED_FILES(input=names.input or "stdin", output=names.output or "stdout")]
