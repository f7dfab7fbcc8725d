"""A hunt, for the terminal."""

from gridjudge.model.messages import Message, in_context
from gridjudge.model.results import Counterexample, Diagnosis, Fix, Hunt
from gridjudge.model.text import excerpt, printable
from gridjudge.model.verdict import Verdict
from gridjudge.report import failures, marks, wording
from gridjudge.report.layout import Paint, hanging
from gridjudge.report.translation import Translator

_LABEL_WIDTH = 13
_DIFF_COLOURS = {"-": "red", "+": "green", "@": "grey"}


def terminal(hunt: Hunt, tr: Translator, paint: Paint, shown: Counterexample | None = None) -> str:
    """`shown` is the first counterexample as `news` last gave it. None of that is given again."""
    parts = []
    for index, found in enumerate(hunt.counterexamples):
        heading = wording.counterexample_heading(found, index, len(hunt.counterexamples))
        parts += _opening(heading, found, None if index else shown, tr, paint)
        parts += _ending(found, tr, paint)
    if fix := hunt.fix or hunt.candidate:
        parts += [paint(tr(wording.fix_heading(hunt)) + ":", "bold"), _diff(fix, paint)]
        parts.append(failures.paragraph(wording.what_it_passed(fix, not hunt.fix), tr))
    parts += [failures.disagreement(found, tr) for found in hunt.findings]
    closing = [*wording.hunt_closing(hunt), *wording.sandbox_warnings(hunt)]
    parts.append("\n".join(failures.paragraph(each, tr) for each in closing))
    return "\n\n".join(filter(None, parts))


def news(found: Counterexample, shown: Counterexample | None, tr: Translator, paint: Paint) -> str:
    """What a hunt that is still at work knows of its only counterexample, beyond `shown`."""
    heading = wording.counterexample_heading(found, index=0, count=1)
    parts = _opening(heading, found, shown, tr, paint)
    return "".join(f"{part}\n\n" for part in parts if part)


def _opening(
    heading: Message,
    found: Counterexample,
    shown: Counterexample | None,
    tr: Translator,
    paint: Paint,
) -> list[str]:
    """With `_ending`, its paragraphs in the order that `failures` explains."""
    parts = []
    if not shown:
        parts.append(paint(tr(heading) + ":", "bold"))
        if _leads_with_its_input(found):
            text, _ = failures.shown_input(found)
            parts.append(text or tr("(no input)"))
        parts.append(_outputs(found, tr))
        parts += [_diagnosis(each, tr, paint) for each in found.diagnoses]
    if found.cause and not found.diagnoses and not (shown and shown.cause):
        why = tr("Why: {summary}", summary=found.cause.summary)
        evidence = failures.paragraph(found.cause.evidence, tr, "  ")
        parts.append(f"{failures.paragraph(why, tr)}\n{evidence}")
    known = {each.line for each in shown.locations} if shown else set()
    # A diff shows its own lines.
    listed = [each for each in found.locations if each.kind != "fix" or not found.fix]
    if new := [each for each in listed if each.line not in known]:
        places = failures.locations(new, found.details.source, tr)
        parts.append(tr("Where to look:\n{places}", places=places))
    return parts


def _ending(found: Counterexample, tr: Translator, paint: Paint) -> list[str]:
    remarks = [failures.paragraph(remark, tr) for remark in wording.remarks(found)]
    games = _games(found, tr, paint)
    if _leads_with_its_input(found):
        return [*games, *remarks]
    return [*remarks, *_long_input(found, tr), *games]


def _leads_with_its_input(found: Counterexample) -> bool:
    return failures.has_short_input(found) and not found.growth


def _long_input(found: Counterexample, tr: Translator) -> list[str]:
    size = wording.byte_count(found.details.input_size)
    if found.growth:
        return [tr("An input of {bytes}, which --save DIR writes.", bytes=size)]
    shown, is_whole = failures.shown_input(found)
    parts = [tr("The input ({bytes}):", bytes=size), tr.say(shown)]
    if not is_whole:
        parts.append(tr("That is cut short or spelled out; --save DIR writes all of it as it is."))
    return parts


def _outputs(found: Counterexample, tr: Translator) -> str:
    run, lines = found.details, []
    if found.dialogue is not None:
        lines.append(failures.dialogue(found.dialogue, tr))
    elif not found.growth:
        lines.append(failures.expected(run, tr))
    if found.dialogue is None and (found.verdict is Verdict.WA or found.actual):
        lines.append(failures.actual(run, tr))
    if not wording.is_plain_to_see(run.cause):
        why = excerpt(tr.say(found.message), failures.MOST_CAUSE_LINES)
        lines.append(failures.labelled(found.verdict, why, tr))
    if run.parameters:
        lines.append(failures.stderr(run, tr))
    return "\n".join(filter(None, lines))


def _diagnosis(diagnosis: Diagnosis, tr: Translator, paint: Paint) -> str:
    name = tr.say(diagnosis.details.name)
    summary = failures.paragraph(f"{name}: {tr.say(diagnosis.summary)}", tr)
    items = {
        Message("rule"): diagnosis.rule,
        Message("look for"): diagnosis.look_for,
        Message("evidence"): diagnosis.evidence,
    }
    return _with_items(summary.replace(name, paint(name, "red"), 1), items, tr)


def _games(found: Counterexample, tr: Translator, paint: Paint) -> list[str]:
    parts = [found.details.replay.as_text(tr, paint)] if found.details.replay else []
    if parting := found.parting:
        items = {in_context("game", "right"): parting.right, Message("mistaken"): parting.mistaken}
        parts.append(_with_items(tr(wording.where_they_part(parting.step)) + ":", items, tr))
    return parts


def _with_items(title: str, items: dict[Message, str], tr: Translator) -> str:
    lines = [title]
    for label, text in items.items():
        lines.append(hanging(f"  {tr(label)}: ", printable(tr.say(text)), _LABEL_WIDTH))
    return "\n".join(lines)


def _diff(fix: Fix, paint: Paint) -> str:
    old_name, new_name, *body = marks.diff_lines(fix.diff)
    painted = [
        paint(line, _DIFF_COLOURS[line[0]]) if line[:1] in _DIFF_COLOURS else line for line in body
    ]
    return "\n".join([old_name, new_name, *painted])
