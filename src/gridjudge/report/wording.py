"""The sentences that the terminal, the pages and the other reports share."""

import re
import time
from collections import Counter
from collections.abc import Callable, Sequence

from gridjudge.model.case import Kind
from gridjudge.model.messages import Message, joined, listing, plural
from gridjudge.model.results import (
    Agreement,
    Basis,
    Check,
    CheckedSolution,
    Counterexample,
    Disagreement,
    Failure,
    Fix,
    Hunt,
    Judgement,
    Rerun,
    Size,
    Snippet,
    Solution,
)
from gridjudge.model.topics import Cause, Notice
from gridjudge.model.verdict import Verdict
from gridjudge.report.case_names import case_name

HuntCommand = Callable[[Solution], str]
"""Gives the command line that hunts a solution."""

NOT_JUDGED = Message("not judged")
AGREES = Message("agrees")
_QUALIFIERS: dict[Basis | None, Message] = {
    Basis.EXAMPLES: Message("examples only"),
    Basis.STATED_BOUNDS: Message("bounds assumed"),
}
_BASES = {
    Basis.OFFICIAL_TESTS: Message("the official tests"),
    Basis.REFERENCE: Message("the answers of a right solution"),
    Basis.STATED_BOUNDS: Message("a right solution, within bounds that were read by machine"),
    Basis.FIXED_CASES: Message("fixed cases alone, for want of a reference"),
    Basis.EXAMPLES: Message("a statement's examples alone"),
}
NO_SANDBOX = Message(
    "Programs ran with no sandbox: they could read and change your files, and use the network."
)
DIALOGUE = Message("dialogue (> from the solution, < to it)")
_STRING_OR_COMMA = re.compile(r'("(?:[^"\\]|\\.)*"?)|, ?')
_KINDS = {
    Kind.OWN: Message("cases of the problem"),
    Kind.GIVEN: Message("given cases"),
    Kind.SUITE: Message("suite cases"),
    Kind.BUILT: Message("built inputs"),
    Kind.DRAWN: Message("drawn inputs"),
    Kind.GENERATED: Message("generated inputs"),
    Kind.MADE: Message("inputs made from the validator"),
    Kind.DESCRIBED: Message("inputs made from the constraints"),
    Kind.EARLIER: Message("earlier counterexamples"),
    Kind.GUIDED: Message("inputs varied by what they reached"),
    Kind.GUESSED: Message("guessed inputs"),
}
_RANKINGS = {
    "time": Message(
        "Ranked by mean CPU time on the hardest cases; = marks a tie within the noise."
    ),
    "instructions": Message("Ranked by instructions on the largest cases."),
}


def as_time(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))


def byte_count(count: int) -> Message:
    return plural("{count:,} byte", "{count:,} bytes", count)


def _solution_count(count: int) -> Message:
    return plural("{count:,} solution", "{count:,} solutions", count)


def sandbox_warnings(result: Judgement | Hunt | Check | Rerun) -> list[Message]:
    """One, if any program ran with no sandbox, now or when a cached result was made."""
    if not isinstance(result, Check):
        return [] if result.sandboxed else [NO_SANDBOX]
    were_run = [each for each in result.solutions if each.verdict or each.ran]
    return [] if all(solution.sandboxed for solution in were_run) else [NO_SANDBOX]


def sizes(reached: Sequence[Size], largest_input: int) -> Message:
    if not reached:
        return Message("The largest input had {bytes}.", bytes=byte_count(largest_input))
    return Message("Sizes: {sizes}.", sizes=joined("; ", map(_size, reached)))


def _size(size: Size) -> Message:
    values = {"name": size.name, "reached": size.reached}
    if size.bound is None:
        return Message("{name} reached {reached:,}", **values)
    return Message("{name} reached {reached:,} of {bound:,}", bound=size.bound, **values)


# One failure


def headline(solution: Solution) -> str:
    if solution.failure:
        case = case_name(solution.failure)
        return Message("{verdict} on {case}", verdict=solution.verdict, case=case)
    if solution.verdict is Verdict.CE:
        return Message("CE, it does not build")
    return verdict_of(solution)


