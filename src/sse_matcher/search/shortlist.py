"""Searches the bank in the utterance's language, and gives the few entries worth a closer look."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from sse_matcher.arrays import Array, largest
from sse_matcher.effort import spend
from sse_matcher.models.encoder.encoder import Encoder
from sse_matcher.models.encoder.hub import ENGLISH
from sse_matcher.models.encoder.tuning import Choice, choose_encoders
from sse_matcher.models.loaded import Models
from sse_matcher.search.index import Index
from sse_matcher.search.samples import Sample, StandIns
from sse_matcher.slots.assignment import Assignment
from sse_matcher.slots.entry import IGNORE, PreparedEntry, languages_of
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text.languages import LANGUAGES, language_data
from sse_matcher.text.normalise import normalise
from sse_matcher.text.words import MOST_SIZE, beginning, size_of

SHORTLIST = 5
_NEAREST = 3
_FAR_BEHIND = 0.4
"""An entry whose score is this far from the best hardly ever wins. Only the runner-up stays, for one comparison."""
_COSTS = {"en": (1.2, 0.2), "zh": (2.2, 0.25)}
"""What the networks spend on a text, and on each unit of its size."""


class Hit(NamedTuple):
    entry: PreparedEntry
    score: float
    text: str
    """The utterance as this entry is best compared with it: as said, or with stand-ins for its values."""
    nearest: tuple[tuple[Sample, float], ...]
    """The entry's nearest sentences with their cosines, nearest first."""
    score_as_said: float
    central: float
    cohesion: float
    is_other_topic: Callable[[], bool]
    """Few readings get as far as this question, and it takes a search of its own."""
    is_close: bool

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """What the pair model compares."""
        return [(self.text, sample.text) for sample, _ in self.nearest[: None if self.is_close else 1]]


@dataclass(frozen=True)
class Shortlist:
    hits: list[Hit]
    background: float
    profile: str
    """Which kind of search gave the scores, for calibration."""


class Search:
    def __init__(self, entries: Sequence[PreparedEntry], stand_ins: StandIns, models: Models) -> None:
        self._entries, self._stand_ins = entries, stand_ins
        # The sentences to ignore come last, and take no entry's place in the short list.
        self._named = sum(entry.name != IGNORE for entry in entries)
        self._places = {entry: place for place, entry in enumerate(entries)}
        self._has_slots = np.array([bool(entry.slots) for entry in entries])
        self.samples = [stand_ins.samples(entry) for entry in entries]
        names = choose_encoders(models.encoder_option, languages_of(entries))
        built = {name: self._build(name, names, models) for name in dict.fromkeys(names.values())}
        fallback = next(iter(names.values()))
        self._indexes = {language: built[names.get(language, fallback)] for language in LANGUAGES}

    def _build(self, name: Choice, names: dict[str, Choice], models: Models) -> tuple[Index, list[list[Sample]]]:
        samples, encoder = self.samples, models.encoder(name)
        if encoder and encoder.family == ENGLISH:
            samples = [[s for s in own if s.wording.language == "en"] or own for own in samples]
        groups = [
            [s.text for s in own] + name_as_example(entry) for entry, own in zip(self._entries, samples, strict=True)
        ]
        background = [text for code in names if names[code] == name for text in language_data(code)["background"]]
        return Index(groups, background, models.vectors, encoder, models.is_fresh, models.threads), samples

    def meanings(self, texts: Sequence[str], language: str) -> Array:
        """A unit vector for each cleaned text."""
        return self._indexes[language][0].meanings(texts)

    def encoder(self, language: str) -> Encoder | None:
        return self._indexes[language][0].encoder

    def views(self, sentence: Sentence) -> tuple[str, str]:
        """The texts that are searched for: as it was said, and with stand-ins for its values."""
        if Search not in sentence.memo:
            texts = sentence.text, self._stand_ins.mask(sentence)
            sentence.memo[Search] = tuple(beginning(text, MOST_SIZE) for text in texts)
        return sentence.memo[Search]

    def begin(self, sentences: Sequence[Sentence]) -> None:
        """Sets the encoders to work on sentences of this utterance."""
        for encoder, texts in self._by_encoder(sentences).items():
            encoder.begin(texts)

    def expect(self, sentences: Sequence[Sentence]) -> None:
        """The same for the utterances that this thread matches next."""
        for encoder, texts in self._by_encoder(sentences).items():
            encoder.expect(texts)

    def _by_encoder(self, sentences: Sequence[Sentence]) -> dict[Encoder, list[str]]:
        texts: dict[Encoder, list[str]] = defaultdict(list)
        for sentence in sentences:
            if encoder := self.encoder(sentence.language):
                texts[encoder] += self.views(sentence)
        return texts

    def shortfall(self, sentence: Sentence, entries: Sequence[PreparedEntry]) -> float:
        """How far the best of these entries scores below the best of all."""
        wanted = [self._places[entry] for entry in entries]
        scores = self._indexes[sentence.language][0].search([sentence.text], wanted).scores[0]
        return float(scores.max() - scores[wanted].max())

    def shortlist(self, sentence: Sentence, likely: Sequence[Assignment]) -> Shortlist:
        """The best entries, and the `likely` ones whatever they score."""
        index, samples = self._indexes[sentence.language]
        said, masked = self.views(sentence)
        own_views = {
            self._places[each.entry]: beginning(self._stand_ins.mask_slots(each), MOST_SIZE)
            for each in likely
            if each.has_text or each.unknown
        }
        texts = list(dict.fromkeys([said, masked, *own_views.values()]))
        wanted = [self._places[each.entry] for each in likely]
        cost, per_unit = _COSTS[sentence.language]
        spend(sum(cost + per_unit * size_of(text) for text in texts))
        found = index.search(texts, wanted)
        views, scores = np.zeros(len(self._entries), int), found.scores[0].copy()
        if masked != said:
            better = self._has_slots & (found.scores[1] > scores)
            views[better], scores[better] = 1, found.scores[1, better]
        for place, text in own_views.items():
            # Free text hides what was said, so the sentence as it was keeps some say.
            views[place] = texts.index(text)
            scores[place] += 0.7 * max(0.0, found.scores[views[place], place] - scores[place])
        named = self._named
        best = largest(scores[:named], SHORTLIST)
        if named < len(scores) and scores[named:].max() > scores[best[-1]]:
            best.append(named + int(scores[named:].argmax()))
        hits, close = [], scores.max() - _FAR_BEHIND
        for place in dict.fromkeys([*best[:2], *(each for each in best[2:] if scores[each] > close), *wanted]):
            view, own = int(views[place]), samples[place]
            rows = index.nearest(found.vectors[view], place, len(own), _NEAREST)
            nearest = tuple([(own[row], cosine) for row, cosine in rows])
            more = float(found.scores[0, place]), float(found.central[view, place]), index.cohesions[place]
            other_topic = partial(index.is_other_topic, found, view, place)
            score = float(scores[place])
            is_close = score > close or place in wanted
            hits.append(Hit(self._entries[place], score, texts[view], nearest, *more, other_topic, is_close))
        return Shortlist(hits, min(found.background.tolist()), index.kind)


def name_as_example(entry: PreparedEntry) -> list[str]:
    """A name such as book_flight says what the entry is about. One such as Q17 does not."""
    name = normalise(re.sub("(?<=[a-z])(?=[A-Z])", " ", entry.name))
    return [name] if name and not re.search(r"\d", name) else []
