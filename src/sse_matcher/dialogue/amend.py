"""Makes a new draft of an earlier one and a follow-up's values."""

from __future__ import annotations

from dataclasses import dataclass, replace

from sse_matcher.bank.model import Slot
from sse_matcher.decide.decision import Draft
from sse_matcher.dialogue.outline import Outline
from sse_matcher.dialogue.slots import adds_up, counts, is_counter, slots_for
from sse_matcher.dialogue.values import Values, is_name
from sse_matcher.pipeline import Engine
from sse_matcher.result import SlotDetail
from sse_matcher.slots.calendar import allows
from sse_matcher.slots.sentence import Sentence
from sse_matcher.slots.values import Problem
from sse_matcher.text import lexicon
from sse_matcher.text.amounts import find_amounts, minutes_of
from sse_matcher.text.dictionary import part_of_speech
from sse_matcher.text.normalise import normalise
from sse_matcher.text.words import split_words

_LEVELS = ("speed", "temperature", "percent")
_AKIN = 0.35
"""The cosine of two words that name things of one kind."""
_HALF_DAY = 12 * 60


@dataclass(frozen=True)
class Amendment:
    """The draft that it gives is doubtful where the follow-up has two meanings."""

    engine: Engine
    sentence: Sentence
    outline: Outline
    earlier: Draft

    def draft(self) -> Draft | None:
        """None if the follow-up makes no sense for this command."""
        kind, draft = self.outline.kind, self.earlier
        places = self._places()
        if kind in ("again", "more") and (places or self.outline.thing):
            return None
        if kind in ("again", "more"):
            return self._a_bit_more() if kind == "more" else draft
        if not (places or self.outline.thing or kind == "another"):
            return None
        changed = self._with_values(places)
        if changed and self.outline.thing:
            changed = self._with_thing(changed)
        return changed and self._recounted(changed, places)

    def _places(self) -> list[int]:
        """Of the values that count. "One" is a number only where nothing else is."""
        outline, tokens = self.outline, self.sentence.tokens
        if outline.kind == "another":
            return sorted([*outline.new, *outline.old])
        if outline.kind == "correction" and not outline.new and not outline.thing:
            return [place for place, token in enumerate(tokens) if token.amount and token.amount.weak][-1:]
        # In "from the lab to the hall" the earlier value has a new role.
        moved = [place for place in outline.old if self._owners(place).isdisjoint(self._fitting(place))]
        return sorted([*outline.new, *moved])

    def _fitting(self, place: int) -> list[str]:
        return [slot.name for slot in slots_for(self.sentence, place, self.earlier.entry)]

    def _owners(self, place: int) -> set[str]:
        return {each.name for each in self.earlier.details if self._names(place, each)}

    def _names(self, place: int, detail: SlotDetail) -> bool:
        token = self.sentence.tokens[place]
        return detail.value in token.listed.values() or normalise(detail.text) == token.text

    def _with_values(self, places: list[int]) -> Draft | None:
        draft, entry, used = self.earlier, self.earlier.entry, set[str]()
        for place in places:
            slots = [slot for slot in slots_for(self.sentence, place, entry) if slot.many or slot.name not in used]
            if self.outline.kind == "another" and not self.sentence.tokens[place].listed:
                slots = [slot for slot in slots if adds_up(slot, entry)]
            options = [self._with_value(draft, slot, place, slot.name in used) for slot in self._likely(slots)]
            if not options:
                return None
            sound = [each for each in options if len(each[1].problems) <= len(draft.problems)] or options[:1]
            used.add(sound[0][0])
            draft = replace(sound[0][1], doubtful=sound[0][1].doubtful or len(sound) > 1)
        return draft

    def _likely(self, slots: list[Slot]) -> list[Slot]:
        """The slot whose earlier value is named, or else those that were said and the one that counts."""
        named = {name for place in self.outline.old for name in self._owners(place)}
        said = {each.name for each in self.earlier.details if not each.defaulted}
        counting = [slot for slot in slots if counts(slot, self.earlier.entry)]
        others = [slot for slot in slots if slot.name in said and slot not in counting]
        return [slot for slot in slots if slot.name in named] or [*counting, *others] or slots

    def _with_value(self, draft: Draft, slot: Slot, place: int, adds: bool) -> tuple[str, Draft]:
        before = [each for each in draft.details if each.name == slot.name]
        sentence, places = (
            Sentence(self.sentence.traced, self.sentence.language, self.sentence.tokens[place:][:1]),
            range(1),
        )
        if before and (whole := self._with_unit(before[0], place)):
            sentence = whole
        changed = Values.of(self.engine).with_run(draft, slot, sentence, places)
        if slot.type == "time" and before and (amount := sentence.tokens[places[0]].amount) and amount.either_half:
            changed = replace(changed, details=tuple(_nearest(each, before[0], slot) for each in changed.details))
        if not slot.many or not (adds or self.outline.kind == "correction"):
            return slot.name, changed
        struck = [each for each in before if any(self._names(old, each) for old in self.outline.old)]
        kept = before if adds else [each for each in before if struck and each not in struck]
        is_unclear = not adds and len(before) > 1 and not struck
        details = (
            *(each for each in kept if all(each.value != new.value for new in changed.details)),
            *changed.details,
        )
        return slot.name, replace(changed, details=details, doubtful=changed.doubtful or is_unclear)

    def _with_unit(self, before: SlotDetail, place: int) -> Sentence | None:
        """After "two feet", "three" is three feet."""
        token, said = self.sentence.tokens[place], normalise(before.text)
        if not (before.unit and token.amount and token.amount.bare):
            return None
        for stop in range(len(said) - 1, 0, -1):
            found = find_amounts(said[:stop])
            if len(found) == 1 and found[0].bare and found[0].end == stop:
                whole = self.engine.read(token.text + said[stop:])
                amount = whole.tokens[0].amount if len(whole.tokens) == 1 else None
                return whole if amount and not amount.bare and amount.number == token.amount.number else None
        return None

    def _with_thing(self, draft: Draft) -> Draft | None:
        """The words are a new value for the command's one slot for the name of a thing."""
        entry, sentence, run = draft.entry, self.sentence, self.outline.thing
        before = [each for each in draft.details if each.name in entry.texts - entry.dictated]
        alone = self.engine.read(sentence.heard(run))
        is_amount = any(sentence.tokens[place].amount for place in run)
        if len(before) != 1 or is_amount or not is_name(alone, range(len(alone.tokens))):
            return None
        if any(place in (run.start - 1, run.stop) and sentence.tokens[place].listed for place in self.outline.new):
            return None  # "The kitchen knife" need not be in the kitchen.
        old, words = split_words(str(before[0].value)), sentence.heard(run)
        after = [token.text for token in sentence.tokens[run.stop : run.stop + 1]]
        if lexicon.words("stand_in_heads").intersection(after):
            link = " " if words.isascii() else "的" * ("的" in old or len(old) == 1)
            words, is_sure = f"{words}{link}{old[-1]}", len([word for word in old if word != "的"]) <= 2
        else:
            is_sure = self._is_noun(run) or self._is_akin(split_words(normalise(words)), old)
        whole = self.engine.read(words)
        changed = Values.of(self.engine).with_run(draft, entry.slots[before[0].name], whole, range(len(whole.tokens)))
        return replace(changed, doubtful=draft.doubtful or not is_sure)

    def _is_noun(self, run: range) -> bool:
        tokens = self.sentence.tokens
        lead = tokens[run[0] - 1].text if run[0] else ""
        if not tokens[run[-1]].text.isascii():
            return is_counter(lead) or part_of_speech(tokens[run[-1]].text).startswith("n")
        return lead in lexicon.words("determiners") or (bool(lead) and self.sentence.heard(run).istitle())

    def _is_akin(self, new: list[str], old: list[str]) -> bool:
        first, second = self.engine.models.vectors.directions([new[-1], old[-1]])
        return bool(first @ second >= _AKIN)

    def _recounted(self, draft: Draft, places: list[int]) -> Draft | None:
        """ "Two colas", and then "a tea too", is one tea."""
        entry, tokens, kind = draft.entry, self.sentence.tokens, self.outline.kind
        amounts = [each for each in draft.details if adds_up(entry.slots[each.name], entry)]
        count = next((each for each in amounts if counts(entry.slots[each.name], entry)), None)
        if any(tokens[place].amount and not tokens[place].listed for place in places):
            return draft
        if kind == "another" and not places and not self.outline.thing and _sets_a_level(draft):
            return None
        if count is None or count.value == 1:
            return draft
        starts = [*places, *self.outline.thing[:1]]
        leads = [tokens[place - 1].text for place in starts if place]
        if kind == "another" or any(word in lexicon.words("singulars") or is_counter(word) for word in leads):
            one = replace(count, value=type(count.value)(1), text=count.text and "1")
            is_allowed = (entry.slots[count.name].least or 0) <= 1
            return _instead(draft, count, one if is_allowed else None)
        is_kept = kind != "also" or lexicon.pattern("sameness").search(self.sentence.text)
        return draft if is_kept or not _changes_what_is_counted(self.earlier, draft) else replace(draft, doubtful=True)

    def _a_bit_more(self) -> Draft | None:
        """By the slot's default, unless the last step was smaller. With no default, the robot asks how much."""
        draft, entry = self.earlier, self.earlier.entry
        if _sets_a_level(draft) or _has_a_goal(draft):
            return None
        for detail in (each for each in draft.details if adds_up(entry.slots[each.name], entry)):
            slot = entry.slots[detail.name]
            if slot.default is None:
                return _instead(draft, detail, None)
            if abs(float(slot.default)) < abs(float(detail.value)):
                draft = _instead(draft, detail, replace(detail, value=slot.default, text="", defaulted=True))
        return draft


