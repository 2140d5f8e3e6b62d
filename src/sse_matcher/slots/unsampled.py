"""An example with very many forms is searched as a sample of them. Said word for word, the others count too."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate

from sse_matcher.bank.expand import is_sampled, join_texts
from sse_matcher.bank.model import Example, Form, Slot, SlotRef
from sse_matcher.bank.pattern import Choice, Pattern, parse_example
from sse_matcher.slots.entry import PreparedEntry, Wording, clean_form
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text import lexicon

_Reached = dict[int, Form]
"""For each place in the sentence without its spaces, one way in which the pattern so far leads up to it."""


class Unsampled:
    def __init__(self, entry: PreparedEntry) -> None:
        self.entry = entry
        varied = [(example, parse_example(example.text)) for example in entry.source.examples if len(example.forms) > 1]
        self.patterns: list[tuple[Example, Pattern]] = [each for each in varied if is_sampled(each[1])]
        self._letters: dict[str, str] = {}

    def wordings(self, sentence: Sentence) -> Iterator[Wording]:
        """The forms that have the sentence's letters. Whether they have its words is still to be checked."""
        counts = list(accumulate((character != " " for character in sentence.text), initial=0))
        tokens = {counts[token.start]: place for place, token in enumerate(sentence.tokens)}
        letters, (start, end) = sentence.text.replace(" ", ""), lexicon.core_span(sentence.text)

        def after_slot(at: int, slot: Slot) -> list[int]:
            later = sentence.tokens[tokens[at] :] if at in tokens else ()
            fitting = later if slot.type == "text" else [token for token in later[:1] if token.suits(slot)]
            return [counts[token.end] for token in fitting]

        def follow(pattern: Pattern, reached: _Reached) -> _Reached:
            for part in pattern:
                if not reached:
                    break
                if isinstance(part, Choice):
                    ways = [follow(option, reached) for option in part.options]
                    reached = {at: form for way in ways for at, form in way.items()}
                elif isinstance(part, SlotRef):
                    slot = self.entry.slots[part.name]
                    reached = {stop: (*form, part) for at, form in reached.items() for stop in after_slot(at, slot)}
                else:
                    own = self._letters_of(part)
                    reached = {
                        at + len(own): (*form, part) for at, form in reached.items() if letters.startswith(own, at)
                    }
            return reached

        for example, pattern in self.patterns:
            reached = follow(pattern, {0: (), counts[start]: ()})
            for form in (join_texts(reached[at]) for at in {counts[end], len(letters)} & reached.keys()):
                yield Wording(example, form, clean_form(form, self.entry.cleaner))

    def _letters_of(self, text: str) -> str:
        if text not in self._letters:
            self._letters[text] = self.entry.cleaner.written(text).replace(" ", "")
        return self._letters[text]
