"""Reads a follow-up beside the command that it goes on from: its kind, and the values that it brings."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from sse_matcher.decide.decision import Draft
from sse_matcher.decide.opposites import contradicts
from sse_matcher.dialogue.kinds import FOLLOW_UPS, NEW, OLD, REPLIES, kinds, padding
from sse_matcher.dialogue.slots import is_counter, slots_for
from sse_matcher.slots.sentence import Sentence
from sse_matcher.structure.runs import runs_of
from sse_matcher.text import lexicon
from sse_matcher.text.mood import negations
from sse_matcher.text.normalise import normalise
from sse_matcher.text.pauses import is_pause
from sse_matcher.text.sides import stance

SAME = ("again", "another", "more")
CHANGED = ("also", "correction", "about")
ON_A_COMMAND = (*SAME, *CHANGED, "withdrawal")
_NAMING_THINGS = (*CHANGED, "another", "options", "value")
LIKELY = 0.5
_LONGEST = 16
"""Tokens."""
_LONGEST_THING = 5


class Outline(NamedTuple):
    kind: str
    chance: float
    words: tuple[str, ...]
    new: tuple[int, ...]
    """The places of the values that the command has slots for, and did not have."""
    old: tuple[int, ...]
    thing: range
    """Other words that stand where a value would."""
    own: tuple[int, ...]
    """The places of the words that only the command accounts for."""
    is_loose: bool = False
    """Nothing accounts for one of its words."""


@dataclass(frozen=True)
class Outliner:
    sentence: Sentence
    draft: Draft | None = None
    said: str = ""
    """The cleaned words by which that command was given."""
    asides: Collection[int] = ()
    marks: Collection[int] = ()
    """Places at which the tagger finds that the speaker corrects something."""
    prompt: str = ""
    """The cleaned question that it replies to."""

    def best(self, among: Sequence[str]) -> Outline | None:
        """Of the kinds that account for every word, the one that needs the least help to."""
        if not 0 < len(self.sentence.tokens) - len(self.asides) <= _LONGEST:
            return None
        values = self._values()
        found = (each for kind in among for each in self._outlines(kind, values) if each.chance >= LIKELY)
        return min(found, key=lambda each: (len(each.thing), len(each.own), -each.chance), default=None)

    def has_signs(self) -> bool:
        """Whether it is worth the tagger's time: it has a value for the command, or a word of a follow-up."""
        model, words = kinds(FOLLOW_UPS), {each.text for each in self.sentence.tokens} - lexicon.words("determiners")
        return bool(self._values()) or any(model.knows(kind, word) for kind in ON_A_COMMAND for word in words)

    def _values(self) -> dict[int, str]:
        tokens, values = self.sentence.tokens, {}
        for place, token in enumerate(tokens):
            if token.is_value and place not in self.asides:
                slots = slots_for(self.sentence, place, self.draft.entry) if self.draft else []
                if slots or not self.draft:
                    values[place] = OLD if self._is_old(place) else NEW
        return values

    def _is_old(self, place: int) -> bool:
        token, details = self.sentence.tokens[place], self.draft.details if self.draft else ()
        return any(
            each.value in token.listed.values() if each.type == "list" else normalise(each.text) == token.text
            for each in details
        )

    def _outlines(self, kind: str, values: Mapping[int, str]) -> Iterator[Outline]:
        model, tokens = kinds(REPLIES if kind in ("value", "name") else FOLLOW_UPS), self.sentence.tokens
        idle = {*padding(self.sentence.text, [(each.start, each.end) for each in tokens]), *self.asides}
        idle = (idle - values.keys()) | {near for place in values for near in self._around(place, values)}
        rest = [place for place in range(len(tokens)) if place not in idle and place not in values]
        strange = [place for place in rest if not model.knows(kind, tokens[place].text)]
        marks = {place for place in strange if place in self.marks and kind == "correction"}
        own = tuple(place for place in strange if place not in marks and self._is_own(place))
        things = [run for run in _joined(self.sentence, set(strange) - set(own) - marks) if not self._is_old_text(run)]
        if len(things) > (kind in _NAMING_THINGS) or not all(self._may_name(run, kind) for run in things):
            return
        thing = things[0] if things else range(0)
        shown = {place: OLD for place in strange if place not in own} | dict.fromkeys(thing, NEW) | dict(values)
        shown |= dict.fromkeys(marks, "sorry" if self.sentence.language == "en" else "错了")
        runs = runs_of(sorted(place for place in shown if place not in values and place not in marks))
        idle |= {near for run in runs for near in self._leads(run.start)} - shown.keys()
        kept = [p for p in range(len(tokens)) if p in shown or not (p in idle or p in own)]
        words = tuple(word for word, _ in groupby(shown.get(place, tokens[place].text) for place in kept))
        new, old = (tuple(place for place in values if values[place] == mark) for mark in (NEW, OLD))
        if words and not any(self._is_ruled_out(place, shown) for place in (*new, *thing[:1])):
            yield Outline(kind, model.chance(kind, words), words, new, old, thing, own)

    def _around(self, place: int, values: Mapping[int, str]) -> Iterator[int]:
        """The article, preposition and counter that belong to a value."""
        tokens, entry = self.sentence.tokens, self.draft.entry if self.draft else None
        leads = list(self._leads(place))
        yield from leads
        before = min([place, *leads]) - 1
        slots = slots_for(self.sentence, place, entry) if entry else []
        if before >= 0 and before not in values and (role := lexicon.roles().get(tokens[before].text)):
            is_where = role == "place" and any(slot.type in ("list", "date", "time", "code") for slot in slots)
            cues = {cue for slot in slots if entry for cue in entry.cues_before[slot.name]}
            if is_where or not entry or role in map(lexicon.roles().get, cues):
                yield before
        for after in range(place + 1, min(place + 3, len(tokens))):
            word = tokens[after].text
            is_unit = entry and tokens[place].amount and any(word in entry.units[slot.name] for slot in slots)
            is_link = word in ("'s", "of", "的") and (word == "'s" or after + 1 in values)
            if after in values or not (is_link or is_counter(word) or (is_unit and word not in lexicon.idle_words())):
                break
            yield after

    def _leads(self, place: int) -> Iterator[int]:
        tokens, leads = self.sentence.tokens, lexicon.words("value_leads") | lexicon.words("singulars")
        while (place := place - 1) >= 0 and not tokens[place].is_value:
            if tokens[place].text not in leads and not is_counter(tokens[place].text):
                return
            # In "the red one, the blue one" the first "one" leads up to nothing.
            if tokens[place].text == "one" and place + 1 < len(tokens) and tokens[place + 1].text in leads:
                return
            yield place

    def _is_own(self, place: int) -> bool:
        word = self.sentence.tokens[place].text
        if word in lexicon.words("turn_marks"):
            return True
        if (
            self.prompt
            and lexicon.any_of([word]).search(self.prompt)
            and not lexicon.pattern("question_words").search(word)
        ):
            return not negations(word)
        if self.draft is None or negations(word) or contradicts(stance(word), stance(self.said)):
            return False
        values = {each.name: each.value for each in self.draft.details}.items()
        wordings = (each for each in self.draft.entry.wordings if each.example.fixed.items() <= values)
        # "Higher" goes on from "raise the arm".
        is_along = bool(stance(word)) and stance(word).items() <= stance(self.said).items()
        return is_along or any(word in each.words or (not word.isascii() and word in each.literal) for each in wordings)

    def _is_old_text(self, run: range) -> bool:
        words = normalise(self.sentence.heard(run))
        texts = (str(each.value) for each in (self.draft.details if self.draft else ()) if each.type == "text")
        return any(lexicon.any_of([words]).search(text) for text in texts)

    def _may_name(self, run: range, kind: str) -> bool:
        words = [self.sentence.tokens[place].text for place in run]
        text = self.sentence.text[self.sentence.tokens[run[0]].start : self.sentence.tokens[run[-1]].end]
        is_grammar = not lexicon.function_words().isdisjoint((words[0], words[-1]))
        limits = negations(text) or (kind == "another" and lexicon.pattern("qualifiers").search(text))
        return len(run) <= _LONGEST_THING and not is_grammar and not limits

    def _is_ruled_out(self, place: int, shown: Mapping[int, str]) -> bool:
        """As in "not the lab" and 不是书房, but not in "no, the lab" or "not the hall but the lab"."""
        sentence, token = self.sentence, self.sentence.tokens[place]
        before = lexicon.blank(sentence.text[: token.start], lexicon.pattern("not_negators"))
        found = [each for kind in ("negators", "withdrawals") for each in lexicon.pattern(kind).finditer(before)]
        if not found:
            return False
        last = max(found, key=re.Match.end)
        between = [at for at in range(place + 1) if sentence.tokens[at].end > last.end()]
        is_parted = any(shown.get(at) == OLD or is_pause(sentence.traced, sentence.tokens[at].start) for at in between)
        if is_parted or lexicon.pattern("amendments").search(before, last.end()):
            return False
        # "No sugar" is no correction.
        is_bare = last[0] == "no" and len(between) == 1 and not token.amount
        cries = lexicon.pattern("interjections").finditer(before)
        return is_bare or not any(each.start() <= last.start() < each.end() for each in cries)


def _joined(sentence: Sentence, places: Collection[int]) -> list[range]:
    """Runs, which may hold a linking word: "cup of tea"."""
    links = (p + 1 for p in places if p + 2 in places and sentence.tokens[p + 1].text in ("of", "的"))
    return runs_of(sorted({*places, *links}))
