"""Tells a listed word that is meant from one that another word happens to contain."""

from collections.abc import Iterable, Iterator

from accounts.names.reading import Reading
from accounts.names.word_list import Kind, Match, WordList


def is_named_with(words: WordList, name: Reading) -> bool:
    text = _Text(words, name)
    meant = text.meant(text.matches, {Kind.ANYWHERE, Kind.WORD, Kind.WORD_IN_NAMES})
    return any(meant) or text.consists_of_listed_words()


def find_in_prose(words: WordList, prose: Reading) -> Iterator[Match]:
    text = _Text(words, prose)
    matches = [match for match in text.matches if text.could_be_meant_in_prose(match)]
    return text.meant(matches, {Kind.ANYWHERE, Kind.WORD, Kind.AMBIGUOUS})


class _Text:
    def __init__(self, words: WordList, reading: Reading) -> None:
        self.reading = reading
        found = list(words.find(reading))
        innocent = [match for match in found if match.kind is Kind.INNOCENT]
        whole = [match for match in innocent if self._is_on_edges(match) and self._is_plain(match)]
        self._in_innocent = _reach(innocent)
        self._in_whole_innocent = _reach(whole)
        self._whole_innocent = {(match.start, match.end) for match in whole}
        self.matches = [
            match for match in found if match.kind is not Kind.INNOCENT and not self._is_excused(match)
        ]

    def meant(self, matches: list[Match], kinds: set[Kind]) -> Iterator[Match]:
        yield from (match for match in matches if match.kind is Kind.ANYWHERE and self._is_embedded(match))
        # Codes and numbered names are full of chance leetspeak, so that needs firmer edges.
        plain = [match for match in matches if self._is_plain(match)]
        for tiles, edges in ((plain, self.reading.edges), (matches, self.reading.firm_edges)):
            yield from (match for match in _in_chains(tiles, edges, edges) if match.kind in kinds)

    def consists_of_listed_words(self) -> bool:
        letters = self.reading.letters
        filler = [
            Match(at, at + 1, Kind.COMPANION) for at, shape in enumerate(letters) if not shape.isalpha()
        ]
        tiles = sorted(self.matches + filler, key=lambda match: match.end)
        return any(match.kind is not Kind.COMPANION for match in _in_chains(tiles, {0}, {len(letters)}))

    def could_be_meant_in_prose(self, match: Match) -> bool:
        if match.kind is Kind.AMBIGUOUS and self.reading.shapes[match.start : match.end].istitle():
            return False
        # Neighbouring words spell all sorts of things: "the pen is", "he's hit".
        gaps = self._gaps_within(match)
        is_spelled_out = gaps == match.end - match.start - 1
        return not gaps or is_spelled_out

    def _is_embedded(self, match: Match) -> bool:
        if match.end <= self._in_innocent.get(match.start, 0):
            return False
        gaps = self._gaps_within(match)
        return not gaps or (gaps > 1 and match.start in self.reading.edges)

    def _is_excused(self, match: Match) -> bool:
        if (match.start, match.end - 1) in self._whole_innocent:
            return True  # A short name with an initial or a number: Ana L, ana1.
        return not self._is_on_edges(match) and match.end <= self._in_whole_innocent.get(match.start, 0)

    def _is_on_edges(self, match: Match) -> bool:
        return match.start in self.reading.edges and match.end in self.reading.edges

    def _is_plain(self, match: Match) -> bool:
        return self.reading.letters[match.start : match.end].isalpha()

    def _gaps_within(self, match: Match) -> int:
        return sum(at in self.reading.gaps for at in range(match.start + 1, match.end))


def _reach(matches: Iterable[Match]) -> dict[int, int]:
    """For each place inside a match, the furthest end of a match that it is inside."""
    return {at: match.end for match in matches for at in range(match.start, match.end)}


def _in_chains(tiles: list[Match], starts: set[int], ends: set[int]) -> list[Match]:
    """The tiles that, laid end to end with others, lead from a start to an end. They come ordered by end."""
    reached, leads_on = set(starts), set(ends)
    for tile in tiles:
        if tile.start in reached:
            reached.add(tile.end)
    for tile in reversed(tiles):
        if tile.end in leads_on:
            leads_on.add(tile.start)
    return [tile for tile in tiles if tile.start in reached and tile.end in leads_on]
