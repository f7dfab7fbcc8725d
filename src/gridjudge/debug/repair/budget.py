"""The time that the search for a fix may take."""

from gridjudge.inputs.supply import Supply

SECONDS_TO_FINISH_A_BUILD = 1
SECONDS_OF_OVERTIME = 180
"""For an edit that has failed nothing yet, so that a busy machine only makes the wait longer."""


class Budget:
    """Making a problem's cases for the first time is not counted."""

    def __init__(self, seconds: float, supply: Supply) -> None:
        self.seconds = seconds
        self.seconds_excused = 0.0
        self._supply = supply
        self._began = supply.clock()

    @property
    def spent(self) -> float:
        return self._supply.clock() - self._began - self.seconds_excused

    def seconds_to_build(self) -> float:
        return max(self.seconds - self.spent, 0) + SECONDS_TO_FINISH_A_BUILD

    def has_time(self) -> bool:
        return self.spent < self.seconds

    def has_overtime(self) -> bool:
        return self.spent < self.seconds + SECONDS_OF_OVERTIME
