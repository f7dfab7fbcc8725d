"""What both `judge` and `hunt` return. It is public, and its fields are the JSON keys."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Size:
    """How large the inputs were in one respect, beside what the problem allows."""

    name: str
    reached: int
    bound: int | None
