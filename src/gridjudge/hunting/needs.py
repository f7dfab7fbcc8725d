"""What failing inputs have in common that passing ones lack."""

from collections.abc import Sequence
from typing import NamedTuple

from gridjudge.core.study import Traits

MOST_NEEDS = 3
LEAST_FOR_EXACTNESS = 5


class Need(NamedTuple):
    trait: str
    value: int
    is_exact: bool = False

    def is_met(self, traits: Traits) -> bool:
        values = traits.get(self.trait, ())
        return self.value in values if self.is_exact else max(values, default=-1) >= self.value

    def words(self, everything: Sequence[Traits]) -> str:
        if not any(
            self._replace(value=self.value + 1, is_exact=False).is_met(t) for t in everything
        ):
            return self.trait.format(self.value)
        return self.trait.format(
            f"exactly {self.value}" if self.is_exact else f"{self.value} or more"
        )


def shared(failing: Sequence[Traits]) -> list[Need]:
    """Every need that all the failing inputs meet."""
    found = []
    for trait, values in failing[0].items():
        if all(traits.get(trait) for traits in failing):
            found.append(Need(trait, min(max(traits[trait]) for traits in failing)))
            if trait.endswith("{}") and len(failing) >= LEAST_FOR_EXACTNESS:
                exact = (Need(trait, value, is_exact=True) for value in sorted(values))
                found += [need for need in exact if all(map(need.is_met, failing))]
    return found


def describe(failing: Sequence[Traits], passing: Sequence[Traits]) -> list[str]:
    """The few needs that best part the two: each rules out passes that the others let by."""
    candidates, left, chosen = shared(failing), list(passing), list[Need]()
    # An exact value is easily shared by chance, so it must fail nearly always.
    candidates = [
        n for n in candidates if not n.is_exact or sum(map(n.is_met, left)) <= len(left) // 50
    ]
    while candidates and len(chosen) < MOST_NEEDS:
        best = min(candidates, key=lambda need: sum(map(need.is_met, left)))
        still = list(filter(best.is_met, left))
        if len(left) - len(still) < max(3, len(left) * len(chosen) // 3):
            break
        chosen.append(best)
        left = still
    return [need.words([*failing, *passing]) for need in chosen]
