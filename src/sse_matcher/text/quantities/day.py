"""What words say about a day, and the date that this comes to."""

from __future__ import annotations

import os
from dataclasses import dataclass
from datetime import date, timedelta

from sse_matcher.errors import MatcherError

_TODAY = "SSE_MATCHER_TODAY"
_SUNDAY = 6


def today() -> date:
    """The local date, unless a test has set another."""
    if not (text := os.environ.get(_TODAY)):
        return date.today()
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise MatcherError(f'{_TODAY} is "{text}", which is no date. Write it like 2027-01-05, or unset it.') from None


@dataclass(frozen=True)
class Day:
    """It does not depend on when it is read. Weeks start on Monday, which is weekday 0."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    days: int | None = None
    """From today; `weeks`, `months` and `years` likewise count from the present one."""
    weeks: int | None = None
    months: int | None = None
    years: int | None = None
    which: str = ""
    """Of an English weekday: `this`, `coming`, `next` or `last`."""
    shift: int = 0
    """Days to add, as in "a week from Friday"."""
    vague: bool = False

    def on(self, now: date, backwards: bool = False) -> date | None:
        """None unless it is one date. "Friday" and "May third" are the next such day, or `backwards` the last."""
        try:
            found = None if self.vague else self._anchor(now, -1 if backwards else 1)
            return found + timedelta(self.shift) if found and self._fits(found, now) else None
        except (ValueError, OverflowError):
            return None

    def _anchor(self, now: date, step: int) -> date | None:
        if self.days is not None:
            return now + timedelta(self.days)
        if self.day is not None:
            return self._by_number(self.day, now, step)
        if self.weekday is None or (self.year, self.month, self.months, self.years) != (None,) * 4:
            return None
        this_week = now + timedelta(self.weekday - now.weekday())
        if self.weeks is None:
            return self._by_weekday(this_week, now, step)
        # To some a Sunday's "this week" is the one that begins.
        is_unsure = self.weeks == 0 and now.weekday() == _SUNDAY and this_week != now
        return None if is_unsure else this_week + timedelta(weeks=self.weeks)

    def _by_number(self, day: int, now: date, step: int) -> date | None:
        if self.months is not None:
            year, month = divmod(12 * now.year + now.month - 1 + self.months, 12)
            return date(year, month + 1, day)
        if self.year is not None or self.years is not None:
            return date(self.year or now.year + (self.years or 0), self.month, day) if self.month else None
        a_year = (now + timedelta(step * count) for count in range(366))
        return next((each for each in a_year if each.day == day and self.month in (None, each.month)), None)

    def _by_weekday(self, this_week: date, now: date, step: int) -> date | None:
        step = {"coming": 1, "next": 1, "last": -1}.get(self.which, step)
        ahead = step * (this_week - now).days
        nearest = this_week if ahead > 0 else this_week + timedelta(weeks=step)
        if self.which in ("next", "last"):
            # On a Tuesday, people disagree on whether "next Friday" is in this week.
            return None if ahead > 0 or abs((nearest - now).days) == 1 else nearest
        if ahead == 0 and self.which != "coming":
            return now if self.which else None
        return nearest

    def _fits(self, found: date, now: date) -> bool:
        """Whether all that was said holds, as it may not in "Friday the 13th"."""
        weeks = ((found - now).days + now.weekday()) // 7
        said = (self.year, self.month, self.day, self.weekday, self.weeks)
        actual = (found.year, found.month, found.day, found.weekday(), weeks)
        return all(own in (None, other) for own, other in zip(said, actual, strict=True))
