"""Text for people to read. Users' text passes through here so that it stays text."""


def printable(text: str, keep: str = "") -> str:
    """Spells out control characters, which a terminal would obey and XML would refuse."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in keep else repr(c)[1:-1] for c in text)


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"
