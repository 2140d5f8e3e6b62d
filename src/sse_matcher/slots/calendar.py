"""The values of date and time slots, which depend on the day, on the slot's limits and on each other."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta

from sse_matcher.bank.model import Slot
from sse_matcher.result import SlotDetail, Value
from sse_matcher.text.amounts import Amount, find_amounts, minutes_of
from sse_matcher.text.dates import date_of, part_of_day, today
from sse_matcher.text.normalise import normalise

_DAY = 24 * 60


def date_in(amount: Amount, slot: Slot) -> str | None:
    """A slot that allows no future day takes "Friday" for the last one."""
    now, latest = today(), date_of(slot.latest)
    found = amount.day.on(now, backwards=latest is not None and latest <= now) if amount.day else None
    return found.isoformat() if found else None


def time_in(amount: Amount, slot: Slot) -> Value | None:
    """ "At three" is 15:00 where the limits allow that and not 03:00."""
    said = amount.readings.get("time")
    if said is None or not amount.either_half or allows(slot, said):
        return said
    return other if allows(slot, other := _other_half(said)) else said


def allows(slot: Slot, value: Value) -> bool:
    if slot.type == "date":
        return (
            (date_of(slot.earliest) or date.min) <= date.fromisoformat(str(value)) <= (date_of(slot.latest) or date.max)
        )
    return (slot.minimum or 0) <= minutes_of(str(value)) <= (_DAY if slot.maximum is None else slot.maximum)


def reconciled(details: Sequence[SlotDetail], slots: Mapping[str, Slot]) -> tuple[tuple[SlotDetail, ...], str]:
    """Dates and times in each other's light, and the words of one that then cannot be.

    After "tonight", "eight" is 20:00, though it be said in a later reply, and "one" is on the next date.
    """
    result = list(details)
    dates = [place for place, detail in enumerate(details) if detail.type == "date" and detail.text]
    times = [place for place, detail in enumerate(details) if detail.type == "time"]
    pairs = zip(dates * len(times) if len(dates) == 1 else dates, times, strict=False)
    for on, at in pairs if len(dates) in (1, len(times)) else ():
        day, time = details[on], details[at]
        if not (hours := part_of_day(normalise(day.text)) or part_of_day(normalise(time.text))):
            continue
        minutes = _within(hours, time)
        words = f"{day.text} {time.text}".strip()
        if minutes is None:
            return tuple(details), words
        result[at] = replace(time, value=_shown(minutes))
        if minutes >= _DAY and (len(dates) > 1 or at == times[0]):
            result[on] = replace(day, value=str(date.fromisoformat(str(day.value)) + timedelta(1)))
        if not all(allows(slots[result[place].name], result[place].value) for place in (on, at)):
            return tuple(details), words
    return tuple(result), ""


def _within(hours: Sequence[int], time: SlotDetail) -> int | None:
    """The time within these hours, in minutes from the day's start."""
    heard = find_amounts(normalise(time.text))
    is_settled = not time.text or any("time" in each.readings and not each.either_half for each in heard)
    said = minutes_of(str(time.value))
    options = range(said, 2 * _DAY, _DAY) if is_settled else range(said % (_DAY // 2), 2 * _DAY, _DAY // 2)
    # "Quarter to twelve pm" is a little before its part of the day.
    for early in (0, 30):
        if (found := next((n for n in options if 60 * hours[0] - early <= n < 60 * hours[1]), None)) is not None:
            return found
    return None


def _other_half(time: Value) -> str:
    return _shown(minutes_of(str(time)) + _DAY // 2)


def _shown(minutes: int) -> str:
    return f"{minutes % _DAY // 60:02}:{minutes % 60:02}"
