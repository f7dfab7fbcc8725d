"""What a board exercises, in words that complete "the failure needs ..."."""

from gridjudge.core.study import Traits, flags
from gridjudge.puzzles.shark.rules import SHARK, Board, Game, find_shark

MEAL, SECOND_MEAL = "a meal", "a second meal"
TIE, WALL = "a tie between fish", "a fish that is too big to pass at first"
BIG_FISH, OUTGROWS_NINE = "a fish of size 2 or more", "growth past size 9"


def traits(board: Board) -> Traits:
    game, start, last = Game(board), find_shark(board), len(board) - 1
    meals = list(game.meals())
    largest = max((fish for row in board for fish in row if fish != SHARK), default=0)
    tied = [(meal, cell) for meal in meals for cell in meal.tied]
    spans = [abs(m.row - m.path[0][0]) + abs(m.column - m.path[0][1]) for m in meals]
    return flags(
        {
            TIE: tied,
            "a tie within one row": any(meal.row == row for meal, (row, _) in tied),
            "a tie between rows": any(meal.row != row for meal, (row, _) in tied),
            "a tie between sizes": any(meal.fish != board[r][c] for meal, (r, c) in tied),
            "a detour": any(meal.distance > span for meal, span in zip(meals, spans, strict=True)),
            "an edible fish that stays out of reach": game.edible_anywhere(),
            "a way back through the first cell": any(start in meal.path[1:] for meal in meals),
            "a meal in the top row": any(meal.row == 0 for meal in meals),
            "a meal in the bottom row": any(meal.row == last for meal in meals),
            "a meal in the first column": any(meal.column == 0 for meal in meals),
            "a meal in the last column": any(meal.column == last for meal in meals),
            "nothing to eat": not meals,
            MEAL: meals,
            SECOND_MEAL: meals[1:],
            WALL: largest > Game.first_size,
            BIG_FISH: largest > 1,
            OUTGROWS_NINE: game.size > SHARK,
        }
    ) | {
        "N = {}": [len(board)],
        "a distance of {}": {meal.distance for meal in meals},
        "a shark of size {}": [game.size],
        "a tie of {} fish": {len(meal.tied) + 1 for meal in meals if meal.tied},
        "a meal of size {}": {meal.fish for meal in meals},
        "{} meals": [len(meals)],
        "an answer of {}": [game.time],
    }
