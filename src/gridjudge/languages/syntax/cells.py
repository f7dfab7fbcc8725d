"""The array of 32-bit cells that an instrumented copy of a solution shares with us.

It is a file in the copy's working folder, so it outlives any crash or kill. The first cells have
the same use in every language, whose `runtime/` folder holds the other end. After them come two
cells for each probe (when it was last passed, and the time spent there or, if the run is not timed,
how often it was passed), or one for each place where an edit can be switched on.
"""

CELLS_FILE = "gridjudge-cells"

CLOCK = 0
"""If it starts at 1, the copy counts milliseconds here, and samples where they go."""
CURRENT = 1
"""The first cell of the last probe that was passed."""
PATIENCE = 2
"""After so many milliseconds a copy may give up by itself, which is cheaper than a kill."""
FIRST_FREE = 4