def verdict_of(solution: Solution) -> str:
    if isinstance(solution, CheckedSolution) and solution.agreement:
        return AGREES
    if words := qualifier(solution):
        return Message("{verdict} ({qualifier})", verdict=solution.verdict, qualifier=words)
    return solution.verdict or NOT_JUDGED


def qualifier(solution: Solution) -> Message | None:
    """A pass that rests on little does not look like any other."""
    return _QUALIFIERS.get(solution.rests_on) if solution.verdict is Verdict.AC else None


def agreement(agreed: Agreement) -> Message:
    if agreed.programs == 1:
        return Message("It prints the output that is saved beside its sample.")
    return Message(
        "{programs} different programs agreed on {inputs}.",
        programs=agreed.programs,
        inputs=plural("{count:,} input", "{count:,} inputs", agreed.inputs),
    )


def shown_input(text: str, parameters: Sequence[str]) -> str:
    """A function's input, which is one JSON value a line, as `nums = [2, 7]`."""
    values = text.removesuffix("\n").split("\n")
    if not parameters or len(values) > len(parameters):
        return text
    spaced = [_STRING_OR_COMMA.sub(lambda part: part[1] or ", ", value) for value in values]
    # A text that was cut short has fewer values.
    return "".join(f"{name} = {value}\n" for name, value in zip(parameters, spaced, strict=False))


def with_range(label: Message, snippet: Snippet) -> Message:
    """The label, saying which lines these are unless they are all."""
    if not 0 < len(snippet.lines) < snippet.total_lines:
        return label
    return Message(
        "{label}, lines {first:,} to {last:,} of {total_lines:,}",
        label=label,
        first=snippet.first_line,
        last=snippet.first_line + len(snippet.lines) - 1,
        total_lines=snippet.total_lines,
    )


def is_plain_to_see(cause: Message | None) -> bool:
    """Whether the two outputs, side by side, say all that the cause would."""
    return cause is not None and cause.topic == Cause.TOKEN and cause.values["number"] == 1


def provenance(failure: Failure | Counterexample) -> str:
    """Where an input came from, unless it is one of the problem's own."""
    is_shrunk = failure.details.is_shrunk
    is_made = failure.made or failure.details.kind is Kind.DESCRIBED
    if is_made and is_shrunk:
        return Message(
            "It was shrunk from an input that gridjudge made within the problem's bounds."
        )
    if is_made:
        return Message(
            "gridjudge made this input within the problem's bounds; it is not an official test."
        )
    if failure.seed is None:
        return ""
    source = {"name": failure.generator, "seed": failure.seed}
    if is_shrunk:
        return Message(
            "It was shrunk from the input that the generator {name} gives for seed {seed}.",
            **source,
        )
    return Message("The generator {name} gives this input for seed {seed}.", **source)


def disagreement(found: Disagreement) -> Message:
    if not found.compared and found.details.cause:
        return Message(
            "On this input {cause}. That is no verdict: {reason}.",
            cause=found.details.cause,
            reason=found.message,
        )
    if not found.compared:
        return Message(
            "On this input it differs from the reference. That is no verdict: {reason}.",
            reason=found.message,
        )
    apart = Message(
        "On this input it differs from {agreeing} of the {voters} solutions. The problem has "
        "no reference, so this is no verdict: the others may be wrong.",
        agreeing=found.agreeing,
        voters=found.compared,
    )
    assumed = Message("The input keeps the sample's shape and ranges, but may break some rule.")
    return joined(" ", [apart, assumed]) if found.details.is_varied else apart


# A judging


def are_labelled(judgement: Judgement) -> bool:
    return any(solution.promised for solution in judgement.solutions)