def _instead(draft: Draft, old: SlotDetail, new: SlotDetail | None) -> Draft:
    """With None, the robot asks for the value."""
    details = tuple(filter(None, (new if each is old else each for each in draft.details)))
    missing = () if new else (Problem("missing", slot=draft.entry.slots[old.name]),)
    return replace(draft, details=details, problems=(*draft.problems, *missing))


def _sets_a_level(draft: Draft) -> bool:
    entry = draft.entry
    said = [entry.slots[each.name] for each in draft.details if not each.defaulted]
    has_step = any(adds_up(entry.slots[each.name], entry) for each in draft.details)
    return not has_step and any(slot.type in (*_LEVELS, "date", "time", "length", "angle", "duration") for slot in said)


def _has_a_goal(draft: Draft) -> bool:
    """There is no going to the kitchen a bit more, nor setting the fan to 3."""
    entry = draft.entry
    if any(adds_up(entry.slots[each.name], entry) for each in draft.details):
        return False
    cues = (cue for each in draft.details for cue in entry.cues_before[each.name])
    is_number = any(each.type in ("integer", "number") for each in draft.details)
    return is_number or any(
        lexicon.roles().get(cue) == "target" and cue not in lexicon.words("pointers") for cue in cues
    )


def _changes_what_is_counted(earlier: Draft, draft: Draft) -> bool:
    changed = [each.name for each in draft.details if each not in earlier.details]
    return any(lexicon.words("setters").isdisjoint(draft.entry.cues_before[name]) for name in changed)


def _nearest(detail: SlotDetail, before: SlotDetail, slot: Slot) -> SlotDetail:
    """After "seven pm", "eight" is in the evening."""
    if detail.name != slot.name:
        return detail
    said, last = minutes_of(str(detail.value)), minutes_of(str(before.value))
    other = (said + _HALF_DAY) % (2 * _HALF_DAY)
    shown = f"{other // 60:02}:{other % 60:02}"
    return replace(detail, value=shown) if abs(other - last) < abs(said - last) and allows(slot, shown) else detail
