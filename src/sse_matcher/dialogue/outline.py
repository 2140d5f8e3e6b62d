"""Reads a follow-up beside the command that it goes on from: its kind, and the values that it brings."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from sse_matcher.decide.decision import Draft
from sse_matcher.decide.opposites import contradicts
from sse_matcher.dialogue.kinds import FOLLOW_UPS, NEW, NONE, OLD, REPLIES, Kinds, kinds, padding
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
_LONGEST_THING, _SEVERAL = 5, 4
_SURE_BUT_FOR_A_WORD = 0.95
_SAMPLES = {"en": {"correction": "sorry", "more": "more"}, "zh": {"correction": "错了", "more": "多"}}
"""A word that the model knows, for others that do its job."""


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

    def loosely(self, kind: str) -> Outline | None:
        """For a kind that makes the robot do nothing, one word of several may be unknown."""
        model, tokens = kinds(FOLLOW_UPS), self.sentence.tokens
        idle = padding(self.sentence.text, [(each.start, each.end) for each in tokens])
        words = tuple(token.text for place, token in enumerate(tokens) if place not in idle)
        strange = [word for word in words if not model.knows(kind, word)]
        if len(words) < _SEVERAL or len(strange) != 1 or any(token.is_value for token in tokens):
            return None
        chance = model.chance(kind, words)
        return Outline(kind, chance, words, (), (), range(0), (), True) if chance >= _SURE_BUT_FOR_A_WORD else None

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
        """A word that both the kind and the command have may be either's."""
        tokens = self.sentence.tokens
        idle = {*padding(self.sentence.text, [(each.start, each.end) for each in tokens]), *self.asides}
        idle |= {near for place in values for near in self._around(place, values)}
        rest = [place for place in range(len(tokens)) if place not in idle and place not in values]
        strange = {place for place in rest if not _model(kind).knows(kind, tokens[place].text)}
        marks = strange.intersection(self.marks if kind == "correction" else ())
        own = {place for place in strange - marks if self._is_own(place)}
        runs = _joined(self.sentence, strange - own - marks)
        things = [run for run in runs if not self._is_old_text(run)]
        if len(things) > (kind in _NAMING_THINGS) or not all(self._may_name(run, kind) for run in things):
            return
        shown = {place: NEW if run in things else OLD for run in runs for place in run} | dict(values)
        shown |= dict.fromkeys(marks, _SAMPLES[self.sentence.language]["correction"])
        rest = [place for place in rest if not any(place in self._leads(run.start) for run in runs)]
        either = {place for place in rest if lexicon.is_verb(tokens[place].text) and self._is_own(place)}
        for dropped in dict.fromkeys(map(frozenset, (own, own | either))):
            kept = sorted({*rest, *shown} - dropped)
            if outline := self._outline(kind, shown, kept, sorted(dropped), things[0] if things else range(0)):
                yield outline

    def _outline(
        self, kind: str, shown: Mapping[int, str], kept: list[int], own: list[int], thing: range
    ) -> Outline | None:
        tokens = self.sentence.tokens
        values = [place for place in shown if tokens[place].is_value and place not in thing]
        new, old = (tuple(sorted(place for place in values if shown[place] == mark)) for mark in (NEW, OLD))
        # "Another metre" and "five more degrees" are each one token.
        steps = {place for place in values if lexicon.pattern("increments").search(tokens[place].text)}
        said = [each for p in kept for each in ["another"] * (p in steps) + [shown.get(p, tokens[p].text)]]
        # "A little higher" is "a little more", after "raise the arm".
        along = [place for place in own if kind == "more" and self._is_along(tokens[place].text)]
        if along and not any(tokens[place].amount for place in values) and _model(kind).chance(kind, said) < LIKELY:
            more = {**shown, along[-1]: _SAMPLES[self.sentence.language]["more"]}
            said = [more.get(place, tokens[place].text) for place in sorted([*kept, along[-1]])]
        words = tuple(word for word, _ in groupby(said))
        objections = (
            not words or (steps and kind != "another") or (new and kind == "withdrawal"),
            kind == "more" and any(tokens[place].amount and not tokens[place].listed for place in values),
            # Any talk has strange words.
            words == (NEW,) and thing and kind != "value" and not tokens[thing[0]].is_value,
            # With "turn" taken out, "turn it off" would read like "call it off".
            own and any(_leans_against(tokens[place].text, self.said) for place in kept if place not in shown),
            any(self._is_ruled_out(place, shown) for place in (*new, *thing[:1])),
        )
        return (
            None
            if any(objections)
            else Outline(kind, _model(kind).chance(kind, words), words, new, old, thing, (*own,))
        )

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
        if word in lexicon.words("turn_marks") or (place == 0 and word in lexicon.words("agreements")):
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
        is_said = any(
            word in each.words or (not word.isascii() and set(word) <= set(each.literal)) for each in wordings
        )
        return is_said or self._is_along(word)

    def _is_along(self, word: str) -> bool:
        return any(side and stance(self.said).get(opposition) == side for opposition, side in stance(word).items())

    def _is_old_text(self, run: range) -> bool:
        words = normalise(self.sentence.heard(run))
        texts = (str(each.value) for each in (self.draft.details if self.draft else ()) if each.type == "text")
        return any(lexicon.any_of([words]).search(text) for text in texts)

    def _may_name(self, run: range, kind: str) -> bool:
        words = [self.sentence.tokens[place].text for place in run]
        text = self.sentence.text[self.sentence.tokens[run[0]].start : self.sentence.tokens[run[-1]].end]
        is_grammar = not lexicon.function_words().isdisjoint((words[0], words[-1]))
        limits = negations(text) or (kind == "another" and lexicon.pattern("qualifiers").search(text))
        is_talk = kind in CHANGED and all(kinds(FOLLOW_UPS).knows(NONE, word) for word in words)  # "And another thing"
        return len(run) <= _LONGEST_THING and not (is_grammar or limits or is_talk)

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
        is_parted = is_parted or any(is_pause(sentence.traced, at) for at in range(last.start() + 1, last.end()))
        if is_parted or lexicon.pattern("amendments").search(before, last.end()):
            return False
        # "No sugar" is no correction.
        is_bare = last[0] == "no" and len(between) == 1 and not token.amount
        cries = lexicon.pattern("interjections").finditer(before)
        return is_bare or not any(each.start() <= last.start() and last.end() <= each.end() for each in cries)


def _model(kind: str) -> Kinds:
    return kinds(REPLIES if kind in ("value", "name") else FOLLOW_UPS)


def _leans_against(word: str, said: str) -> bool:
    return contradicts(
        {opposition: side for opposition, side in stance(word).items() if not opposition[0]}, stance(said)
    )


def _joined(sentence: Sentence, places: Collection[int]) -> list[range]:
    """Runs, which may hold a linking word: "cup of tea"."""
    links = (p + 1 for p in places if p + 2 in places and sentence.tokens[p + 1].text in ("of", "的"))
    return runs_of(sorted({*places, *links}))