def judgement_rows(judgement: Judgement) -> list[list[str]]:
    """The header, then a row for each solution."""
    sharing = Counter(solution.rank for solution in judgement.solutions)
    header: list[str] = [Message("rank"), Message("solution"), Message("language")]
    header += [Message("verdict"), Message("passed"), Message("CPU ms"), "MiB"]
    counts_instructions = judgement.ranked_by == "instructions"
    header += [Message("instructions")] if counts_instructions else []
    header += [Message("promise")] if are_labelled(judgement) else []
    rows = [header]
    for each in judgement.solutions:
        tie = "=" if sharing[each.rank] > 1 else ""
        row = [f"{tie}{each.rank}" if each.rank else "-", each.path, each.language]
        row.append(verdict_of(each))
        row.append(f"{each.passed}/{each.total}" if each.ran else "-")
        row += [
            "-" if figure is None else f"{figure:,.1f}" for figure in (each.cpu_ms, each.peak_mib)
        ]
        if counts_instructions:
            row.append(f"{each.instructions:,}" if each.instructions else "-")
        if are_labelled(judgement):
            row.append(
                {True: Message("kept"), False: Message("BROKEN"), None: "-"}[each.as_promised]
            )
        rows.append(row)
    return rows


def judgement_summary(judgement: Judgement) -> Message:
    solutions = judgement.solutions
    if are_labelled(judgement):
        return Message(
            "Submissions that get the verdict they promise: {kept} of {count}.",
            kept=sum(bool(solution.as_promised) for solution in solutions),
            count=len(solutions),
        )
    accepted = sum(solution.verdict is Verdict.AC for solution in solutions)
    total = _solution_count(len(solutions))
    sentences = [Message("{accepted} of {solutions} accepted.", accepted=accepted, solutions=total)]
    for basis, words in _BASES.items():
        if any(each.verdict and each.rests_on is basis for each in solutions):
            sentences.append(Message("That rests on {basis}.", basis=words))
    if accepted > 1 and judgement.ranked_by in _RANKINGS:
        sentences.append(_RANKINGS[judgement.ranked_by])
    return joined(" ", sentences)


def noteworthy_in_judgement(judgement: Judgement) -> list[Solution]:
    if are_labelled(judgement):
        return [each for each in judgement.solutions if not each.as_promised]
    return [
        each
        for each in judgement.solutions
        if each.verdict is not Verdict.AC or each.notes or each.details.disagreement
    ]


# A hunt


def counterexample_heading(found: Counterexample, index: int, count: int) -> Message:
    verdict = Message("{verdict}, flaky", verdict=found.verdict) if found.flaky else found.verdict
    if count == 1:
        return Message("Counterexample ({verdict})", verdict=verdict)
    place = {"number": index + 1, "count": count}
    return Message("Counterexample {number} of {count} ({verdict})", verdict=verdict, **place)


def where_they_part(step: int) -> Message:
    if not step:
        return Message("The games part at the start")
    return Message("The games part at step {step}", step=step)


def remarks(found: Counterexample) -> list[str]:
    """Its paragraphs, beside any diagnoses."""
    paragraphs: list[str] = []
    if found.details.replay and not found.diagnoses and not found.flaky:
        sentences = [Message("Cause unknown: no catalogued mistake was shown to fit.")]
        if found.needs:
            sentences.append(Message("Every failing input seen has {needs}.", needs=found.needs))
        paragraphs.append(joined(" ", sentences))
    return [*paragraphs, *filter(None, [provenance(found)]), *found.notes]


def what_it_passed(fix: Fix, is_candidate: bool, is_of_a_file: bool = True) -> Message:
    checked, made = fix.checked, ""
    if checked.full_size:
        made = Message(
            " ({full_size:,} made at and around the bounds)", full_size=checked.full_size
        )
    sentences = [
        Message(
            "With this change it passes the suite's {cases}{made} and {new_inputs:,} new inputs "
            "that the search never saw, {fresh:,} of all these in fresh processes.",
            cases=plural("{count:,} case", "{count:,} cases", checked.suite),
            made=made,
            new_inputs=checked.new_inputs,
            fresh=checked.fresh,
        )
    ]
    if is_candidate:
        sentences.append(Message("That is too little to call it a fix."))
    elif checked.exhausted:
        sentences.append(Message("The problem gave no other input. That is no proof."))
    else:
        sentences.append(Message("That is no proof."))
    if is_of_a_file:
        sentences.append(Message("Your file is unchanged; --save DIR writes a fixed copy."))
    return joined(" ", sentences)


