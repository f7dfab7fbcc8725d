"""The contract of a puzzle's study, and the catalogue against known boards."""

from itertools import islice
from random import Random

import pytest
from support import board

from gridjudge import puzzles
from gridjudge.core.puzzle import numbered_suite
from gridjudge.hunting.models import RIGHT, Models
from gridjudge.puzzles.shark.families import LONGEST_CORRIDOR
from gridjudge.puzzles.shark.rules import Game

EACH_PUZZLE = pytest.mark.parametrize("name", puzzles.NAMES)


@pytest.mark.parametrize(
    ("mistake", "detail", "rows", "right", "wrong"),
    [
        ("eats-itself", "", "9111111" + "/1111111" * 6, 48, None),
        ("first-found", "up, left, right, down", "310/101/092", 7, 8),
        ("waits-for-unreachable", "", "93/31", 0, None),
        ("start-not-cleared", "", "13/91", 3, 1),
        ("ignores-walls", "", "93/31", 0, 2),
        ("stops-at-unreachable", "", "090/013/031", 1, 0),
        ("meals-not-reset", "", "009/103/110", 5, 7),
        ("distance-cap", "2N-2", "000/031/903", 5, 0),
        ("forgets-unreachable", "", "130/390/110", 4, 2),
        ("smallest-first", "", "020/011/911", 6, 7),
        ("starts-at-one", "", "01/09", 1, 0),
        ("equal-blocks", "", "21/92", 2, 0),
        ("eats-equal", "", "02/09", 0, 1),
        ("column-first", "", "000/911/100", 5, 4),
    ],
)
def test_known_boards(mistake, detail, rows, right, wrong):
    models = Models(puzzles.study("shark"))
    claim = next(c for c in models.claims if c.mistake.id == mistake and detail in c.variant.detail)
    case = models.study.editor.parse(board(rows).encode())
    assert [models.predict(rules, case) for rules in (RIGHT, RIGHT.plus(claim))] == [right, wrong]


@EACH_PUZZLE
def test_the_suite_rejects_every_variant_and_passes_every_style(name):
    models = Models(puzzles.study(name))
    study = models.study
    suite = [study.editor.parse(case.text.encode()) for case in numbered_suite(puzzles.load(name))]
    for claim in models.claims:
        telling = (case for case in suite if models.matters(RIGHT.plus(claim), claim, case))
        case = next(telling, None)
        assert case, (claim.mistake.id, vars(claim.variant.rules))
        assert claim.mistake.subject in study.traits(case), claim.mistake.id
        rules = models.rules(RIGHT.plus(claim))
        story = study.tell(case, rules)
        assert story.answer == study.predict(rules, case)
        assert story.events != study.tell(case, study.rules).events
        assert len(story.film().frames) == len(story.events)
    for style in study.styles:
        assert all(
            study.predict(style.rules, case) == models.predict(RIGHT, case) for case in suite
        )


@EACH_PUZZLE
def test_drawn_inputs_are_fair_varied_and_survive_every_edit(name):
    study, rng = puzzles.study(name), Random(1)
    drawn = [study.draw(rng, None) for _ in range(150)]
    assert all(map(study.is_fair, [*drawn, *study.built()]))
    assert len(set(map(study.signature, drawn))) > 60
    for case in drawn[:40]:
        edits = (edit for proposals in study.editor.passes(case) for edit in islice(proposals, 10))
        for edited in [case, study.vary(rng, case), *edits]:
            study.editor.weight(edited)
            assert (
                not study.is_fair(edited) or study.editor.parse(study.editor.dump(edited)) == edited
            )


def test_there_is_a_corridor_for_every_distance():
    built = puzzles.study("shark").built()
    distances = {meal.distance for corridor in built for meal in Game(corridor).meals()}
    assert distances | {LONGEST_CORRIDOR} == set(range(1, 250))


def test_the_suite_has_a_game_of_over_a_thousand_seconds():
    assert max(puzzles.solve("shark", case.text) for case in puzzles.load("shark").suite()) > 1000
