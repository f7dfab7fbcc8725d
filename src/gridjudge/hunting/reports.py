"""A hunt for the terminal or a browser."""

from html import escape
from typing import NamedTuple

from gridjudge.core.display import Paint, excerpt, labelled, listing, plain, plural, printable, wrap
from gridjudge.core.story import Story
from gridjudge.hunting.results import Counterexample, Hunt
from gridjudge.problems.compare import FIRST_TOKEN
from gridjudge.replay import page, terminal

LONGEST_INPUT = 60


class Replay(NamedTuple):
    """A counterexample's right game and, if its cause is known, the mistaken one."""

    right: Story
    mistaken: Story | None


def _facts(found: Counterexample) -> str:
    lines = [labelled("expected", excerpt(found.expected, 8))]
    if found.verdict == "WA" or found.actual:
        lines.append(labelled("actual", excerpt(found.actual, 8)))
    if not found.message.startswith(FIRST_TOKEN):
        lines.append(labelled(found.verdict, excerpt(found.message, 5)))
    return "\n".join(lines)


def _item(label: str, text: str) -> str:
    return f"  {label + ':':10}{wrap(printable(text), ' ' * 12).lstrip()}"


def _findings(found: Counterexample, is_puzzle: bool, paint: Paint) -> list[str]:
    parts = []
    for each in found.diagnoses:
        summary = wrap(f"{each.id}: {each.summary}").replace(each.id, paint(each.id, "red"), 1)
        items = [_item("rule", each.rule), _item("look for", each.look_for)]
        parts.append("\n".join([summary, *items, _item("evidence", each.evidence)]))
    if parting := found.parting:
        when = f"at step {parting.step}" if parting.step else "at the start"
        items = [_item("right", parting.right), _item("mistaken", parting.mistaken)]
        parts.append("\n".join([f"The games part {when}:", *items]))
    if is_puzzle and not found.diagnoses and not found.flaky:
        needs = f" Every failing input seen has {listing(found.needs)}." if found.needs else ""
        parts.append(wrap(f"Cause unknown: no catalogued mistake was shown to fit.{needs}"))
    return parts + [wrap(printable(note)) for note in found.notes]


def _closing(hunt: Hunt) -> str:
    effort = f"{plural(hunt.runs, 'run')} in {hunt.seconds:.1f} s, seed {hunt.seed}"
    stop = "Interrupted: this is the best so far. " * hunt.interrupted
    if hunt.counterexamples:
        return wrap(f"{stop}{effort}.")
    tried = listing([f"{kind} ({number:,})" for kind, number in hunt.tried.items()]) or "nothing"
    return wrap(
        f"{stop}No counterexample found. Tried {tried}: {effort}. That is no proof that the "
        "solution is right."
    )


def _heading(hunt: Hunt, number: int) -> str:
    found, count = hunt.counterexamples[number], len(hunt.counterexamples)
    which = f" {number + 1} of {count}" if count > 1 else ""
    return f"Counterexample{which} ({found.verdict}{', flaky' * found.flaky})"


def text(hunt: Hunt, replays: list[Replay], paint: Paint) -> str:
    parts = []
    for number, found in enumerate(hunt.counterexamples):
        shown = excerpt(found.input, LONGEST_INPUT)
        parts += [paint(_heading(hunt, number) + ":", "bold"), shown or "(no input)"]
        if len(shown.split()) != len(found.input.split()) or "..." in shown:
            parts.append("That is cut short; --save DIR writes all of it.")
        parts.append(_facts(found))
        if replays:
            film = replays[number].right.film()
            index = min(found.parting.step if found.parting else 0, len(film.frames) - 1)
            frame = film.frames[index]
            legend = [paint(line, "grey") for line in terminal.key(film, frame)]
            title = f"The right game at step {index}:" if index else "The board:"
            parts.append(
                "\n".join([title, *terminal.grid(film, frame, film.board(index), paint), *legend])
            )
        parts += _findings(found, bool(replays), paint)
    return "\n\n".join([*parts, _closing(hunt)])


def html(hunt: Hunt, replays: list[Replay]) -> str:
    title = f"Hunting {hunt.solution}"
    cards = []
    for number, found in enumerate(hunt.counterexamples):
        words = "\n\n".join(
            [excerpt(found.input, 500), _facts(found), *_findings(found, bool(replays), plain)]
        )
        card = f"<h2>{_heading(hunt, number)}</h2><pre>{escape(words)}</pre>"
        cards.append(f'<section class="card">{card}</section>')
    if not replays:
        return page.document(title, f'<p class="lead">{escape(_closing(hunt))}</p>{"".join(cards)}')

    def player(number: int, extra: str = "") -> str:
        found, (right, mistaken) = hunt.counterexamples[number], replays[number]
        films = {f"Right: {right.answer}": right.film()}
        if mistaken:
            outcome = "never ends" if mistaken.answer is None else mistaken.answer
            films[f"With {listing(found.mistakes)}: {outcome}"] = mistaken.film()
        lead = " ".join(each.summary for each in found.diagnoses) or _heading(hunt, number)
        step = found.parting.step if found.parting else 0
        return page.page(
            _heading(hunt, number) if number else title, lead, films, step, cards[number] + extra
        )

    return player(0, "".join(page.embedded(player(number)) for number in range(1, len(cards))))
