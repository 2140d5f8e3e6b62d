"""Turns the words that fill an entry's slots into typed values, or says what is wrong with them."""

from __future__ import annotations

import copy
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from sse_matcher.bank.model import ListValue, Slot
from sse_matcher.result import SlotDetail, Value
from sse_matcher.slots.assignment import Assignment
from sse_matcher.slots.calendar import allows, date_in, time_in
from sse_matcher.slots.entry import cue_before, is_required
from sse_matcher.slots.lists import Shared
from sse_matcher.slots.phrases import role_of
from sse_matcher.text import lexicon
from sse_matcher.text.amounts import UNITS, Amount, in_unit, unit_exists
from sse_matcher.text.clean import Cleaner
from sse_matcher.text.dates import date_of, leads_to_date, part_of_day


@dataclass(frozen=True)
class Problem:
    """Why a command is `incomplete`."""

    reason: str
    words: str = ""
    slot: Slot | None = None
    options: tuple[str, ...] = ()
    """The list's values that are all said by these words."""


class SlotFiller:
    def __init__(self, lists: Mapping[str, Mapping[str, ListValue]], cleaner: Cleaner) -> None:
        self._lists, self._cleaner = lists, cleaner

    def fill(self, assignment: Assignment, fixed: Mapping[str, Value]) -> tuple[list[SlotDetail], list[Problem]]:
        details: list[SlotDetail] = []
        problems: list[Problem] = []
        for slot in assignment.entry.slots.values():
            runs = assignment.places_of(slot)
            if slot.type == "text":  # "Bring it" names nothing yet.
                tokens, vague = assignment.sentence.tokens, lexicon.words("vague")
                runs = [places for places in runs if any(tokens[place].text not in vague for place in places)]
            outcomes = [self._said(assignment, slot, places) for places in (runs if slot.many else runs[:1])]
            if slot.many and slot.type == "list" and (stray := _among(assignment, runs)):
                outcomes.append(Problem("unknown_value", assignment.sentence.heard(stray), slot))
            for outcome in outcomes or self._unsaid(assignment, slot, fixed):
                if isinstance(outcome, Problem):
                    problems.append(outcome)
                elif not any((each.name, each.value) == (outcome.name, outcome.value) for each in details):
                    details.append(outcome)
        return details, problems

    def _said(self, assignment: Assignment, slot: Slot, places: range) -> SlotDetail | Problem:
        token, heard = assignment.sentence.tokens[places[0]], assignment.sentence.heard(places)
        if slot.type == "list":
            named = token.listed[slot.list_name]
            return _which(assignment, slot, named, heard) or self._detail(slot, str(named), heard)
        if slot.type == "text":
            return self._detail(slot, self._cleaner.value(heard), heard)
        value = _measure(token.amount, slot) if token.amount else None
        if token.text in lexicon.words("pairs") and _is_always_plural(assignment, places.stop):
            value = None  # One pair or two things: the robot asks.
        if value is None:
            return Problem("missing", heard, slot)
        return self._detail(slot, value, heard) if _within_limits(value, slot) else Problem("out_of_range", heard, slot)

    def _unsaid(self, assignment: Assignment, slot: Slot, fixed: Mapping[str, Value]) -> list[SlotDetail | Problem]:
        if assignment.unknown and assignment.unknown[0] == slot.name:
            return [Problem("unknown_value", assignment.sentence.heard(assignment.unknown[1]), slot)]
        if slot.type == "list" and (run := _stranger(assignment, slot)):
            return [Problem("unknown_value", assignment.sentence.heard(run), slot)]
        if slot.type == "integer" and slot.default is not None and _has_quantity(assignment):
            return [Problem("missing", slot=slot)]
        # "For um minutes": a unit without its number must not fall to the default.
        units = assignment.free_words() & lexicon.words("counted_units")
        if slot.default is not None and any(unit_exists(word, slot.type) for word in units):
            return [Problem("missing", slot=slot)]
        value = fixed.get(slot.name, slot.default)
        if slot.type == "date" and slot.name not in fixed and _may_name_a_day(assignment, slot):
            return [Problem("missing", slot=slot)]
        if slot.type == "time" and _names_part_of_day(assignment):
            return [Problem("missing", slot=slot)]
        if value is None:
            return [] if slot.optional else [Problem("missing", slot=slot)]
        # A bank's "today" moves, and may leave the limits.
        if slot.type == "date" and not allows(slot, value := str(date_of(str(value)))):
            return [Problem("missing", slot=slot)]
        return [_which(assignment, slot, value) or self._detail(slot, value, defaulted=slot.name not in fixed)]

    def _detail(self, slot: Slot, value: Value, heard: str = "", defaulted: bool = False) -> SlotDetail:
        data = self._lists[slot.list_name][str(value)].data if slot.type == "list" else {}
        unit = UNITS.get(slot.type, "")
        return SlotDetail(slot.name, slot.type, value, unit, heard, defaulted, copy.deepcopy(dict(data)))


