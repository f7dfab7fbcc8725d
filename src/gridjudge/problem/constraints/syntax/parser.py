"""The grammar. `modifiers` reads what follows a list.

fields  = (field | "where" condition | "repeat" length "{" fields "}"), parted by "," or ";"
field   = name ("[" length "]")* "in" domain modifier* | domain
length  = (name "in")? range
domain  = option ("|" option)*
option  = range | alphabet | pattern | "bool" | "{" domain, ... "}" | word? "(" fields ")"
range   = expression (".." expression)?
"""

from dataclasses import dataclass

from gridjudge.model.messages import Message
from gridjudge.problem.constraints.expression import Expression, Form
from gridjudge.problem.constraints.kinds.choice import Choice
from gridjudge.problem.constraints.kinds.encoded import Decimal, Joined
from gridjudge.problem.constraints.kinds.integer import Integer
from gridjudge.problem.constraints.kinds.kind import Kind
from gridjudge.problem.constraints.kinds.lists import INDEX, List
from gridjudge.problem.constraints.kinds.pattern import Pattern
from gridjudge.problem.constraints.kinds.row import Field, Row
from gridjudge.problem.constraints.kinds.union import Union
from gridjudge.problem.constraints.syntax.expressions import CONSTANTS, FUNCTIONS, Expressions
from gridjudge.problem.constraints.syntax.modifiers import Modifiers, joined
from gridjudge.problem.constraints.syntax.patterns import Patterns
from gridjudge.problem.constraints.syntax.ranges import Ranges, choice, refuse_if_huge
from gridjudge.problem.constraints.syntax.tokens import Sort, Tokens
from gridjudge.problem.constraints.values import Place, Scope

MOST_FIELDS = 100
MOST_DIMENSIONS = 5
AFTER_OPERAND = frozenset(["..", "+", "-", "*", "/", "%", "^"])


@dataclass(frozen=True)
class Description:
    row: Row
    sizes: dict[str, float]
    """The bound of each, which is infinite if it is not known."""
    is_class: bool
    """Whether the fields are a class's name, its constructor's arguments, and a list of calls."""
    alphabet: str
    """Its characters, in the order in which it lists them."""


