"""The code that makes the calls, for a language that needs the types spelled out.

A template declares `gridjudgeIsCalling` and, in its loop over the calls, `gridjudgeWhich`.
"""

from gridjudge.languages.functions.signature import Function, Kind, Signature, Type


class Generator:
    """A language sets the formats. Its statements end in semicolons, and its blocks have braces."""

    declaration: str
    """Declares `name`, of `type`, with the `value` that is read."""
    construction = "new {type}({arguments})"
    member = "gridjudgeTarget.{name}"
    writing = "GridjudgeValues.answer({value})"
    round_trip = "{inverse}({call})"
    nothing = "null"
    separator = "."
    """Between the parts of a qualified name."""

    def __init__(self, signature: Signature) -> None:
        self.signature = signature
        self.owner = self.separator.join(signature.entry.owner)

    def parts(self) -> dict[str, str]:
        """CONSTRUCTION comes before the loop, and CALLS go in it."""
        calls = [
            f"if (gridjudgeWhich == {index}) {{\n{self._call(function)}\n}}"
            for index, function in enumerate(self.signature.callable)
        ]
        if self.signature.is_class:
            return {"construction": self._construction(), "calls": "\n".join(calls)}
        return {"construction": "", "calls": "\n".join([self._construction(), *calls])}

    def target(self, construction: str) -> str:
        """Declares the object, and makes it only if calls are to be made."""
        raise NotImplementedError

    def spelled(self, meant: Type) -> str:
        return meant.spelling

    def argument(self, name: str, function: Function, index: int) -> str:
        """How the variable is passed."""
        return name

    def reader(self, meant: Type) -> str:
        """An expression that reads such a value, unless the declaration does the reading."""
        return ""

    def _construction(self) -> str:
        entry = self.signature.entry
        if not entry.owner or entry.is_static:
            return ""
        lines, names = self._arguments(entry, "Given") if entry.is_constructor else ([], [])
        made = self.construction.format(type=self.owner, arguments=", ".join(names))
        return "\n".join([*lines, self.target(made)])

    def _call(self, function: Function) -> str:
        lines, names = self._arguments(function, "Argument")
        passed = [self.argument(name, function, index) for index, name in enumerate(names)]
        call = f"{self._callee(function)}({', '.join(passed)})"
        if self.signature.inverse:
            call = self.round_trip.format(inverse=self._callee(self.signature.inverse), call=call)
        if function.result.kind is Kind.VOID:
            changed = self.signature.changed_argument
            answer = self.nothing if changed is None else names[changed]
            call = f"{call}; {self.writing.format(value=answer)}"
        else:
            call = self.writing.format(value=call)
        if self.signature.may_compact:
            call += f"; {self.writing.format(value=names[0])}"
        return "\n".join([*lines, f"if (gridjudgeIsCalling) {{ {call}; }}"])

    def _callee(self, function: Function) -> str:
        if function.is_static or not function.owner:
            return self.separator.join([*function.owner, function.name])
        return self.member.format(name=function.name)

    def _arguments(self, function: Function, stem: str) -> tuple[list[str], list[str]]:
        """The statements that read them, and their names."""
        names = [f"gridjudge{stem}{index}" for index in range(len(function.parameters))]
        lines = [
            self.declaration.format(name=name, type=self.spelled(meant), value=self.reader(meant))
            for name, (_, meant) in zip(names, function.parameters, strict=True)
        ]
        return lines, names
