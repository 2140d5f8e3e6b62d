"""Finds an urgent entry's words anywhere in an utterance. They count unless they are clearly something else."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from sse_matcher.bank.model import SlotRef
from sse_matcher.decide.decision import Decision
from sse_matcher.decide.mention import Mention, first_pause, mention_at, says_nothing
from sse_matcher.slots.entry import PreparedEntry, Wording
from sse_matcher.slots.sentence import Sentence
from sse_matcher.slots.templates import Repeat, Templates
from sse_matcher.text import lexicon
from sse_matcher.text.mood import negations
from sse_matcher.text.normalise import normalise
from sse_matcher.text.stance import undoes
from sse_matcher.text.words import split_words, units_of

_MOST_MENTIONS = 12
"""More than these in one utterance are a cry whatever they look like, which bounds the work."""


class Cry(NamedTuple):
    """An urgent phrase that grammar does not explain away."""

    entry: PreparedEntry
    wording: Wording
    mention: Mention
    owners: frozenset[PreparedEntry] = frozenset()
    """The entries whose own wording it may be: "stop the timer"."""
    may_be_quoted: bool = False
    """Whether it may be a part of a dictated message."""

    @property
    def is_contested(self) -> bool:
        return bool(self.owners) or self.may_be_quoted

    def yields_to(self, decision: Decision) -> bool:
        """Whether the utterance was understood as something that accounts for it."""
        if decision.reason == "leftover" or decision.status == "ambiguous":
            return False
        bests = [readings[0] for readings in decision.clauses]
        understood = bool(decision.drafts) or decision.reason == "not_allowed"
        texts = [each.text for draft in decision.drafts for each in draft.details if each.name in draft.entry.messages]
        is_quoted = self.may_be_quoted and any(self.mention.phrase in normalise(text) for text in texts)
        return is_quoted or any(best.entry in self.owners and (understood or best.is_literal) for best in bests)


class UrgentPhrases:
    def __init__(self, entries: Sequence[PreparedEntry], templates: Templates) -> None:
        self._templates = templates
        self._phrases = {
            phrase: (entry, wording)
            for entry in entries
            if entry.source.urgent
            for wording in entry.wordings
            if not wording.has_slots
            for phrase in (wording.literal, wording.literal.replace("'", ""))
        }
        others = [entry for entry in entries if not entry.source.urgent] if self._phrases else []
        halts = lexicon.pattern("halts")
        self._stopping = next((found for phrase, found in self._phrases.items() if halts.search(phrase)), None)
        used = {found for entry in others for wording in entry.wordings for found in halts.findall(wording.literal)}
        implied = lexicon.words("halts") - (used - lexicon.words("stops")) if self._stopping else ()
        self._pattern = plain = lexicon.any_of([*self._phrases, *implied])
        if self._stopping:
            self._pattern = re.compile(f"{plain.pattern}|{lexicon.expression('halts').pattern}")
        self._enders = {entry: _ended_by(entry) for entry in others if _ends_something(entry)}
        self._beside = {entry: words for entry in others if (words := self._words_beside(entry))}
        self._dictation = {word for entry in others if entry.messages for word in entry.words} - lexicon.idle_words()

    def is_mentioned(self, text: str) -> bool:
        return bool(self._pattern.search(text))

    def is_ruled_out(self, sentence: Sentence) -> bool:
        """For a sentence with no cry: whether it resembles an urgent entry only by a word in another use."""
        return any(
            each.is_negated or lexicon.pattern("halts").search(each.phrase)
            for each in islice(self._mentions(sentence), _MOST_MENTIONS)
        )

    def plainly_meant(self, sentence: Sentence) -> PreparedEntry | None:
        """The urgent entry, if the sentence is its words as an order and names nothing else: "stop it right now"."""
        cry = next(self.cries(sentence), None)
        return cry.entry if cry and says_nothing(lexicon.blank(sentence.text, self._pattern)) else None

    def cries(self, sentence: Sentence) -> Iterator[Cry]:
        repeats, mentions = None, list(islice(self._mentions(sentence), _MOST_MENTIONS + 1))
        if len(mentions) > _MOST_MENTIONS:
            mentions = [replace(mentions[0], is_repeated=True)]
        for mention in mentions:
            if mention.is_cry or not (mention.is_negated or mention.is_other_use):
                found = self._phrases.get(mention.phrase) or self._stopping
                assert found
                repeats = self._templates.find(sentence) if repeats is None else repeats
                owners = frozenset(self._owners(mention, sentence, repeats))
                yield Cry(*found, mention, owners, self._may_be_quoted(mention, sentence))

    def _mentions(self, sentence: Sentence) -> Iterator[Mention]:
        """Not those inside the name of a listed value, like a shuttle stop."""
        named = [token for token in sentence.tokens if token.listed]
        for longest in self._pattern.finditer(sentence.text):
            # 停，下面有人 has no 停下.
            pause = first_pause(sentence.traced, *longest.span())
            found = self._pattern.match(sentence.text, longest.start(), pause) or longest
            if not any(t.start <= found.start() and found.end() <= t.end and t.text != found[0] for t in named):
                yield mention_at(sentence.traced, *found.span())

    def _owners(
        self, mention: Mention, sentence: Sentence, repeats: dict[PreparedEntry, Repeat]
    ) -> Iterator[PreparedEntry]:
        """In other words than its own, only an entry that ends the thing named, or a question, may take a stop."""
        has_pause = first_pause(sentence.traced, 0, len(sentence.text)) < len(sentence.text)
        if mention.is_repeated or (mention.is_cry and has_pause):
            return
        is_bare = mention.is_cry or mention.stops_the_robot
        literal = {entry for entry, repeat in repeats.items() if entry.texts.isdisjoint(dict(repeat.taken))}
        if urgent := {entry for entry in literal if entry.source.urgent}:
            yield from (
                entry for entry in urgent if repeats[entry].taken or repeats[entry].wording.literal != mention.phrase
            )
            return
        yield from literal
        if not is_bare:
            yield from (entry for entry, repeat in repeats.items() if mention.phrase in repeat.wording.literal)
            objects = set(mention.objects)
            lists = (name for t in sentence.tokens if objects.issuperset(split_words(t.text)) for name in t.listed)
            named = {*units_of(objects), *map(SlotRef, lists)}
            yield from (entry for entry, ended in self._enders.items() if not named.isdisjoint(ended))
        if not mention.is_cry:
            said = {token.text for token in sentence.tokens}
            own_word = mention.word if mention.is_in_longer_word else None
            for entry, words in self._beside.items():
                if own_word in words or not (entry.is_command or said.isdisjoint(words)):
                    yield entry

    def _may_be_quoted(self, mention: Mention, sentence: Sentence) -> bool:
        earlier = sentence.text[: sentence.text.rfind(mention.phrase)]
        return not (mention.is_cry or mention.breaks_off or self._dictation.isdisjoint(split_words(earlier)))

    def _words_beside(self, entry: PreparedEntry) -> set[str]:
        """The telling words of its examples that have an urgent phrase."""
        words = {word for each in entry.wordings if self.is_mentioned(each.literal) for word in each.telling_words}
        return {word for word in words if not self._pattern.fullmatch(word)}


def _ends(wording: Wording) -> bool:
    return undoes(wording.literal) or bool(negations(wording.literal))


def _ends_something(entry: PreparedEntry) -> bool:
    return entry.is_command and 2 * sum(map(_ends, entry.wordings)) > len(entry.wordings)


def _ended_by(entry: PreparedEntry) -> set[str | SlotRef]:
    """The words and lists that name what it ends."""
    words = {word for each in entry.wordings for word in each.telling_words if not undoes(word)}
    return {*units_of(words), *(SlotRef(slot.list_name) for slot in entry.slots.values() if slot.list_name)}
