from itertools import pairwise

from accounts.names.judging import find_in_prose
from accounts.names.reading import Reading
from accounts.names.words import OFFENSIVE


def mask_offensive(text: str) -> str:
    """The text with each offensive word turned to asterisks, in time linear in its length."""
    reading = Reading(text)
    offensive = {at for match in find_in_prose(OFFENSIVE, reading) for at in range(match.start, match.end)}
    characters = list(text)
    for start, end in pairwise(sorted(reading.edges)):
        if not offensive.isdisjoint(range(start, end)):
            first, last = reading.sources[start], reading.sources[end - 1]
            characters[first : last + 1] = "*" * (last + 1 - first)
    return "".join(characters)
