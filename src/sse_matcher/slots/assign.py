"""Decides which words of a sentence fill which slot of an entry."""

from __future__ import annotations

from collections.abc import Collection

from sse_matcher.bank.model import Slot
from sse_matcher.slots.entry import PreparedEntry, cue_after, cue_before, is_required
from sse_matcher.slots.sentence import Sentence, Token
from sse_matcher.slots.templates import Repeat, Taken
from sse_matcher.slots.texts import TextTaker
from sse_matcher.text import lexicon


class Assignment:
    """Roles follow the words around a value, not the values' order."""

    def __init__(
        self, sentence: Sentence, entry: PreparedEntry, repeat: Repeat | None, unknown: tuple[str, range] | None = None
    ) -> None:
        self.sentence, self.entry = sentence, entry
        self.repeat = repeat if repeat and not self._swallows_a_value(repeat.taken) else None
        """The example that the sentence repeats word for word, if there is one."""
        self.taken: Taken = ()
        self.unknown = unknown
        """A slot, and the words that stand where an example has it, but are in no list."""
        if self.repeat:
            self.taken = tuple((name, TextTaker(self).trim(places, name)) for name, places in self.repeat.taken)
        elif entry.slots:
            self._take_values()
            TextTaker(self).take()

    @property
    def has_text(self) -> bool:
        return any(name in self.entry.texts for name, _ in self.taken)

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

    def _swallows_a_value(self, taken: Taken) -> bool:
        """In "bring me the {item}", the item must not be "cup from the kitchen" if there is a slot for the room."""
        filled = {name for name, _ in taken}
        free = [slot for slot in self.entry.slots.values() if slot.name not in filled]
        tokens = self.sentence.tokens
        return any(
            (tokens[place].suits(slot) and self._stands_apart(place, places))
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

    def _take_values(self) -> None:
        tokens = self.sentence.tokens
        offers = []
        for order, slot in enumerate(self.entry.slots.values()):
            # With a value for each and no word to tell them apart, the first is where a thing comes from.
            several = sum(token.suits(slot) and token.is_value for token in tokens) > 1
            is_source = any(lexicon.roles().get(cue) == "source" for cue in self.entry.cues_before[slot.name])
            later = not is_source if several and slot.type == "list" else not is_required(slot)
            for place, token in enumerate(tokens):
                if token.suits(slot) or self._counts_in_own_unit(token, slot):
                    score = self.cue_score(range(place, place + 1), slot)
                    named_unit = bool(token.amount and not token.amount.bare)
                    if score >= (0 if token.is_value else 1):
                        rank = (not token.is_value, -score - 2 * named_unit, later, place, order)
                        offers.append((rank, place, slot))
        for _, place, slot in sorted(offers, key=lambda offer: offer[0]):
            same = all(tokens[other[0]].text == tokens[place].text for other in self.places_of(slot))
            if place in self.free_places() and (slot.many or same):
                self.taken += ((slot.name, range(place, place + 1)),)

    def _counts_in_own_unit(self, token: Token, slot: Slot) -> bool:
        """ "22 degrees" fills a plain number where an example reads "{celsius} degrees"."""
        if slot.type not in ("number", "integer") or token.amount is None or token.amount.number is None:
            return False
        return any(token.text.endswith(unit) or f" {unit}s" in token.text for unit in self.entry.units[slot.name])
