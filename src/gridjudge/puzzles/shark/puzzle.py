from gridjudge.core.puzzle import Puzzle
from gridjudge.puzzles.shark import LARGEST_N, generate, story, text

PUZZLE = Puzzle(
    name="shark",
    title="Baby Shark",
    parse=text.parse,
    dump=text.dump,
    sizes=range(1, LARGEST_N + 1),
    generate=generate.generate,
    explain=story.explain,
)