class Parser:
    def __init__(self, text: str, is_function: bool) -> None:
        self._tokens = Tokens(text)
        self._expressions = Expressions(self._tokens)
        self._ranges = Ranges(self._tokens, self._expressions)
        self._is_function = is_function
        self._columns: set[str] = set()
        """Names of a table's columns. Another table may use them again."""
        self._patterns: list[Pattern] = []
        self._alphabet = ""

    def description(self) -> Description:
        tokens = self._tokens
        fields: list[Field] = []
        is_class = self._is_function and tokens.peek(2).text == "(" and tokens.skip("new")
        if is_class:
            fields = self._call()
            tokens.expect(";")
        fields = self._fields("", fields)
        if is_class and not isinstance(fields[-1].kind, List):
            raise tokens.expected(Message("a list of calls"))
        if isinstance(fields[-1].kind, List):
            fields[-1].kind.has_sequel = False
        row = Row(Place(), fields)
        return Description(row, self._sizes(row), is_class, self._alphabet)

    def _sizes(self, row: Row) -> dict[str, float]:
        sizes = {each.name: each.bound for each in self._ranges.integers if each.is_measured}
        sizes |= {each.name: each.longest for each in self._patterns if each.name}
        if not sizes:  # then the time that a solution takes depends on the numbers themselves
            for field in row.fields:
                if isinstance(field.kind, Integer) and field.name and field.kind.bound > 1:
                    field.kind.is_measured = True
                    sizes[field.name] = field.kind.bound
        return sizes

    def _fields(self, end: str, fields: list[Field]) -> list[Field]:
        """Adds to the fields, up to and with the closing sign."""
        tokens = self._tokens
        starts_line = False
        while True:
            if tokens.skip("where"):
                self._condition(fields)
            else:
                fields += self._declaration(starts_line, is_top=not end)
                fields[-1].counted_by = _counter(fields)
            if len(fields) > MOST_FIELDS:
                raise tokens.place.error(
                    Message("a row may have {limit} fields", limit=MOST_FIELDS)
                )
            if tokens.skip(end):
                return fields
            starts_line = tokens.skip(";")
            if not (starts_line or tokens.skip(",") or tokens.peek().text == "where"):
                raise tokens.expected(Message("`,` or `;`, or a word such as `distinct`"))

    def _condition(self, fields: list[Field]) -> None:
        """It is tested as soon as it can be, so that a failed draw has cost little."""
        start = self._tokens.index
        if not fields:
            raise self._tokens.place.error(
                Message("`where` comes after the values that it is about")
            )
        condition = self._expressions.condition()
        self._ranges.note_total(start)
        known_early = [index for index, field in enumerate(fields) if field.name in condition.names]
        is_all_fields = condition.names <= {field.name for field in fields}
        fields[max(known_early, default=-1) if is_all_fields else -1].conditions.append(condition)
        for field in fields:
            if isinstance(field.kind, List) and condition.names <= field.kind.size_names:
                field.kind.conditions_on_sizes.append(condition)

    def _declaration(self, starts_line: bool, is_top: bool) -> list[Field]:
        """One field, or several as in `n, m in 1..9`."""
        tokens = self._tokens
        if tokens.peek().text == "repeat" and tokens.peek(1).text not in ("in", "[", ","):
            return [Field("", self._repeat(), starts_line)]
        names = self._names()
        if not names:
            is_inequality = tokens.peek(1).text in ("<", "<=")
            if is_top and (tokens.peek().sort in (Sort.NAME, Sort.END) or is_inequality):
                raise tokens.expected(Message("a name and its values, as in `n in 1..100`"))
            return [Field("", self._domain(""), starts_line)]
        fields: list[Field] = []
        start = tokens.index
        for name, place in names:
            tokens.index = start
            fields.append(Field(name, self._named(name, place), starts_line and not fields))
        return fields

    def _names(self) -> list[tuple[str, Place]]:
        """None if what comes next has no name."""
        tokens = self._tokens
        start, names = tokens.index, []
        while tokens.peek().sort is Sort.NAME:
            place = tokens.place
            names.append((name := tokens.next().text, place))
            after_name = tokens.index
            while tokens.peek().text == "[":
                tokens.index += tokens.after_brackets()
            is_new = name not in self._expressions.symbols or name in self._columns
            if tokens.peek().text == "in" or (is_new and tokens.index > after_name):
                tokens.index = after_name
                return names
            if not is_new or name in (*CONSTANTS, "bool") or not tokens.skip(","):
                break
        tokens.index = start
        return []

    def _define(self, name: str, place: Place, meaning: Expression) -> None:
        if name in self._expressions.symbols and name not in self._columns and name != INDEX:
            raise place.error(Message("{name} has already been described", name=name))
        self._columns.discard(name)
        self._expressions.symbols[name] = meaning

    def _named(self, name: str, place: Place) -> Kind:
        tokens, symbols = self._tokens, self._expressions.symbols
        if tokens.peek().text == "[":
            kind = self._list(name, place)
        else:
            tokens.expect("in")
            kind = self._domain(name)
            if isinstance(kind, List):
                kind = Modifiers(tokens, self._expressions, self._ranges, [kind]).read()
                symbols[f"len({name})"] = _reference(f"len({name})", Form.INTEGER)
        if isinstance(kind, Integer):
            kind.name = name
            self._define(name, place, kind.reference())
        else:
            self._define(name, place, _reference(name, _form(kind)))
        return kind

    def _list(self, name: str, place: Place) -> Kind:
        tokens, expressions = self._tokens, self._expressions
        outer_index = expressions.symbols.get(INDEX)
        lengths: list[Integer] = []
        marks = []
        while len(lengths) < MOST_DIMENSIONS and tokens.skip("["):
            lengths.append(self._length(_length_name(name, len(lengths))))
            tokens.expect("]")
            marks.append(len(expressions.mentions))
            expressions.symbols.setdefault(INDEX, _reference(INDEX, Form.INTEGER))
        is_taken = tokens.peek().text == "from"
        if not is_taken:
            tokens.expect("in")
        start = tokens.index
        tokens.skip("from")
        item = self._domain(name + "[0]" * len(lengths))
        if is_taken:
            tokens.index = start  # it is read again, as a modifier
        levels = [item] if isinstance(item, List) else []
        stops = [*marks[1:], len(expressions.mentions)]
        for length, mark, stop in reversed(list(zip(lengths, marks, stops, strict=True))):
            item = _list_of(item, length, place)
            item.is_indexed = INDEX in expressions.mentions[mark:stop]
            item.is_length_used = length.name in expressions.mentions[mark:]
            levels.insert(0, item)
        if outer_index is None:
            del expressions.symbols[INDEX]
        modifiers = Modifiers(tokens, expressions, self._ranges, levels, self._is_function)
        kind = modifiers.read()
        for depth, level in enumerate(levels[1 : len(lengths)], 1):
            if modifiers.is_ragged or level.length.is_exact:
                if not level.length.is_exact or levels[depth - 1].is_indexed:
                    expressions.symbols.pop(level.length.name, None)
                    expressions.symbols.pop(_length_name(name, depth), None)
            else:
                levels[0].widths[depth] = level.length
                shared = level.length.reference()
                level.length = Integer(level.length.place, shared, shared)
                level.is_length_used = False
        self._add_columns(levels[0])
        return kind

    def _length(self, name: str) -> Integer:
        tokens = self._tokens
        place, own_name = tokens.place, None
        if tokens.peek().sort is Sort.NAME and tokens.peek(1).text == "in":
            own_name = tokens.next().text
            tokens.next()
        length = self._ranges.length(own_name or name)
        meaning = length.low if length.is_exact else length.reference()
        self._expressions.symbols[name] = meaning
        if own_name:
            self._define(own_name, place, meaning)
        return length

    def _repeat(self) -> List:
        tokens = self._tokens
        place = tokens.place
        tokens.next()
        length = self._ranges.length("repeat")
        tokens.expect("{")
        cases = _list_of(self._row(place, "}"), length, place)
        self._add_columns(cases)
        return cases

    def _add_columns(self, table: List) -> None:
        """After a table, the name of a field stands for all that field's values."""
        for field in table.item.fields if isinstance(table.item, Row) else ():
            if field.name:
                self._expressions.symbols[field.name] = _reference(field.name, Form.LIST)
                self._columns.add(field.name)

    def _domain(self, name: str) -> Kind:
        start, place = self._tokens.index, self._tokens.place
        options = [self._option(name)]
        while self._tokens.skip("|"):
            options.append(self._option(name))
        return self._union(options, start, place)

    def _union(self, options: list[Kind], start: int, place: Place) -> Kind:
        if len(options) == 1:
            return options[0]
        text = self._tokens.text_since(start)
        values = []
        for option in options:
            if isinstance(option, Integer) and option.is_exact and not option.low.names:
                values.append(option.low(Scope()))
            elif isinstance(option, Choice) and not option.options.names:
                values += option.options(Scope())
            else:
                return Union(place, options, text)
        is_alphabet = any(isinstance(each, Choice) and each.is_alphabet for each in options)
        is_alphabet &= all(isinstance(value, str) and len(value) == 1 for value in values)
        self._alphabet += "".join(value[:1] for value in values if isinstance(value, str))
        return choice(values, text, place, is_alphabet)

    def _option(self, name: str) -> Kind:
        tokens = self._tokens
        token, start, place = tokens.peek(), tokens.index, tokens.place
        if token.sort is Sort.ALPHABET:
            return self._letters(Patterns(tokens.next().value, place).alphabet(), token.text, place)
        if token.sort is Sort.PATTERN:
            return self._pattern(name)
        if tokens.skip("bool") or tokens.skip("boolean"):
            return choice([False, True], "{false, true}", place)
        if tokens.skip("{"):
            options = [self._domain(name)]
            while tokens.skip(","):
                options.append(self._domain(name))
            tokens.expect("}")
            return self._union(options, start, place)
        is_row = (
            token.text == "(" and tokens.peek(tokens.after_brackets()).text not in AFTER_OPERAND
        )
        is_call = token.sort in (Sort.NAME, Sort.STRING) and tokens.peek(1).text == "("
        if is_row or (is_call and (token.text not in FUNCTIONS or tokens.peek(2).text == ")")):
            tokens.skip("(")
            row = self._row(place, ")", is_call)
            return joined(tokens, row) if tokens.peek().text == "joined" else row
        return self._ranges.domain()

    def _letters(self, alphabet: str, text: str, place: Place) -> Choice:
        self._alphabet += alphabet
        return choice(list(alphabet), text, place, is_alphabet=True)

    def _pattern(self, name: str) -> Kind:
        place = self._tokens.place
        token = self._tokens.next()
        pattern = Pattern(place, Patterns(token.value, place).pattern(), token.text)
        refuse_if_huge(pattern.longest, place)
        length_name = f"len({name})" if name else ""
        match pattern.alternatives:
            case [[(str(alphabet), least, most)]]:
                length = self._ranges.fixed_length(length_name, least, most, place)
                return _list_of(self._letters(alphabet, token.text, place), length, place)
        self._alphabet += "".join(pattern.alphabets)
        if pattern.is_sized:
            pattern.name = length_name
        self._patterns.append(pattern)
        return pattern

    def _row(self, place: Place, end: str, is_call: bool = False) -> Row:
        """Its names are not seen outside it."""
        expressions = self._expressions
        outer, columns, mark = (
            dict(expressions.symbols),
            set(self._columns),
            len(expressions.mentions),
        )
        fields = self._call() if is_call else self._fields(end, [])
        own = {
            name for name, meaning in expressions.symbols.items() if outer.get(name) is not meaning
        }
        for name in own:
            del expressions.symbols[name]
        self._columns = columns - own
        has_conditions = any(field.conditions for field in fields)
        return Row(
            place, fields, own.isdisjoint(expressions.mentions[mark:]) and not has_conditions
        )

    def _call(self) -> list[Field]:
        """`push(1..9)` is the row `("push", 1..9)`."""
        tokens = self._tokens
        place, token = tokens.place, tokens.next()
        word = token.value if token.sort is Sort.STRING else token.text
        fields = [Field("", choice([word], word, place))]
        tokens.expect("(")
        return fields if tokens.skip(")") else self._fields(")", fields)


def _reference(name: str, form: Form) -> Expression:
    return Expression(lambda scope: scope[name], form, names=frozenset([name]))


def _length_name(name: str, depth: int) -> str:
    return f"len({name}{'[0]' * depth})"


def _list_of(item: Kind, length: Integer, place: Place) -> List:
    is_text = isinstance(item, Choice) and item.is_alphabet
    return List(place, item, length, is_text=is_text, has_lines=item.is_line)


def _form(kind: Kind) -> Form:
    if isinstance(kind, List) and not kind.is_text:
        return Form.LIST
    if isinstance(kind, List | Pattern | Joined):
        return Form.TEXT
    if isinstance(kind, Choice) and not kind.options.names:
        return (
            Form.INTEGER if all(type(each) is int for each in kind.options(Scope())) else Form.OTHER
        )
    return Form.DECIMAL if isinstance(kind, Decimal) else Form.OTHER


def _counter(fields: list[Field]) -> int | None:
    """The field that is exactly the length of the last one."""
    kind = fields[-1].kind
    if not isinstance(kind, List) or not kind.length.is_exact:
        return None
    named = (index for index, field in enumerate(fields) if field.name == kind.length.low.text)
    return next(named, None)
