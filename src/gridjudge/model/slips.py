"""The kinds of slip that one edit mends. In lower case, the names are the public ids of causes."""

from enum import Enum

from gridjudge.model.messages import Message


class Slip(Enum):
    BOUNDARY = Message("A comparison goes the wrong way when its two sides are equal.")
    OFF_BY_ONE = Message("A bound, an index or a count is off by one.")
    FIRST_VALUE = Message("A variable starts with the wrong value.")
    TOO_SMALL = Message("A size, a limit or a value that stands for infinity is too small.")
    NARROW_TYPE = Message("A type is too narrow for the numbers that it must hold.")
    WRONG_VARIABLE = Message("One variable is used where another is meant.")
    SWAPPED = Message("Two things have changed places.")
    NO_RESET = Message("A variable keeps an old value where it should be set again.")
    NO_MODULUS = Message("A remainder is not taken where it is needed.")
    UNSORTED = Message("It treats a list as sorted, but does not sort it.")
    ENDS_REVERSED = Message(
        "It takes the first of two numbers for the smaller, which it need not be."
    )
    ONE_WAY = Message("An edge is stored in one direction, and is needed in both.")
    UNMARKED_START = Message("A search does not mark the place where it starts.")
    BOTH_BRANCHES = Message("Two branches both run where only one should.")
    JUMP = Message("A loop or a function goes on where it should stop, or the other way round.")
    DIRECTION = Message("A loop runs in the wrong direction.")
    OVERWRITTEN = Message("A variable is changed while its old value is still needed.")
    IDENTITY = Message("It asks whether two objects are the same one, not whether they are equal.")
    SHARED_ROWS = Message("All the rows of a table are one and the same list.")
    SPECIAL_ANSWER = Message("It gives its own mark for no result, not the one that is asked for.")

    @property
    def id(self) -> str:
        return self.name.lower().replace("_", "-")
