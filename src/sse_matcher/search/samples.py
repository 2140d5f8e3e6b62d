"""Makes whole sentences of examples, since encoders know nothing of slots."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from sse_matcher.bank.model import ListValue, Slot, SlotRef
from sse_matcher.slots.assignment import Assignment
from sse_matcher.slots.entry import PreparedEntry, Wording
from sse_matcher.slots.fillings import samples_in
from sse_matcher.slots.lists import name_in
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text.clean import Cleaner
from sse_matcher.text.languages import LANGUAGES, language_data
from sse_matcher.text.normalise import normalise

_VALUES_OF_A_LIST = 8


@dataclass(frozen=True, slots=True)
class Sample:
    text: str
    wording: Wording


class StandIns:
    """Examples and utterances get the same few values, so that the value said does not steer the search."""

    def __init__(
        self, lists: Mapping[str, Mapping[str, ListValue]], entries: Iterable[PreparedEntry], cleaner: Cleaner
    ) -> None:
        kinds = {
            (slot.type, slot.list_name, slot.minimum, slot.maximum): slot
            for entry in entries
            for slot in entry.slots.values()
        }
        self._slots = list(kinds.values())
        self._values = {
            (name, language): [
                cleaner.written(name_in(value, language)) for value in list(values.values())[:_VALUES_OF_A_LIST]
            ]
            for name, values in lists.items()
            for language in LANGUAGES
        }

    def samples(self, entry: PreparedEntry) -> list[Sample]:
        samples: dict[str, Sample] = {}
        for number, wording in enumerate(entry.wordings):
            if not wording.has_slots:
                samples.setdefault(wording.literal, Sample(wording.literal, wording))
                continue
            # An example with many forms shows the other values across them, and not in each.
            turns = (0, number + 1) if len(wording.example.forms) <= 4 else (number % 2 * number,)
            for turn in turns:
                text = self._fill(wording, entry.slots, turn)
                samples.setdefault(text, Sample(text, wording))
        return list(samples.values())

    def mask(self, sentence: Sentence) -> str:
        """The sentence with stand-ins for the values that some slot of the bank could take."""
        pieces, done = [], 0
        seen: Counter[str] = Counter()
        # Beside an amount, as in "max speed two", a word for a limit is no value.
        lone = sum(token.amount is not None for token in sentence.tokens) == 1
        for token in sentence.tokens:
            has_reading = token.amount and (token.amount.readings if token.is_value else token.amount.extreme and lone)
            is_clear = token.listed or has_reading
            if not is_clear or (slot := next((slot for slot in self._slots if token.suits(slot)), None)) is None:
                continue
            if token.amount and token.amount.bare and not token.listed:
                slot = Slot("", "code" if slot.type == "code" and not token.text.isdigit() else "number")
            choices = self._choices(slot, sentence.language)
            pieces += [sentence.text[done : token.start], choices[seen[slot.list_name] % len(choices)]]
            seen[slot.list_name] += bool(slot.list_name)
            done = token.end
        return normalise(" ".join([*pieces, sentence.text[done:]])) if pieces else sentence.text

    def mask_slots(self, assignment: Assignment) -> str:
        """The sentence with stand-ins for all that one entry's slots took, free text too."""
        sentence, pieces, done = assignment.sentence, [], 0
        for name, places in sorted(
            [*assignment.taken, *filter(None, [assignment.unknown])], key=lambda taken: taken[1][0]
        ):
            stand_in = self._choices(assignment.entry.slots[name], sentence.language)[0]
            pieces += [sentence.text[done : sentence.tokens[places[0]].start], stand_in]
            done = sentence.tokens[places[-1]].end
        return normalise(" ".join([*pieces, sentence.text[done:]]))

    def _choices(self, slot: Slot, language: str) -> list[str]:
        own = self._values.get((slot.list_name, language)) or samples_in(slot, language)
        return own or language_data(language)["stand_ins"][slot.type]

    def _fill(self, wording: Wording, slots: Mapping[str, Slot], turn: int) -> str:
        pieces = []
        seen: Counter[tuple[str, str]] = Counter()
        for part in wording.parts:
            if isinstance(part, SlotRef):
                slot = slots[part.name]
                choices = self._choices(slot, wording.language)
                pieces.append(choices[(turn + seen[slot.type, slot.list_name]) % len(choices)])
                seen[slot.type, slot.list_name] += 1
            else:
                pieces.append(part)
        return normalise(" ".join(pieces))
