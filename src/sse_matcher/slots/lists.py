"""Finds the values of the bank's lists in a sentence."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence, Set

from sse_matcher.bank.model import ListValue, SlotRef
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.slots.sentence import Token
from sse_matcher.text import lexicon
from sse_matcher.text.amounts import Amount, find_amounts
from sse_matcher.text.clean import Cleaner
from sse_matcher.text.normalise import HAN_RUN, language_of, normalise
from sse_matcher.text.traced import Span

_ARTICLE = "the "
_SPELLED_OUT = 20
"""How much longer a value may get when its number is said in words."""
_NUMBERED = re.compile(
    r"(?P<name>[^#]+?)(?:number)?(?P<number>#[\d.]+#)号?|(?:第|(?=#[\d.]+#号))(?P<before>#[\d.]+#)[号个]?(?P<after>[^#]{2,})"
)
"""As `as_heard` writes "meeting room 2" and 2号会议室."""
_ID = re.compile(r"(?=.*[0-9])(?![0-9.]{1,2}$)[!-~]+")
_WORD = re.compile(r"(?<![^\W_])(?:[A-Za-z][a-z]{3,}(?![^\W_])|[A-Za-z][a-z]{2}(?![^\W_]|.(?:0[0-9]|[0-9]{4})))")
"""What makes room_1104 and bay_2 names, unlike E1042 and emp_0042."""
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")


def _plurals(word: str) -> list[str]:
    """The regular ones of English."""
    if not re.search("[a-z]{3}$", word):
        return []
    if re.search("[^aeiou]y$", word):
        return [f"{word[:-1]}ies"]
    if re.search("(?:s|x|z|ch|sh)$", word):
        return [f"{word}es"]
    return [
        f"{word}s",
        *[f"{word}es"] * word.endswith("o"),
        *[re.sub("fe?$", "ves", word)] * word.endswith(("f", "fe")),
    ]


def ways_to_say(value: ListValue) -> tuple[str, ...]:
    return (value.value.replace("_", " "), *value.say)


def name_in(value: ListValue, language: str) -> str:
    ways = ways_to_say(value)
    return next((way for way in ways if language_of(way.lower()) == language), ways[0])


def spoken_name(value: ListValue, language: str) -> str:
    """As `name_in`, but no id where the value has a name."""
    if not _is_id(value.value):
        return name_in(value, language)
    # With "room 101" for 101, "Going to room {room}" would say "room" twice.
    names = [way for way in value.say if not _is_id(way) and value.value.casefold() not in way.casefold()]
    own = [name for name in names if language_of(name.lower()) == language]
    # A4 or B12 is better than a name in another language.
    is_long = sum(map(str.isdigit, value.value)) > 2
    return next(iter(own or names * is_long), name_in(value, language))


def _is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text)) and not _WORD.search(text)


def as_heard(text: str, start: int, end: int, amounts: Sequence[Amount]) -> str:
    """The same for "bay two" and "bay 2", and for "store room" and "storeroom"."""
    pieces = []
    for amount in amounts:
        if amount.bare and amount.number is not None and start <= amount.start and amount.end <= end:
            pieces += [text[start : amount.start], f"#{amount.number:.12g}#"]
            start = amount.end
    return "".join([*pieces, text[start:end]]).replace(" ", "")


class Shared(str):
    """The first of several values that are said alike."""

    values: tuple[str, ...]


def _with_another(first: str, value: str) -> str:
    values = first.values if isinstance(first, Shared) else (first,)
    if value in values:
        return first
    shared = Shared(first)
    shared.values = (*values, value)
    return shared


class ListFinder:
    """The cost of a search does not grow with the lists."""

    def __init__(
        self, lists: Mapping[str, Mapping[str, ListValue]], entries: Sequence[PreparedEntry], cleaner: Cleaner
    ) -> None:
        self._phrases: dict[str, dict[str, str]] = defaultdict(dict)
        self._ordinals: dict[str, dict[str, str]] = defaultdict(dict)
        """Like the phrases, for a number that is said as an ordinal before the name."""
        self._longest = 0
        self._spellings: dict[tuple[str, str], set[str]] = {}
        """For each value that is said like another, its own ways as they are written."""
        for name, values in lists.items():
            for value in values.values():
                for way in ways_to_say(value):
                    text = cleaner.written(way)
                    # "First" is a number in "the first floor", though not in "first floor".
                    for said, start in ((text, 0), (f"{_ARTICLE}{text}", len(_ARTICLE))):
                        listed = self._phrases[as_heard(said, start, len(said), find_amounts(said))]
                        listed[name] = _with_another(listed.get(name, value.value), value.value)
                    self._longest = max(self._longest, len(text) + _SPELLED_OUT)
        for listed in self._phrases.values():
            for name, shared in listed.items():
                for each in shared.values if isinstance(shared, Shared) else ():
                    self._spellings[name, each] = set(map(normalise, ways_to_say(lists[name][each])))
        self._add_variants({word for entry in entries for word in entry.words})
        self._initials = {phrase[:1] for phrase in (*self._phrases, *self._ordinals)}
        self._before, self._after = set(lexicon.words("prefixes")), set(lexicon.words("suffixes"))
        for entry in entries:
            self._learn_neighbours(entry)

    def _add_variants(self, taken: Set[str]) -> None:
        """Plurals, and other places for a name's number. They yield to any value, and to the examples' own words."""
        variants: dict[str, dict[str, str]] = defaultdict(dict)
        for phrase, listed in self._phrases.items():
            if numbered := _NUMBERED.fullmatch(phrase):
                name, number = numbered["name"] or numbered["after"], numbered["number"] or numbered["before"]
                self._ordinals[number + name].update(listed)
                forms = [each.format(name=name, number=number) for each in lexicon.listed("numbered_names")]
                said = [each.replace(" ", "") for each in forms if each.isascii() == name.isascii()]
            else:
                said = [
                    plural
                    for plural in _plurals(phrase)
                    if plural not in taken and plural not in lexicon.function_words()
                ]
            for each in said:
                variants[each].update(listed)
        self._phrases = {**variants, **self._phrases}

    def _listed(self, text: str, start: int, end: int, amounts: Sequence[Amount]) -> dict[str, str] | None:
        heard = as_heard(text, start, end, amounts)
        if heard in self._ordinals and text.endswith(_ORDINAL_ENDINGS, start, amounts[0].end):
            return self._phrases.get(heard) or self._ordinals[heard]
        return self._phrases.get(heard)

    def _learn_neighbours(self, entry: PreparedEntry) -> None:
        """The example {direction}退 shows that 后退 holds a value, though it is one word."""
        for wording in entry.wordings:
            for left, right in zip(wording.parts, wording.parts[1:], strict=False):
                if isinstance(left, str) and isinstance(right, SlotRef) and entry.slots[right.name].type == "list":
                    self._before.add(left[-1])
                if isinstance(left, SlotRef) and isinstance(right, str) and entry.slots[left.name].type == "list":
                    self._after.add(right[0])

    def find(self, text: str, words: Sequence[Span], amounts: Sequence[Amount]) -> list[Token]:
        """Left to right, longest first, not overlapping."""
        if not self._phrases:
            return []
        inner = {place for start, end in words if HAN_RUN.match(text, start) for place in range(start + 1, end)}
        possessive = {end - 2 for _, end in words if text.endswith("'s", 0, end)}
        cuts = sorted({edge for word in words for edge in word} | inner | possessive)
        idioms = [found.span() for found in lexicon.pattern("idioms").finditer(text)]
        tokens: list[Token] = []
        starts = [amount.start for amount in amounts]
        for first, start in enumerate(cuts[:-1]):
            near = amounts[bisect_left(starts, start) : bisect_left(starts, start + self._longest)]
            may_start = text[start] in self._initials or ("#" in self._initials and near and near[0].start == start)
            if (tokens and start < tokens[-1].end) or not may_start:
                continue
            for end in reversed(cuts[first + 1 : bisect_right(cuts, start + self._longest)]):
                if (
                    (listed := self._listed(text, start, end, near))
                    and text[end - 1] != " "
                    and not any(left <= start and end <= right and right - left > end - start for left, right in idioms)
                    and self._stands_free(text, start, end, words)
                ):
                    tokens.append(Token(text[start:end], start, end, self._as_spelt(listed, text[start:end])))
                    break
        return tokens

    def _as_spelt(self, listed: Mapping[str, str], said: str) -> dict[str, str]:
        """Of "soundtrack" and "sound track", the one that was written needs no question."""
        chosen = dict(listed)
        for name, shared in listed.items():
            values = shared.values if isinstance(shared, Shared) else ()
            if len(own := [each for each in values if said in self._spellings.get((name, each), ())]) == 1:
                chosen[name] = own[0]
        return chosen

    def _stands_free(self, text: str, start: int, end: int, words: Sequence[Span]) -> bool:
        """A value inside a longer Chinese word counts only beside characters that go with values."""
        if text[start - 1 : start] in lexicon.words("pointers"):
            return True
        for left, right in words:
            if left <= start and end <= right and HAN_RUN.match(text, start):
                # The dictionary has 可乐吧 for a word, and 酒吧 is one.
                is_last = end == right or (end - start > 1 and text[end:right] in lexicon.words("courtesy"))
                return (left == start or text[start - 1] in self._before) and (is_last or text[end] in self._after)
        return True
