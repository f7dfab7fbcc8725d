"""Things that gridjudge finds out, as data. Only reports and errors put them into words.

A fact is a topic with values. The topic's name is its stable id, which logic may test. The topic's
value is its whole sentence, which no logic may read.
"""

from collections.abc import Mapping
from enum import Enum
from typing import Any, NamedTuple

from gridjudge.core.display import listing
from gridjudge.core.language import fill, tr


class Topic(Enum):
    def __call__(self, **values: object) -> "Fact":
        return Fact(self, values)


class Fact(NamedTuple):
    topic: Topic
    values: Mapping[str, Any]


def say(fact: Fact) -> str:
    """The fact's sentence. A value may be a list of names, or another fact."""
    words = {}
    for name, value in fact.values.items():
        if isinstance(value, Fact):
            value = say(value)
        elif isinstance(value, list):
            value = listing(value)
        words[name] = value
    return fill(tr(fact.topic.value), **words)
