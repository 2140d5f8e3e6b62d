"""The matcher reads "ten feet" or "an hour and five minutes" as one amount, where other tools have several slots."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from sse_matcher.text.amounts import UNITS, Amount, find_amounts
from sse_matcher.text.clean import Cleaner
from sse_matcher.tools.convert.draft import Notes, Sentence, is_number
from sse_matcher.tools.convert.template import Choice, Fixed, Part, Template, Typed, Use, Values, choose, uses

_COUNTS = ("integer", "number")
_SCALES = ("percent", "temperature")
_ATOMS = re.compile(r"[A-Za-z']+|.", re.DOTALL)
_STAND_IN = "10"
_MOST_VARIANTS = 256


@dataclass(frozen=True)
class _Measure:
    """An amount that spans more than its number."""

    span: slice
    parts: Template
    amount: Amount

    @property
    def numbers(self) -> list[Use]:
        return [use for use in uses(self.parts) if _is_numeric(use)]

    @property
    def units(self) -> list[Use]:
        return [use for use in uses(self.parts) if not _is_numeric(use)]

    @property
    def type(self) -> str:
        """Empty where only the speaker knows, as for degrees."""
        declared = [use.kind.type for use in self.numbers if isinstance(use.kind, Typed) and use.kind.type in _SCALES]
        types = [name for name in declared if name in self.amount.readings] or list(self.amount.readings)
        return types[0] if len(types) == 1 else ""

    @property
    def needs_a_type(self) -> bool:
        """Whether an example could not spell it out as a number and one word."""
        first = self.numbers[0]
        after = "".join(map(_sample, self.parts[self.parts.index(first) + 1 :]))
        simple = len(self.numbers) == 1 and len(after.split()) == 1 and self.amount.number is not None
        declared = isinstance(first.kind, Typed) and first.kind.type in _SCALES
        counts = len(self.numbers) > 1 or isinstance(first.kind, Typed)
        return bool(self.type) and counts and (declared or self.type == "percent" or not simple)


def fit_measures(intent: str, sentences: Sequence[Sentence], notes: Notes, cleaner: Cleaner) -> list[Sentence]:
    """The sentences of one intent, which have no slot inside a choice."""
    found = [_find(sentence.template, cleaner) for sentence in sentences]
    merged = _merged_slots([measure for _, measures in found for measure in measures])
    fitted = []
    for sentence, (parts, measures) in zip(sentences, found, strict=True):
        variants = [parts]
        for measure in reversed(measures):
            ways = _rewrite(measure, merged, cleaner)
            if note := _note(intent, measure, merged):
                notes.add(sentence.source, note)
            variants = [(*v[: measure.span.start], *way, *v[measure.span.stop :]) for v in variants for way in ways]
            del variants[_MOST_VARIANTS:]
        fitted += [replace(sentence, template=variant) for variant in variants]
    return fitted


def _is_numeric(use: Use) -> bool:
    if isinstance(use.kind, Values):
        return bool(use.kind.ways) and all(map(is_number, use.kind.ways))
    return use.kind.type in (*_COUNTS, *_SCALES)


def _sample(part: Part) -> str:
    if isinstance(part, Choice):
        return "".join(map(_sample, next(filter(None, part.options), ())))
    if not isinstance(part, Use):
        return part if isinstance(part, str) else ""
    if isinstance(part.kind, Values):
        return part.said or next((ways[0] for ways in part.kind.ways.values() if ways), "something")
    return part.said or (_STAND_IN if _is_numeric(part) else "something")


def _find(template: Template, cleaner: Cleaner) -> tuple[Template, list[_Measure]]:
    if not any(map(_is_numeric, uses(template))):
        return template, []
    parts = tuple(atom for part in template for atom in (_ATOMS.findall(part) if isinstance(part, str) else [part]))
    full = [_sample(part) for part in parts]
    # In {hours}小时[和]{minutes}分钟 the numbers are one amount only without the joining word.
    bare = ["" if _may_join(parts, at) else sample for at, sample in enumerate(full)]
    readings = [_measures(parts, samples, cleaner) for samples in ([full] if bare == full else [full, bare])]
    return parts, max(readings, key=lambda measures: sum(len(measure.numbers) - 1 for measure in measures))


def _may_join(parts: Template, at: int) -> bool:
    part, after = parts[at], uses(parts[at + 1 : at + 2])
    return isinstance(part, Choice) and () in part.options and any(map(_is_numeric, after))


def _measures(parts: Template, samples: Sequence[str], cleaner: Cleaner) -> list[_Measure]:
    ends = list(accumulate(map(len, samples)))
    heard = cleaner.utterance("".join(samples))
    measures: list[_Measure] = []
    for amount in find_amounts(heard.text):
        start, end = heard.origins[amount.start][0], heard.origins[amount.end - 1][1]
        covered = [n for n, stop in enumerate(ends) if samples[n] and stop > start and stop - len(samples[n]) < end]
        stop = covered[-1] + 1
        # In [百分之]{level}[%] only one of the two is said, and the slot takes either.
        stop += "percent" in amount.readings and samples[stop : stop + 1] == ["%"]
        span = slice(covered[0], stop)
        measure = _Measure(span, parts[span], amount)
        apart = not measures or measures[-1].span.stop <= span.start
        if apart and len(covered) > 1 and measure.numbers and amount.readings and not amount.bare:
            measures.append(measure)
    return measures


def _merged_slots(measures: Sequence[_Measure]) -> dict[tuple[str, str], str]:
    """For each slot that becomes a part of a typed one, by its name and that type: the typed slot's name."""
    merged: dict[tuple[str, str], str] = {}
    for measure in sorted(measures, key=lambda measure: len(measure.numbers)):
        if measure.needs_a_type:
            names = list(dict.fromkeys(use.slot for use in measure.numbers))
            # start_hours and start_minutes give start_duration.
            families = {name[: name.rfind("_") + 1] for name in names}
            name = names[0] if len(names) == 1 else (min(families) if len(families) == 1 else "") + measure.type
            merged |= {(slot, measure.type): name for slot in names}
    return merged


