"""Finds the dates in a text, and keeps their numbers from being read as anything else."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date

from sse_matcher.text.normalise import normalise
from sse_matcher.text.quantities.amount import Amount
from sse_matcher.text.quantities.dates import Dated, part_of_day, read_date
from sse_matcher.text.quantities.day import Day, today
from sse_matcher.text.quantities.tokens import Tokens
from sse_matcher.text.quantities.vocabulary import hide_false_dates, phrases
from sse_matcher.text.words import word_spans

__all__ = ["date_of", "day_of", "is_steady", "leads_to_date", "part_of_day", "today", "with_dates"]

_MARK = "¤"
"""Stands for a date while the other amounts are read. Cleaned text has none."""
_POSSESSIVE = re.compile(r"'s\b")


def with_dates(text: str, find: Callable[[str], list[Amount]]) -> list[Amount]:
    """The dates of a cleaned text, and what `find` makes of the rest of it."""
    now, dates, rest = today(), [], text
    for tokens, at, found in _dates(text):
        start, end = tokens.spans[at][0], tokens.spans[found.stop - 1][1]
        amount = Amount(start, end, {"date": str(found.day.on(now) or "unclear")}, day=found.day)
        dates.append(_doubled(amount, find(text[start:end])) if found.doubles else amount)
        stop = tokens.spans[found.day_stop - 1][1]
        if not part_of_day(text[start:stop]):  # "Tonight" stays, to settle an hour.
            rest = rest[:start] + _MARK.rjust(stop - start) + rest[stop:]
    others = (_outside(amount, dates, text) for amount in find(rest))
    return sorted([*dates, *(each for each in others if each.start < each.end)], key=lambda amount: amount.start)


def leads_to_date(word: str) -> bool:
    return word in phrases("before_date")


def day_of(text: str) -> Day | None:
    """What a text says that is one date and nothing else."""
    tokens = Tokens(normalise(text))
    found = read_date(tokens, 0)
    return found.day if found and found.stop == len(tokens) else None


def date_of(text: str) -> date | None:
    day = day_of(text)
    return day.on(today()) if day else None


def is_steady(day: Day) -> bool:
    """Whether it is one date on any day: a whole date, or a number of days from today."""
    return day in (Day(day.year or 0, day.month, day.day), Day(days=day.days or 0, shift=day.shift))


def _dates(text: str) -> Iterator[tuple[Tokens, int, Dated]]:
    tokens, at = Tokens(hide_false_dates(_POSSESSIVE.sub("  ", text))), 0
    while at < len(tokens):
        found = read_date(tokens, at)
        if found and not tokens.inside_word(found.stop) and not _straddles_words(tokens, at, found, text):
            yield tokens, at, found
            at = found.stop
        else:
            at += 1


def _straddles_words(tokens: Tokens, at: int, found: Dated, text: str) -> bool:
    """然后天气 has no 后天."""
    edges = {tokens.spans[at][0], tokens.spans[found.stop - 1][1]}
    is_two_characters = found.stop == at + 2 and tokens.touches(at + 1)
    return is_two_characters and found.day.days is not None and not any(edges & set(span) for span in word_spans(text))


def _doubled(dated: Amount, inner: Sequence[Amount]) -> Amount:
    """The date, with the readings of the number or the duration in it."""
    readings = {kind: value for each in inner for kind, value in each.readings.items() if kind != "time"}
    number = next((each.number for each in inner if each.bare), None)
    whole = {} if number is None else {"integer": number}
    return replace(dated, readings={**readings, **whole, **dated.readings}, number=number)


def _outside(amount: Amount, dates: Sequence[Amount], text: str) -> Amount:
    """In "eight tonight" and 明早八点 the time keeps its hour, and leaves the day's word to the date."""
    start, end = amount.start, amount.end
    for each in dates:
        if each.start <= start < each.end:
            start = each.end + text.startswith(" ", each.end)
        elif start < each.start < end:
            end = each.start - text.endswith(" ", 0, each.start)
    return replace(amount, start=start, end=end)
