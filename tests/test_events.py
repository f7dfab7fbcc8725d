"""What long work tells its caller as it goes, and how it is cancelled."""

import pickle
import threading

import pytest
from support import DOUBLE, ROOT

import gridjudge
from gridjudge.model.messages import Message, plural
from gridjudge.report.translation import Translator
from gridjudge.storage import codec

SLEEPS = "import time\ntime.sleep(1000)"


def cancelled_at(stage):
    """A token, and a listener that cancels it from another thread soon after that stage begins."""
    token = gridjudge.CancelToken()

    def listen(event):
        if isinstance(event, gridjudge.Progress) and event.stage.name == stage:
            threading.Timer(0.3, token.cancel).start()

    return {"cancel": token, "on_event": listen, "time_limit": 1000}


def test_judge_reports_each_verdict(double, write):
    events = []
    paths = write("a.py", DOUBLE), write("b.py", "print(2)"), write("c.py", "print(")
    gridjudge.judge(double, paths, rank="none", on_event=events.append)
    judged = [event.solution for event in events if isinstance(event, gridjudge.Judged)]
    assert sorted(solution.verdict for solution in judged) == ["AC", "CE", "WA"]


@pytest.mark.slow
def test_a_hunt_reports_the_input_then_the_line_then_the_fix():
    events = []
    examples = ROOT / "examples"
    result = gridjudge.hunt(
        examples / "queue", examples / "waiting.py", fix=True, fix_time=300, on_event=events.append
    )
    news = (each for each in events if not isinstance(each, gridjudge.Progress))
    found, located, explained, fixed = news
    assert explained.counterexample.cause.id == "off-by-one"
    assert found.counterexample.input == result.counterexamples[0].input
    assert (type(located), fixed.fix) == (gridjudge.Located, result.fix)


def test_cancelling_ends_a_judging_that_is_only_waiting(double, write):
    with pytest.raises(gridjudge.Cancelled):
        gridjudge.judge(double, write("a.py", SLEEPS), **cancelled_at("BUILDING"))


def test_a_cancelled_hunt_returns_what_it_has(double, write):
    token = gridjudge.CancelToken()

    def listen(event):
        if isinstance(event, gridjudge.Found):
            token.cancel()

    result = gridjudge.hunt(double, write("a.py", "print(2)"), on_event=listen, cancel=token)
    assert (result.interrupted, result.counterexamples[0].input) == (True, "21\n")


def test_check_through_the_api(problem):
    files = {"twice/1.in": "21\n", "twice/1.out": "42\n", "gridjudge.toml": "version = 1"}
    files |= {"kim.py": f"# gridjudge: twice\n{DOUBLE}", "lee.py": "# gridjudge: twice\nprint(0)"}
    result = gridjudge.check(problem(files, "study"))
    assert [solution.verdict for solution in result.solutions] == ["AC", "WA"]
    assert (result.accepted, result.to_dict()["solutions"][1]["problem"]) == (False, "./twice")


@pytest.mark.parametrize(
    "stored",
    [
        lambda each: codec.loads(codec.dumps(each), Message),
        lambda each: pickle.loads(pickle.dumps(each)),
    ],
)
def test_a_stored_message_can_still_be_translated(stored):
    files = plural("{count:,} file", "{count:,} files", 1)
    message = stored(Message("{files} skipped.", files=files))
    assert message == "1 file skipped."
    assert Translator("ko")(message).startswith("파일 1개")
