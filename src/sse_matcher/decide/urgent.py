"""Finds an urgent entry's words anywhere in an utterance. They count unless they are clearly something else."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from sse_matcher.bank.model import SlotRef
from sse_matcher.decide.decision import Decision
from sse_matcher.decide.mention import Mention, mention_at, says_nothing
from sse_matcher.decide.orders import chance_of_order
from sse_matcher.decide.ranking import Reading
from sse_matcher.models.vectors import Vectors
from sse_matcher.slots.entry import PreparedEntry, Wording
from sse_matcher.slots.sentence import Sentence
from sse_matcher.slots.templates import Repeat, Templates
from sse_matcher.text import lexicon
from sse_matcher.text.mood import negations
from sse_matcher.text.normalise import normalise
from sse_matcher.text.pauses import first_pause
from sse_matcher.text.sides import undoes
from sse_matcher.text.words import split_words, units_of

# Chances that the word is an order, tuned on held-out cries. From the second it stops by itself, and from the first
# it stops if the whole sentence matches an urgent entry. From the third, no question or message in new words takes it.
_CONCEIVABLE, _POSSIBLE, _PLAIN = 0.04, 0.15, 0.55
_FORM = 0.13
"""Where it has the form of an order, the model must be surer by this much."""
_CONFIDENT, _VERIFIED = 0.9, 0.8
_MOST_MENTIONS = 12
"""More than these in one utterance are a cry whatever they look like, which bounds the work."""


class Cry(NamedTuple):
    """An urgent phrase that may well be an order."""

    entry: PreparedEntry
    wording: Wording
    mention: Mention
    owners: frozenset[PreparedEntry]
    """The entries whose own wording it may be: "stop the timer"."""
    may_be_quoted: bool
    """Whether it may be a part of a dictated message."""
    claimants: frozenset[PreparedEntry]
    """The entries that have it beside the same word, as in 暂停 or "e-stop". They need the verifier's consent."""

    @property
    def is_contested(self) -> bool:
        return bool(self.owners or self.claimants) or self.may_be_quoted

    def yields_to(self, decision: Decision) -> bool:
        """Whether the utterance was understood as something that accounts for it."""
        if decision.reason == "leftover" or decision.status == "ambiguous":
            return False
        bests = [readings[0] for readings in decision.clauses]
        understood = bool(decision.drafts) or decision.reason == "not_allowed"
        texts = [each.text for draft in decision.drafts for each in draft.details if each.name in draft.entry.messages]
        is_quoted = self.may_be_quoted and any(self.mention.phrase in normalise(text) for text in texts)
        is_owned = any(best.entry in self.owners and (understood or best.is_literal) for best in bests)
        return is_quoted or is_owned or (understood and any(map(self._is_claimed_by, bests)))

    def _is_claimed_by(self, best: Reading) -> bool:
        """Free text would take any word, and the verifier cannot speak for words that were cut off."""
        is_sure = best.check is not None and best.check.same >= _VERIFIED and best.confidence >= _CONFIDENT
        clause = self.mention.before, self.mention.phrase, self.mention.after
        was_seen = all(part in best.assignment.sentence.text for part in clause)
        return best.entry in self.claimants and is_sure and was_seen and not best.assignment.has_text