def fix_heading(hunt: Hunt) -> Message:
    return Message("A fix") if hunt.fix else Message("A possible fix")


def hunt_closing(hunt: Hunt, has_a_heading: bool = False) -> list[Message]:
    """Its paragraphs. A heading would have said what was found."""
    runs = plural("{count:,} run", "{count:,} runs", hunt.runs)
    effort = Message(
        "{runs} in {seconds:.1f} s, seed {seed}", runs=runs, seconds=hunt.seconds, seed=hunt.seed
    )
    sentences = [Message("Interrupted: this is the best so far.")] if hunt.interrupted else []
    if hunt.counterexamples:
        return [joined(" ", [*sentences, Message("{effort}.", effort=effort)])]
    kinds = [
        Message("{kind} ({count:,})", kind=_KINDS[kind], count=count)
        for kind, count in hunt.tried.items()
    ]
    if not has_a_heading:
        sentences.append(Message("No counterexample found."))
    tried = listing(kinds) or Message("nothing")
    sentences.append(Message("Tried {tried}: {effort}.", tried=tried, effort=effort))
    for warning in hunt.warnings:
        if isinstance(warning, Message) and warning.topic == Notice.UNDEFINED_BEHAVIOUR:
            sentences.append(Message("But {warning}.", warning=warning))
    sentences.append(Message("That is no proof that the solution is right."))
    reached = [] if hunt.interrupted else [sizes(hunt.sizes, hunt.largest_input)]
    return [joined(" ", sentences), *reached]


def rerun_outcome(run: Rerun) -> Message:
    if run.verdict is Verdict.AC:
        return Message("It passes this input.")
    if run.verdict is Verdict.OK:
        return Message("It ended well. The right answer to this input is not known.")
    return Message("{verdict}: {why}", verdict=run.verdict, why=run.message)


# A check


def problem_and_member(solution: CheckedSolution) -> str:
    name = f"{solution.problem} {solution.details.title}".strip()
    return f"{name} ({solution.member})" if solution.member else name


def noteworthy_in_check(check: Check) -> list[CheckedSolution]:
    """The rejected ones come last, where a terminal leaves them in sight."""
    noted = [
        each
        for each in check.solutions
        if (each.verdict is not Verdict.AC and not each.agreement) or each.details.disagreement
    ]
    return sorted(noted, key=lambda solution: solution.is_rejected)


def check_summary(check: Check) -> Message:
    solutions = check.solutions
    accepted = [solution for solution in solutions if solution.verdict is Verdict.AC]
    sentences = (
        [Message("Interrupted: the next run goes on from here.")] if check.interrupted else []
    )
    sentences.append(_totals(check) if solutions else Message("No solution was judged."))
    for basis, words in _BASES.items():
        if count := sum(solution.rests_on is basis for solution in accepted):
            sentences.append(Message("Accepted on {basis}: {count:,}.", basis=words, count=count))
    if count := sum(bool(solution.agreement) for solution in solutions):
        sentences.append(Message("In agreement with the others: {count:,}.", count=count))
    if count := sum(bool(found.compared) for found in check.findings):
        sentences.append(
            Message("In disagreement with the other solutions: {dissenting:,}.", dissenting=count)
        )
    if count := sum(not found.compared for found in check.findings):
        sentences.append(
            Message("With a failure on an input that is in doubt: {count:,}.", count=count)
        )
    if check.skipped:
        files = plural("{count:,} file", "{count:,} files", len(check.skipped))
        sentences.append(Message("{files} skipped.", files=files))
    return joined(" ", sentences)


def _totals(check: Check) -> Message:
    verdicts = Counter(solution.verdict for solution in check.solutions)
    problems = len({solution.problem for solution in check.solutions})
    return Message(
        "{solutions} to {problems}: {accepted:,} accepted, {rejected:,} rejected, "
        "{unjudged:,} not judged.",
        solutions=_solution_count(len(check.solutions)),
        problems=plural("{count:,} problem", "{count:,} problems", problems),
        accepted=verdicts[Verdict.AC],
        rejected=sum(solution.is_rejected for solution in check.solutions),
        unjudged=verdicts[None],
    )
