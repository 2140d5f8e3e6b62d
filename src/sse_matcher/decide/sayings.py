"""The ways in which an answer can come out, as patterns for what the microphone brings back."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import chain, combinations, islice, product

from sse_matcher.bank.expand import join_texts
from sse_matcher.bank.lists import Lists
from sse_matcher.bank.model import DataRef, Fact, Form, Mention, Slot, SlotRef, Speech
from sse_matcher.decide.compose import compose, mentions
from sse_matcher.decide.facts import Facts
from sse_matcher.decide.value_words import ValueWords
from sse_matcher.slots.entry import clean_form
from sse_matcher.slots.sentence import Sentence
from sse_matcher.slots.templates import fit
from sse_matcher.text.amounts import UNITS
from sse_matcher.text.clean import Cleaner
from sse_matcher.text.languages import LANGUAGES
from sse_matcher.text.words import split_words

_MOST_WAYS = 64
_FEWEST_WORDS = 3
"""An answer that is a short value and nothing else may as well be a person's reply."""
_MARK = "\ud801{}\ud801"
_MARKS = re.compile(_MARK.format("([0-9]+)"))
_AMOUNTS = {f"{{{kind}}}": Slot(f"{{{kind}}}", kind) for kind in UNITS}
"""Slots for any amount of a kind, under names that no answer can use."""
_KINDS = {unit: kind for kind, unit in UNITS.items() if unit}


class Sayings:
    def __init__(self, lists: Lists, facts: Facts, cleaner: Cleaner) -> None:
        self._lists, self._facts, self.cleaner = lists, facts, cleaner
        self._languages = [ValueWords(lists, language) for language in LANGUAGES]
        self._data: dict[tuple[str, tuple[str, ...]], dict[str, Form]] = {}

    def of(self, speech: Speech, slots: Mapping[str, Slot]) -> list[Saying]:
        """With and without each optional part, and with each fact known and unknown."""
        found = list(mentions(speech))
        if not found:
            return [Saying(self, speech, slots)]
        named = list(dict.fromkeys(mention for mention, _ in found))
        unsure = list(dict.fromkeys(each for each, optional in found if optional or not isinstance(each, SlotRef)))
        absences = chain([tuple(unsure)], *(combinations(unsure, count) for count in range(len(unsure))))

        def mark(absent: tuple[Mention, ...], mention: Mention) -> str | None:
            return None if mention in absent else _MARK.format(named.index(mention))

        ways = product(islice(absences, _MOST_WAYS), self._languages)
        texts = dict.fromkeys(compose(speech, partial(mark, absent), words.unknown) for absent, words in ways)
        pieces = (enumerate(_MARKS.split(text)) for text in texts)
        return [Saying(self, tuple(named[int(p)] if n % 2 else p for n, p in each), slots) for each in pieces]

    def fillings(self, mention: DataRef | Fact, slots: Mapping[str, Slot], heard: str) -> list[Form]:
        """What may stand for it in this text. Never just any words: "the door is open, come here" is no echo."""
        if isinstance(mention, DataRef):
            known = self._data_of(slots[mention.name].list_name, mention.keys)
            return [form for text, form in known.items() if text in heard]
        said = (words.fact(mention, value) for value in self._facts.lately(mention) for words in self._languages)
        forms: list[Form] = [(text,) for text in said if text]
        forms += [(SlotRef("{number}"), words.unit(mention)) for words in self._languages]
        forms += [(SlotRef(f"{{{_KINDS[unit]}}}"),) for unit in mention.unit.values() if unit in _KINDS]
        return list(dict.fromkeys(forms))

    def _data_of(self, list_name: str, keys: tuple[str, ...]) -> dict[str, Form]:
        """By their cleaned words. A number may come back spelt out, so any will do, under the empty key."""
        if (list_name, keys) not in self._data:
            values = self._lists[list_name].values()
            said = {words.datum(value.datum(keys)) or "" for value in values for words in self._languages}
            known: dict[str, Form] = {self.cleaner.written(text): (text,) for text in sorted(said)}
            self._data[list_name, keys] = {**known, "": (SlotRef("{number}"),)}
        return self._data[list_name, keys]


class Saying:
    """One way for an answer to come out. It has no optional parts."""

    def __init__(self, source: Sayings, parts: Speech, slots: Mapping[str, Slot]) -> None:
        self._source, self._parts, self._slots = source, parts, slots
        self.literals = [text for part in parts if isinstance(part, str) and (text := source.cleaner.written(part))]
        self.varies = not all(isinstance(part, str) for part in parts)

    def own_words(self, sentence: Sentence) -> str | None:
        """Those that no slot took, if the sentence is this."""
        # A literal's edge may be a part of a value's word, as in "{floor}th".
        if not all(word in sentence.text for text in self.literals for word in text.split()[1:-1] or text.split()[-1:]):
            return None
        slots = {**self._slots, **_AMOUNTS}
        for form in self._forms(sentence.text):
            own = " ".join(part for part in form if isinstance(part, str))
            is_telling = self.literals or len(split_words(own)) >= _FEWEST_WORDS
            if is_telling and fit(form, slots, sentence, 0, len(sentence.text)) is not None:
                return own
        return None

    def _forms(self, heard: str) -> Iterator[Form]:
        choices = [
            self._source.fillings(part, self._slots, heard) if isinstance(part, DataRef | Fact) else [(part,)]
            for part in self._parts
            if isinstance(part, str | Mention)
        ]
        for pieces in islice(product(*choices), _MOST_WAYS):
            yield clean_form(join_texts(chain(*pieces)), self._source.cleaner)
