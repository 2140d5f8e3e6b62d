"""The words of a sentence that fill an entry's slots, and those that remain."""

from __future__ import annotations

from collections.abc import Collection

from sse_matcher.bank.model import Slot
from sse_matcher.slots.entry import PreparedEntry, cue_after, cue_before
from sse_matcher.slots.sentence import Sentence
from sse_matcher.slots.templates import Repeat, Taken
from sse_matcher.text import lexicon


class Assignment:
    def __init__(
        self,
        sentence: Sentence,
        entry: PreparedEntry,
        repeat: Repeat | None = None,
        unknown: tuple[str, range] | None = None,
    ) -> None:
        self.sentence, self.entry = sentence, entry
        self.repeat = repeat if repeat and self._is_sound(repeat.taken) else None
        """The example that the sentence repeats word for word, if there is one."""
        self.taken: Taken = ()
        self.unknown = unknown
        """A slot, and the words that stand where an example has it, but are in no list."""
        if self.repeat:
            self.taken = tuple((name, self.trimmed(name, places)) for name, places in self.repeat.taken)

    @property
    def has_text(self) -> bool:
        return any(name in self.entry.texts for name, _ in self.taken)

    def quoted(self) -> set[int]:
        """The tokens of a dictated message."""
        return {place for name, places in self.taken if name in self.entry.dictated for place in places}

    def places_of(self, slot: Slot) -> list[range]:
        return sorted((places for name, places in self.taken if name == slot.name), key=lambda places: places[0])

    def free_places(self) -> list[int]:
        """The tokens that no slot took."""
        if not self.taken and not self.unknown:
            return list(range(len(self.sentence.tokens)))
        used = {place for _, places in [*self.taken, *filter(None, [self.unknown])] for place in places}
        return [place for place in range(len(self.sentence.tokens)) if place not in used]

    def spare_values(self) -> list[int]:
        return [place for place in self.free_places() if self.sentence.tokens[place].is_value]

    def free_words(self) -> set[str]:
        return {self.sentence.tokens[place].text for place in self.free_places()}

    def free_text(self, but: Collection[str] = ()) -> str:
        """The sentence with spaces over the values of all slots `but` these."""
        if not self.taken:
            return self.sentence.text
        text, tokens = list(self.sentence.text), self.sentence.tokens
        for places in (places for name, places in self.taken if name not in but):
            start, end = tokens[places[0]].start, tokens[places[-1]].end
            text[start:end] = " " * (end - start)
        return "".join(text)

    def strange_runs(self) -> list[range]:
        """Runs of words that neither a slot, the entry's examples nor plain grammar account for."""
        if self.repeat:
            return []
        tokens, free, runs = self.sentence.tokens, set(self.free_places()), list[range]()
        for place in self.sentence.telling_places:
            if tokens[place].text not in self.entry.words and place in free:
                runs.append(range(runs.pop().start if runs and runs[-1].stop == place else place, place + 1))
        return runs

    def strange_things(self) -> set[str]:
        """The first word of each strange run that is a noun."""
        tokens = self.sentence.tokens
        nouns = [place for place in self.sentence.noun_places if tokens[place].text not in self.entry.words]
        return {tokens[run[0]].text for run in self.strange_runs() if run[0] in nouns} if nouns else set()

    def cue_score(self, places: range, slot: Slot) -> int:
        """Above zero where the neighbouring words point to this slot, below zero where they give another role."""
        tokens, roles = self.sentence.tokens, lexicon.roles()
        before = cue_before(token.text for token in tokens[max(0, places[0] - 3) : places[0]])
        after = cue_after(tokens[places[-1] + 1].text) if places[-1] + 1 < len(tokens) else ""
        cues = self.entry.cues_before[slot.name]
        score = int(after in self.entry.cues_after[slot.name])
        if before in cues:
            return score + 2
        slot_roles = {roles[cue] for cue in cues if cue in roles}
        if roles.get(before) in slot_roles:
            return score + 2
        if slot.type == "text" and before in roles and before.isascii():
            return -2
        opposed = {"source": {"target"}, "target": {"source"}}.get(roles.get(before, ""), set())
        # In 厨房的杯子 the kitchen is where the cup is, never where it goes.
        owner = after in lexicon.words("attributive") and not score and "target" in slot_roles
        return -1 if slot_roles & opposed or owner else score

    def trimmed(self, name: str, places: range) -> range:
        """A thing without its article or the sentence's last particle; a message without "that"."""
        message, tokens = name in self.entry.messages, self.sentence.tokens
        while len(places) > 1 and not message and tokens[places[-1]].text in lexicon.words("particles"):
            places = places[:-1]
        while len(places) > 1 and tokens[places[0]].text in lexicon.words("openers" if message else "articles"):
            places = places[1:]
        return places

    def names_nothing(self, name: str, places: range) -> bool:
        """Whether a text slot's words are only the entry's own: "play music"."""
        words = {self.sentence.tokens[place].text for place in places} - lexicon.idle_words()
        return name in self.entry.texts - self.entry.dictated and bool(words) and words <= self.entry.words

    def _is_sound(self, taken: Taken) -> bool:
        return not self._swallows_a_value(taken) and not any(self.names_nothing(*each) for each in taken)

    def _swallows_a_value(self, taken: Taken) -> bool:
        """In "bring me the {item}", the item must not be "cup from the kitchen" if there is a slot for the room."""
        filled = {name for name, _ in taken}
        free = [slot for slot in self.entry.slots.values() if slot.name not in filled]
        tokens = self.sentence.tokens
        return any(
            (
                tokens[place].suits(slot)
                and (
                    self._stands_apart(place, places)
                    or (len(places) == 1 and slot.type == "list" and name in self.entry.messages - self.entry.dictated)
                )
            )
            or (tokens[place].text in lexicon.roles().keys() & self.entry.cues_before[slot.name] and place > places[0])
            for name, places in taken
            if name in self.entry.texts
            for place in places
            for slot in free
        )

    def _stands_apart(self, place: int, within: range) -> bool:
        tokens = self.sentence.tokens
        before = cue_before(token.text for token in tokens[within[0] : place])
        after = [token.text for token in tokens[place + 1 : min(place + 3, within.stop)]]
        return before in lexicon.roles() or not lexicon.words("attributive").isdisjoint(after)