class UrgentPhrases:
    def __init__(self, entries: Sequence[PreparedEntry], templates: Templates, vectors: Vectors) -> None:
        self._templates, self._vectors = templates, vectors
        self._phrases = {
            phrase: (entry, wording)
            for entry in entries
            if entry.source.urgent
            for wording in entry.wordings
            if not wording.has_slots
            for phrase in (wording.literal, wording.literal.replace("'", ""))
        }
        halts = lexicon.pattern("halts")
        self._stopping = next((found for phrase, found in self._phrases.items() if halts.search(phrase)), None)
        self._pattern = lexicon.any_of([*self._phrases, *(lexicon.words("halts") if self._stopping else ())])
        if self._stopping:
            self._pattern = re.compile(f"{self._pattern.pattern}|{lexicon.expression('halts').pattern}")
        others = [entry for entry in entries if not entry.source.urgent] if self._phrases else []
        self._enders = {entry: _ended_by(entry) for entry in others if _ends_something(entry)}
        self._beside = {entry: words for entry in others if (words := self._words_beside(entry))}
        self._dictation = {word for entry in others if entry.messages for word in entry.words} - lexicon.idle_words()

    def is_mentioned(self, text: str) -> bool:
        return bool(self._pattern.search(text))

    def is_ruled_out(self, sentence: Sentence) -> bool:
        """For a sentence with no cry: whether it resembles an urgent entry only by a word in another use."""
        return any(
            each.is_no_order or (chance < _CONCEIVABLE and lexicon.pattern("halts").search(each.phrase))
            for each, chance in islice(self._mentions(sentence), _MOST_MENTIONS)
        )

    def plainly_meant(self, sentence: Sentence) -> PreparedEntry | None:
        """The urgent entry, if the sentence is its words as an order and names nothing else: "stop it right now"."""
        cry = next(self.cries(sentence), None)
        is_plain = cry and says_nothing(lexicon.blank(sentence.text.replace(cry.mention.word, " "), self._pattern))
        return cry.entry if cry and is_plain else None

    def cries(self, sentence: Sentence) -> Iterator[Cry]:
        repeats, mentions = None, list(islice(self._mentions(sentence), _MOST_MENTIONS + 1))
        if len(mentions) > _MOST_MENTIONS:
            mentions = [(replace(mentions[0][0], is_repeated=True), 1.0)]
        for mention, chance in mentions:
            if chance >= _POSSIBLE:
                found = self._phrases.get(mention.phrase) or self._stopping
                assert found
                repeats = self._templates.find(sentence) if repeats is None else repeats
                owners = frozenset(self._owners(mention, chance, sentence, repeats))
                may_be_quoted = self._may_be_quoted(mention, chance, sentence, repeats)
                claimants = frozenset(self._claimants(mention) if len(mentions) == 1 else ())
                yield Cry(*found, mention, owners, may_be_quoted, claimants)

    def _mentions(self, sentence: Sentence) -> Iterator[tuple[Mention, float]]:
        """Each with the chance that it is an order."""
        named = [token for token in sentence.tokens if token.listed]
        for longest in self._pattern.finditer(sentence.text):
            # 停，下面有人 has no 停下.
            pause = first_pause(sentence.traced, *longest.span())
            found = self._pattern.match(sentence.text, longest.start(), pause) or longest
            mention = mention_at(sentence.traced, *found.span())
            is_name = any(t.start <= found.start() and found.end() <= t.end and t.text != found[0] for t in named)
            if mention.is_repeated or (mention.is_cry and not is_name):
                yield mention, 1.0
            elif not is_name:
                yield mention, 0.0 if mention.is_no_order else self._chance(mention, sentence, found)

    def _chance(self, mention: Mention, sentence: Sentence, found: re.Match[str]) -> float:
        """The model knows the words for stopping. Any other, such as "fire", is an order unless it is a noun."""
        if halt := lexicon.pattern("halts").search(sentence.text, *found.span()):
            own = mention if halt[0] == found[0] else mention_at(sentence.traced, *halt.span())
            return min(1.0, chance_of_order(own, self._vectors) + _FORM * own.has_form_of_order)
        return float(not mention.is_noun)

    def _owners(
        self, mention: Mention, chance: float, sentence: Sentence, repeats: Mapping[PreparedEntry, Repeat]
    ) -> Iterator[PreparedEntry]:
        """Free text is no entry's own wording, and only an entry that ends the thing named may do with other words."""
        has_pause = first_pause(sentence.traced, 0, len(sentence.text)) < len(sentence.text)
        if mention.is_repeated or (mention.is_cry and has_pause):
            return
        literal = {entry: each for entry, each in repeats.items() if entry.texts.isdisjoint(dict(each.taken))}
        if urgent := [entry for entry in literal if entry.source.urgent]:
            yield from (e for e in urgent if literal[e].taken or literal[e].wording.literal != mention.phrase)
            return
        yield from literal
        if not (mention.is_cry or mention.stops_the_robot):
            yield from self._enders_of(mention, sentence, repeats)
        if not mention.is_cry:
            yield from self._sharers(mention, chance, sentence)

    def _enders_of(
        self, mention: Mention, sentence: Sentence, repeats: Mapping[PreparedEntry, Repeat]
    ) -> Iterator[PreparedEntry]:
        objects = mention.objects
        lists = (name for t in sentence.tokens if set(split_words(t.text)) <= set(objects) for name in t.listed)
        named = {*units_of(objects), *map(SlotRef, lists)}
        is_thing = not lexicon.words("before_things").isdisjoint(objects[:1])  # "Stop the {what}"
        for entry, ended in self._enders.items():
            if not named.isdisjoint(ended) or (is_thing and entry in repeats):
                yield entry

    def _sharers(self, mention: Mention, chance: float, sentence: Sentence) -> Iterator[PreparedEntry]:
        """Entries that use the word in a sense of their own, as in "freeze my membership" and 哪儿能停车."""
        said = {token.text for token in sentence.tokens} - {mention.word}
        has_senses = mention.is_in_longer_word or mention.phrase not in {*self._phrases, *lexicon.words("stops")}
        for entry, words in self._beside.items():
            shares_sense, shares_topic = has_senses and mention.word in words, not said.isdisjoint(words)
            may_ask = not entry.is_command and chance < _PLAIN
            if (shares_sense and shares_topic) or (may_ask and (shares_sense or shares_topic)):
                yield entry

    def _claimants(self, mention: Mention) -> Iterator[PreparedEntry]:
        """No others: the verifier overlooks a stray "stop" in a request that it knows."""
        if not mention.is_cry and (pairs := mention.pairs):
            pattern = lexicon.any_of(pairs)
            yield from (entry for entry in self._beside if any(pattern.search(each.literal) for each in entry.wordings))

    def _may_be_quoted(
        self, mention: Mention, chance: float, sentence: Sentence, repeats: Mapping[PreparedEntry, Repeat]
    ) -> bool:
        earlier = sentence.text[: sentence.text.rfind(mention.phrase)]
        if mention.is_cry or mention.breaks_off or self._dictation.isdisjoint(split_words(earlier)):
            return False
        return chance < _PLAIN or any(entry.messages for entry in repeats)

    def _words_beside(self, entry: PreparedEntry) -> set[str]:
        """Its telling words, if one of its examples has an urgent phrase."""
        is_sharer = any(self.is_mentioned(each.literal) for each in entry.wordings)
        return set(entry.words - lexicon.idle_words()) if is_sharer else set()


def _ends(wording: Wording) -> bool:
    return undoes(wording.literal) or bool(negations(wording.literal))


def _ends_something(entry: PreparedEntry) -> bool:
    return entry.is_command and 2 * sum(map(_ends, entry.wordings)) > len(entry.wordings)


def _ended_by(entry: PreparedEntry) -> set[str | SlotRef]:
    """The words and lists that name what it ends."""
    words = {word for each in entry.wordings for word in each.telling_words if not undoes(word)}
    return {*units_of(words), *(SlotRef(slot.list_name) for slot in entry.slots.values() if slot.list_name)}
