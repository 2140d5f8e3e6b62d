"""What the robot says: answers and prompts, and knowing them when it hears them again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sse_matcher.bank.lists import Lists
from sse_matcher.bank.model import DataRef, Fact, ListValue, Mention, Slot, Speech, Spoken
from sse_matcher.decide.compose import compose
from sse_matcher.decide.facts import Facts
from sse_matcher.decide.sayings import Saying, Sayings
from sse_matcher.decide.value_words import ValueWords
from sse_matcher.result import SlotDetail
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.slots.lists import ways_to_say
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text.clean import Cleaner
from sse_matcher.text.languages import language_data
from sse_matcher.text.normalise import language_of, normalise


def prompts(language: str) -> dict[str, Any]:
    return language_data(language)["prompts"]


class Speaker:
    def __init__(self, lists: Lists, language: str, facts: Facts) -> None:
        self._lists, self._words, self._facts = lists, ValueWords(lists, language), facts
        self._language = language

    def say(self, spoken: Spoken, slots: Mapping[str, Slot], details: Sequence[SlotDetail]) -> str:
        """In the utterance's language if the bank has it."""
        return self.render(self._words.chosen(spoken) or (), slots, details)

    def render(self, speech: Speech, slots: Mapping[str, Slot], details: Sequence[SlotDetail], blank: str = "") -> str:
        def words(mention: Mention) -> str | None:
            if isinstance(mention, Fact):
                return self._words.fact(mention, self._facts.value(mention))
            slot, own = slots[mention.name], [detail for detail in details if detail.name == mention.name]
            if not isinstance(mention, DataRef):
                return self._words.joined([self._words.detail(detail, slot) for detail in own]) or blank or None
            values = (self._lists[slot.list_name][str(detail.value)] for detail in own)
            data = [self._words.datum(value.datum(mention.keys)) for value in values]
            return None if None in data else self._words.joined(list(map(str, data)))

        return compose(speech, words, self._words.unknown)

    def limits(self, slot: Slot) -> str:
        return self._words.limits(slot)

    def which_one(self, slot: Slot, options: Sequence[str]) -> str:
        """Asks about values that are said alike. Each is told by a name of its own, or else by its data."""
        values, phrases = [self._lists[slot.list_name][option] for option in options], prompts(self._language)
        ways = [_in_language(ways_to_say(value), self._language) for value in values]
        uses = Counter(normalise(way) for own in ways for way in own)
        shared = next((way for way in ways[0] if uses[normalise(way)] > 1), ways[0][0])
        told = [self._told_apart(value, own, shared, values) for value, own in zip(values, ways, strict=True)]
        return phrases["which_one"].format(words=shared, options=listing(told, self._language, "alternative"))

    def _told_apart(self, value: ListValue, ways: Sequence[str], shared: str, values: Sequence[ListValue]) -> str:
        others = [each for each in values if each is not value]
        taken = {normalise(way) for each in others for way in ways_to_say(each)}
        own = [way for way in ways if normalise(way) not in taken]
        # The value itself may be an id such as zhang_wei_2, which tells people nothing.
        name = next((way for way in own if way in value.say or not any(map(str.isdigit, way))), "")
        data = (datum for key, datum in value.data.items() if all(each.data.get(key) != datum for each in others))
        details = [words for datum in data if isinstance(datum, str | Mapping) and (words := self._words.datum(datum))]
        if name or not (details or own or value.value != shared):
            return name or shared
        detail = _in_language(details, self._language)[0] if details else value.value.replace("_", " ")
        return prompts(self._language)["described"].format(name=shared, detail=detail)


def listing(items: Sequence[str], language: str, last: str = "joiner") -> str:
    """`last` names the prompt that stands before the last item."""
    phrases = prompts(language)
    return phrases[last].join(filter(None, [phrases["comma"].join(items[:-1]), items[-1]]))


def _in_language(texts: Sequence[str], language: str) -> Sequence[str]:
    """All of them, if none is."""
    return [text for text in texts if language_of(text.lower()) == language] or texts


class Echoes:
    """The bank's own answers, with any values in them."""

    def __init__(self, entries: Iterable[PreparedEntry], lists: Lists, facts: Facts, cleaner: Cleaner) -> None:
        self._literal: set[str] = set()
        self._varying: list[Saying] = []
        sayings = Sayings(lists, facts, cleaner)
        for entry in entries:
            for spoken in (entry.source.answer, *(slot.prompt for slot in entry.slots.values())):
                for saying in (saying for speech in spoken.values() for saying in sayings.of(speech, entry.slots)):
                    if saying.varies:
                        self._varying.append(saying)
                    else:
                        self._literal.update(saying.literals)

    def own_words(self, sentence: Sentence) -> str | None:
        """Those of the answer that the sentence is, without its slots' values; None if it is no answer."""
        if sentence.text in self._literal:
            return sentence.text
        return next(filter(None, (saying.own_words(sentence) for saying in self._varying)), None)
