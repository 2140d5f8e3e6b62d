"""Turns what a Rhasspy tag covers into a slot: a list of the words and their outputs, a number, or a fixed value."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sse_matcher.tools.convert.draft import is_number, values_of
from sse_matcher.tools.convert.entities import bare_number
from sse_matcher.tools.convert.rhasspy_syntax import Change
from sse_matcher.tools.convert.template import (
    Choice,
    Fixed,
    Template,
    Typed,
    UnusableError,
    Use,
    Values,
    choose,
    count,
    expand,
    join,
    uses,
    words,
)

MAX_VALUES = 100_000

_CONVERTERS = {
    "lower": str.lower,
    "upper": str.upper,
    "bool": lambda text: str(text.lower() not in ("0", "false")).lower(),
}
_HARMLESS = ("int", "float")

Pair = tuple[str, str]
"""An output, and the words that give it."""


class _Mark(str):
    """Stands before and after words that have another output. It is no text, so examples do not show it."""

    change: Change | None

    def __new__(cls, change: Change | None) -> _Mark:
        mark = super().__new__(cls, "")
        mark.change = change
        return mark

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Mark) and other.change == self.change

    def __hash__(self) -> int:
        return hash(self.change)


def changed(template: Template, change: Change) -> Template:
    for name in change.converters:
        if name not in (*_CONVERTERS, *_HARMLESS):
            raise UnusableError(f"its converter !{name} cannot run here, and without it the value could be wrong")
    if change.output is None and set(change.converters) <= set(_HARMLESS):
        return template
    return (_Mark(None), *template, _Mark(change))


def has_substitutions(template: Template) -> bool:
    return any(
        any(map(has_substitutions, part.options)) if isinstance(part, Choice) else isinstance(part, _Mark)
        for part in template
    )


def pairs_of(template: Template) -> list[Pair]:
    """Every way through a template that has no tags."""
    if count(template, words_too=True) > MAX_VALUES:
        raise UnusableError(f"one of its tags or slots stands for over {MAX_VALUES:,} values. Use a range, or fewer")
    return [(_output(form), words(form)) for form in expand(template, MAX_VALUES, words_too=True)]


def _output(form: Template) -> str:
    open_groups = [""]
    for part in form:
        if not isinstance(part, _Mark):
            open_groups[-1] += part if isinstance(part, str) else ""
        elif part.change is None:
            open_groups.append("")
        else:
            inner = open_groups.pop()
            text = inner if part.change.output is None else part.change.output
            for name in (name for name in part.change.converters if name in _CONVERTERS):
                text = _CONVERTERS[name](text)
            open_groups[-1] += text
    return " ".join(open_groups[0].split())


def tagged(template: Template, name: str, change: Change) -> tuple[Template, list[str]]:
    """The slot, and remarks on it. Slots without a name are the ranges and $slots that no tag has claimed yet."""
    template = changed(template, change)
    if count(template, words_too=False) > MAX_VALUES:
        raise UnusableError(f"its tag {name} stands for over {MAX_VALUES:,} values. Use fewer")
    options: list[Template] = []
    pairs: list[Pair] = []
    remarks = []
    for shape in expand(template, MAX_VALUES, words_too=False):
        inner = uses(shape)
        if any(isinstance(part, Fixed) for part in shape) or any(use.slot for use in inner):
            remarks.append(f"the tag {name} was left out where it holds other tags, which were kept.")
            options.append(shape)
        elif len(shape) == 1 and inner:
            options.append((replace(inner[0], slot=name),))
        elif any(isinstance(use.kind, Typed) or not use.kind.ways for use in inner):
            if len(inner) > 1 or any(isinstance(part, _Mark) for part in (shape[0], shape[-1])):
                raise UnusableError(f"its tag {name} joins or replaces ranges or unknown $slots. Tag each alone")
            remarks.append(f"risk: slot {name} now has only the value of its range or $slot, not the words beside it.")
            options.append(tuple(replace(part, slot=name) if isinstance(part, Use) else part for part in shape))
        else:
            pairs += pairs_of(join(_spelled_out(part.kind) if isinstance(part, Use) else (part,) for part in shape))
    options += _slots(name, pairs, remarks)
    return choose(options), remarks


def _spelled_out(values: Values | Typed) -> Template:
    assert isinstance(values, Values)
    ways = (changed((way,), Change(value)) for value, own in values.ways.items() for way in own)
    return (Choice(tuple(ways)),)


def _slots(name: str, pairs: Sequence[Pair], remarks: list[str]) -> Iterator[Template]:
    for value, said in dict.fromkeys(pairs):
        if not (value and said):
            yield (Fixed(name, value),) if value else (said,) if said else ()
    spoken = [(value, said) for value, said in pairs if value and said]
    if spoken and all(_is_its_number(value, said) for value, said in spoken):
        numbers = {float(bare_number(said)) for _, said in spoken}
        gapless = all(map(float.is_integer, numbers)) and len(numbers) == max(numbers) - min(numbers) + 1
        if gapless:
            if any(" " in value for value, _ in spoken):
                remarks.append(f'slot {name} now gives one number, 21, where Rhasspy gave its parts, "20 1".')
            yield (Use(name, Typed("integer", min(numbers), max(numbers))),)
            return
    if spoken:
        yield (Use(name, values_of(name, spoken)),)


def _is_its_number(value: str, said: str) -> bool:
    if not all(map(is_number, value.split())) or not (number := bare_number(said)):
        return False
    return float(number) == sum(map(float, value.split()))