def _typed_name(measure: _Measure, merged: dict[tuple[str, str], str]) -> str:
    return next((merged[use.slot, measure.type] for use in measure.numbers if (use.slot, measure.type) in merged), "")


def _rewrite(measure: _Measure, merged: dict[tuple[str, str], str], cleaner: Cleaner) -> list[Template]:
    if name := _typed_name(measure, merged):
        kind = measure.numbers[0].kind
        keeps_limits = isinstance(kind, Typed) and measure.type in _SCALES
        typed = replace(kind, type=measure.type) if isinstance(kind, Typed) and keeps_limits else Typed(measure.type)
        return [(Use(name, typed), *(part for part in measure.parts if isinstance(part, Fixed)))]
    return list(_with_each_unit(measure, cleaner)) if _has_listed_unit(measure) else [measure.parts]


def _has_listed_unit(measure: _Measure) -> bool:
    return [isinstance(use.kind, Values) for use in measure.units] == [True] and measure.parts[-1] == measure.units[0]


def _with_each_unit(measure: _Measure, cleaner: Cleaner) -> Iterator[Template]:
    unit, before = measure.units[0], measure.parts[:-1]
    assert isinstance(unit.kind, Values)
    for value, ways in unit.kind.ways.items():
        amounts = (find_amounts(cleaner.written(f"{_STAND_IN} {way}")) for way in ways)
        types = [amount.readings.keys() for found in amounts for amount in found if not amount.bare]
        # An annotated sentence shows only that the command takes units like its own.
        if ways and (not unit.said or measure.amount.readings.keys() in types):
            yield (*before, *choose((way,) for way in ways), Fixed(unit.slot, value))
    # Without this, a bare number would get the unit of the nearest example.
    yield (*before, Fixed(unit.slot, ""))


def _note(intent: str, measure: _Measure, merged: dict[tuple[str, str], str]) -> str:
    name = _typed_name(measure, merged)
    if name and (measure.type not in _SCALES or measure.units):
        old = sorted({slot for (slot, _), new in merged.items() if new == name} | {u.slot for u in measure.units})
        unit = f" in {UNITS[measure.type]}" if UNITS[measure.type] else ""
        return (
            f"intent {intent} gives one {measure.type} slot, {name}{unit}, in place of {', '.join(old)}, since "
            'a number with units is one amount. Change the code that reads it, and check its "min" and "max".'
        )
    if not name and _has_listed_unit(measure):
        number, unit = measure.numbers[0].slot, measure.units[0].slot
        return (
            f"risk: in intent {intent}, {unit} is fixed by an example for each unit, so a new phrasing can get the "
            f"wrong one. It is safer to give {number} a type such as length or angle, and to remove {unit}."
        )
    return ""
