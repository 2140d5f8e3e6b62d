"""Finds the words of an entry's text slots, in a phrasing that its examples do not have."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sse_matcher.bank.model import Slot
from sse_matcher.slots.entry import is_required
from sse_matcher.text import lexicon
from sse_matcher.text.dictionary import part_of_speech
from sse_matcher.text.mood import is_remark

if TYPE_CHECKING:
    from sse_matcher.slots.assign import Assignment


class TextTaker:
    def __init__(self, assignment: Assignment) -> None:
        self._assignment, self._entry, self._sentence = assignment, assignment.entry, assignment.sentence

    def take(self) -> None:
        slots = [slot for slot in self._entry.slots.values() if slot.type == "text"]
        for slot in slots:
            if (slot.name in self._entry.messages or self._quotes()) and (message := self._announced_message(slot)):
                kept = tuple((name, places) for name, places in self._assignment.taken if places[0] < message[0])
                self._assignment.taken = (*kept, (slot.name, message))
        runs = (
            self._joined([each for run in self._assignment.strange_runs() for each in self._without_verbs(run)])
            if slots
            else []
        )
        offers = [
            (self._assignment.cue_score(run, slot) + self._is_noun(run), run, slot) for run in runs for slot in slots
        ]
        for score, run, slot in sorted(offers, key=lambda offer: (-offer[0], -len(offer[1]))):
            free = run[0] in self._assignment.free_places() and (slot.many or not self._assignment.places_of(slot))
            # With nothing to point at it, only a lone run is safe to take, and only for a slot that needs one.
            if free and (score > 0 or (score == 0 and len(runs) == 1 and is_required(slot))):
                self._assignment.taken += (
                    (
                        slot.name,
                        self._whole_message(run, slot)
                        if slot.name in self._entry.messages
                        else self.trim(run, slot.name),
                    ),
                )

    def _quotes(self) -> bool:
        """Whether a whole statement follows "that"."""
        marks = (token.end for token in self._sentence.tokens[1:] if token.text in lexicon.words("quoters"))
        return any(is_remark(self._sentence.text[end:]) for end in marks)

    def _announced_message(self, slot: Slot) -> range | None:
        """What follows "that" or 说, or a "to" where the examples have one."""
        tokens, (_, end) = self._sentence.tokens, lexicon.core_span(self._sentence.text)
        stop, quoters = sum(token.end <= end for token in tokens), lexicon.words("quoters")
        tells = not self._entry.words.isdisjoint(quoters | lexicon.words("tellers"))
        cues = {cue for cue in self._entry.cues_before[slot.name] if cue in lexicon.roles() and cue.isascii()}
        marks = [place for place in range(1, stop - 2) if tells and tokens[place].text in quoters]
        marks += [p for p in range(1, stop - 1) if tokens[p].text in cues and not tokens[p + 1].is_value][-1:]
        if not marks:
            return None
        first = marks[0] + 1
        while first < stop - 1 and tokens[first].text in lexicon.words("openers"):
            first += 1
        needed = [places[0] for name, places in self._assignment.taken if is_required(self._entry.slots[name])]
        return range(first, stop) if all(place < first for place in needed) else None

    def _without_verbs(self, run: range) -> list[range]:
        """The parts of a run that could name a thing. Chinese has no article to mark where a verb ends."""
        tokens, actions = self._sentence.tokens, lexicon.words("actions")
        opens = not any(token.text not in lexicon.idle_words() for token in tokens[: run[0]])
        if self._sentence.language != "zh":
            has_object = run.stop < len(tokens) and tokens[run.stop].text in lexicon.words("determiners")
            verb = opens and not self._is_noun(run) and (tokens[run[0]].text in actions or has_object)
            return [run[1:]] * (len(run) > 1) if verb else [run]
        inner = next((place for place in run if tokens[place].text in actions), None)
        if inner is not None:
            return [part for part in (range(run[0], inner), range(inner + 1, run.stop)) if part]
        if len(run) == 1:
            return [run]
        if run[0] == 0 or tokens[run[0] - 1].text in lexicon.words("before_things"):
            return [run[:-1] if part_of_speech(tokens[run[-1]].text) == "v" else run]
        return [run[1:] if part_of_speech(tokens[run[0]].text) == "v" else run]

    def _whole_message(self, run: range, slot: Slot) -> range:
        """From just after the words that introduce it, to the sentence's end."""
        tokens, free = self._sentence.tokens, self._assignment.free_places()
        _, end = lexicon.core_span(self._sentence.text)
        after = {places[-1] + 1 for _, places in self._assignment.taken if places[-1] < run[0]}
        first, stop = max(after, default=run[0]), run.stop
        leads = (
            (self._entry.words - lexicon.idle_words()) | self._entry.cues_before[slot.name] | lexicon.words("openers")
        )
        while first < run[-1] and tokens[first].text in leads:
            first += 1
        while stop in free and tokens[stop].end <= end:
            stop += 1
        return self.trim(range(first, stop), slot.name)

    def _is_noun(self, run: range) -> bool:
        return run[0] > 0 and self._sentence.tokens[run[0] - 1].text in lexicon.words("determiners")

    def _joined(self, runs: Sequence[range]) -> list[range]:
        """Runs with one linking word between them are one value: "glass of water", 红色的杯子."""
        joined: list[range] = []
        for run in runs:
            gap = self._sentence.tokens[joined[-1].stop : run[0]] if joined else ()
            if len(gap) == 1 and gap[0].text in lexicon.words("links"):
                joined[-1] = range(joined[-1][0], run.stop)
            else:
                joined.append(run)
        return joined

    def trim(self, places: range, name: str) -> range:
        """A thing without its article or the sentence's last particle; a message without "that"."""
        message, tokens = name in self._entry.messages, self._sentence.tokens
        while len(places) > 1 and not message and tokens[places[-1]].text in lexicon.words("particles"):
            places = places[:-1]
        lead = lexicon.expression("lead_ins").match(self._sentence.text, tokens[places[0]].start)
        if lead and (rest := [place for place in places[1:] if tokens[place].start == lead.end()]):
            places = range(rest[0], places.stop)
        while len(places) > 1 and tokens[places[0]].text in lexicon.words("openers" if message else "articles"):
            places = places[1:]
        return places
