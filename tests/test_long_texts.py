"""Outputs and answers that are too long to hold get the same results as short ones."""

import io
from random import Random

import pytest

import gridjudge
from gridjudge.model import long_text
from gridjudge.model.comparison import Comparison, Layout
from gridjudge.problem.compare import pieces, snippets
from gridjudge.problem.compare.tokens import assess
from gridjudge.storage import spilling

LINES = 300_000
COUNT = "print(*range(int(input())), sep={end!r})"
LAYOUTS = Layout.EXACT, Layout.LINES, Layout.LINES_OR_SPACES, Layout.TOKENS
BLANKS = b" ", b" ", b"\n", b"\n", b" \n", b"  ", b"\r\n", b"\n\n"
WORDS = b"a", b"A", b"1", b"1.0", b"22", b"abcdefghijk", "가나".encode()


def near_pair(rng):
    parts = [rng.choice(choices) for _ in range(rng.randrange(9)) for choices in (WORDS, BLANKS)]
    changed = list(parts)
    for _ in range(rng.randrange(3)):
        place = rng.randint(0, len(changed))
        changed[place : place + 1] = [rng.choice([b"", *BLANKS, *BLANKS, *WORDS])]
    return b"".join(parts), b"".join(changed)


def test_the_size_of_a_piece_changes_no_assessment(monkeypatch):
    rng = Random(0)
    topics = set()
    for _ in range(4000):
        answer, output = near_pair(rng)
        comparison = Comparison(rng.choice(LAYOUTS), ignores_case=rng.random() < 0.3)
        monkeypatch.setattr(pieces, "PIECE", 1000)
        whole = assess(comparison, answer, output)
        monkeypatch.setattr(pieces, "PIECE", rng.randint(1, 6))
        assert assess(comparison, answer, output) == whole, (answer, output)
        topics.add(whole.objection and whole.objection.topic)
    assert len(topics) == 6  # a pass, and each kind of difference


def test_a_text_on_disk_is_quoted_as_one_in_memory(monkeypatch):
    monkeypatch.setattr(long_text, "BLOCK", 3)
    rng = Random(1)
    for _ in range(300):
        text = b"".join(near_pair(rng))
        offset = rng.randint(0, len(text))
        assert snippets.around(spilling.spilled([text]), offset) == snippets.around(text, offset)


def test_no_line_end_is_cut_between_blocks(monkeypatch):
    monkeypatch.setattr(spilling, "BLOCK", 2)
    blocks = spilling.blocks_of_file(io.BytesIO(b"a\r\nb\r\r\nc\r"))
    assert b"".join(block.replace(b"\r\n", b"\n") for block in blocks) == b"a\nb\r\nc\r"


@pytest.mark.parametrize("source", ["reference", "file", "file with CRLF"])
def test_a_fault_at_the_end_of_a_long_output_is_found_and_shown(problem, write, source):
    end = "\r\n" if "CRLF" in source else "\n"
    answer = "".join(f"{number}{end}" for number in range(LINES))
    files = {"correct.py": COUNT.format(end="\n")} if source == "reference" else {"1.out": answer}
    folder = problem({"1.in": f"{LINES}\n", **files})
    right = write("right.py", COUNT.format(end=" \n"))
    wrong = write("wrong.py", "print(*range(int(input()) - 1), 7, sep='\\n')")
    accepted, rejected = gridjudge.judge(folder, [right, wrong], rank="none").solutions
    assert (accepted.verdict, rejected.verdict) == ("AC", "WA")
    details = rejected.failure.details
    assert details.cause.values["number"] == LINES
    assert (details.expected.lines[-1], details.actual.lines[-1]) == (str(LINES - 1), "7")
    assert details.answer.split() == answer.encode().split()


def test_a_checker_gets_all_of_a_long_output(problem, write):
    checker = "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())"
    reference = COUNT.format(end="\n")
    folder = problem({"1.in": f"{LINES}\n", "correct.py": reference, "checker.py": checker})
    right = write("right.py", reference)
    wrong = write("wrong.py", f"{reference}\nprint(1)")
    judged = gridjudge.judge(folder, [right, wrong], rank="none").solutions
    assert [each.verdict for each in judged] == ["AC", "WA"]