def _which(assignment: Assignment, slot: Slot, value: Value, heard: str = "") -> Problem | None:
    """A stop cannot wait for the reply."""
    if isinstance(value, Shared) and not assignment.entry.source.urgent:
        return Problem("missing", heard, slot, value.values)
    return None


def _may_name_a_day(assignment: Assignment, slot: Slot) -> bool:
    """Whether unknown words stand where a date would, as in "on Christmas Eve" and 春节晚上七点."""
    tokens = assignment.sentence.tokens
    for run in assignment.strange_runs():
        after = [token.amount for token in tokens[run.stop : run.stop + 1] if token.amount]
        is_before_time = any("time" in each.readings and not each.bare for each in after)
        is_led = leads_to_date(cue_before(token.text for token in tokens[: run[0]]))
        if is_before_time or is_led or assignment.cue_score(run, slot) > 0:
            return True
    return False


def _names_part_of_day(assignment: Assignment) -> bool:
    """ "Tomorrow evening" must not get a default time, which may be in the morning."""
    tokens = (assignment.sentence.tokens[places[0]] for _, places in assignment.taken)
    return any(token.amount and token.amount.day and part_of_day(token.text) for token in tokens)


def _is_always_plural(assignment: Assignment, place: int) -> bool:
    """Whether a list's own name for the thing here is a plural, as for scissors."""
    names = [name for token in assignment.sentence.tokens[place : place + 1] for name in token.listed.values()]
    return any(name.lower().endswith("s") and not name.lower().endswith("ss") for name in names)


def _stranger(assignment: Assignment, slot: Slot) -> range | None:
    """Words that stand where the slot's value would. One that may stay empty needs a clear sign."""
    tokens = assignment.sentence.tokens
    for run in assignment.strange_runs():
        score = assignment.cue_score(run, slot)
        after = tokens[run.stop].text if run.stop < len(tokens) else ""
        # "In the garage", 车库的灯, "the garage light".
        marked = bool(role_of(tokens, run[0])) or after in lexicon.words("attributive") or score % 2 == 1
        is_object = score > 1 and run.stop == len(tokens) and slot.name in assignment.entry.finals
        if score > 0 and (marked or is_object or is_required(slot)):
            return run
    return None


def _has_quantity(assignment: Assignment) -> bool:
    """Unknown words before "of" and a plural say how many, so the default is not meant: "a stack of towels"."""
    tokens = assignment.sentence.tokens
    pairs = (tokens[run.stop : run.stop + 2] for run in assignment.strange_runs() if run.stop + 1 < len(tokens))
    return any(link.text == "of" and thing.listed and thing.text.endswith("s") for link, thing in pairs)


def _among(assignment: Assignment, values: Sequence[range]) -> range | None:
    """Unknown words that an "and" ties to one of a slot's values."""
    tokens = assignment.sentence.tokens
    for run, value in product(assignment.strange_runs(), values):
        between = [token.text for token in tokens[min(run.stop, value.stop) : max(run[0], value[0])]]
        linked = [word for word in between if word not in lexicon.words("determiners")]
        if (
            len(linked) == 1
            and linked[0] in lexicon.words("pairers")
            and tokens[run[0]].text not in lexicon.words("actions")
        ):
            return run
    return None


def _measure(amount: Amount, slot: Slot) -> Value | None:
    """None where a number has no unit and the bank does not say which to assume."""
    if slot.type in ("date", "time"):
        return date_in(amount, slot) if slot.type == "date" else time_in(amount, slot)
    if amount.extreme and (limit := slot.limit(amount.extreme)) is not None:
        return int(limit) if slot.type == "integer" else float(limit)
    if amount.bare and amount.number is not None and slot.assume:
        return in_unit(amount.number, slot.assume, slot.type)
    if slot.type == "integer":
        return int(amount.number) if amount.number is not None and float(amount.number).is_integer() else None
    return amount.readings.get(slot.type, amount.number if slot.type == "number" else None)


def _within_limits(value: Value, slot: Slot) -> bool:
    if slot.type == "code":
        return True
    if slot.type in ("date", "time"):
        return allows(slot, value)
    size = float(value)
    return (slot.least is None or slot.least <= size) and (slot.maximum is None or size <= slot.maximum)
