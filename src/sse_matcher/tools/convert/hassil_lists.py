"""hassil's lists: values, ranges, wildcards, and those that Home Assistant fills while it runs."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from sse_matcher.bank.tree import Node, Scalar, as_flag, as_items, as_pairs, as_text
from sse_matcher.tools.convert.documents import required
from sse_matcher.tools.convert.draft import Notes, is_number, values_of
from sse_matcher.tools.convert.template import (
    TEXT,
    Kind,
    Template,
    Typed,
    UnusableError,
    count,
    expand,
    has_slots,
    words,
)

MAX_WAYS = 1000

_INLINE_RANGE = re.compile(r"(-?[0-9]{1,15})\.\.(-?[0-9]{1,15})(?:,([0-9]+))?")
_RANGE_TYPES = {"percentage": "percent", "temperature": "temperature"}
_FILL = "Put your own in its place, here or with the node's ~/set_list service."
_PLACES = {
    "en": {
        "area": ("living room", "kitchen", "bedroom", "bathroom", "dining room", "office", "hallway", "garage"),
        "floor": ("ground floor", "first floor", "second floor", "upstairs", "downstairs", "basement"),
    },
    "zh": {
        "area": ("客厅", "厨房", "卧室", "卫生间", "餐厅", "书房", "走廊", "车库"),
        "floor": ("一楼", "二楼", "楼上", "楼下", "地下室"),
    },
}
_ALSO_SAID = {"first floor": ("1st floor",), "second floor": ("2nd floor",)}
_DEVICES = {
    "en": {
        "light": ("ceiling light", "desk lamp"),
        "switch": ("coffee maker",),
        "fan": ("ceiling fan",),
        "cover": ("roller blind",),
        "lock": ("front door",),
        "climate": ("thermostat",),
        "media_player": ("TV",),
        "vacuum": ("robot vacuum",),
    },
    "zh": {
        "light": ("落地灯", "小夜灯"),
        "switch": ("咖啡机",),
        "fan": ("落地扇",),
        "cover": ("电动窗帘",),
        "lock": ("前门",),
        "climate": ("空调",),
        "media_player": ("电视",),
        "vacuum": ("扫地机器人",),
    },
}


@dataclass(frozen=True)
class Context:
    """What a block of sentences asks of the values that are said in it."""

    requires: tuple[tuple[str, tuple[str, ...]], ...] = ()
    excludes: tuple[tuple[str, tuple[str, ...]], ...] = ()

    def allows(self, own: Mapping[str, str]) -> bool:
        return all(own[key] in wanted for key, wanted in self.requires if key in own and wanted) and not any(
            own.get(key) in unwanted for key, unwanted in self.excludes
        )

    def list_name(self, name: str) -> str:
        wanted = [value for _, values in self.requires for value in values]
        return "_".join([name, *wanted[:3]])


@dataclass(frozen=True)
class Found:
    kind: Kind
    checks: frozenset[str] = frozenset()
    """The keys of the context that the list's values have, so that keeping only some of them does the check."""
    multiplier: str = ""


def run_time_list(name: str, language: str, context: Context, node: Node, notes: Notes) -> Found:
    if inline := _INLINE_RANGE.fullmatch(name):
        if inline[3] not in (None, "1"):
            notes.add(node, f"risk: the range {name} now takes the numbers between its steps too.")
        return Found(Typed("integer", *sorted(map(float, inline.group(1, 2)))))
    if name != "name":
        starters, checks = _PLACES.get(language, {}).get(name, ()), frozenset[str]()
    else:
        devices = _DEVICES.get(language, {})
        allowed = [domain for domain in devices if context.allows({"domain": domain})]
        wanted = [domain.replace("_", " ") for domain in dict(context.requires).get("domain", ())]
        starters = tuple(device for domain in allowed for device in devices[domain]) or tuple(wanted)
        name, checks = context.list_name(name), frozenset({"domain"})
    state = "has placeholders" if starters else "is empty"
    pairs = [(value, way) for value in starters for way in (value, *_ALSO_SAID.get(value, ()))]
    return Found(values_of(name, pairs, f"{state}, since no file defines it. {_FILL}"), checks)


def defined_list(name: str, node: Node, context: Context, parse: Callable[[str], Template], notes: Notes) -> Found:
    fields = notes.fields(node, f"list {name}", ("values", "range", "wildcard"))
    if "range" in fields:
        return _range(name, fields["range"], notes)
    if as_flag(fields.get("wildcard"), f'"wildcard" of list {name}'):
        return Found(TEXT)
    pairs: list[tuple[str, str]] = []
    checks: set[str] = set()
    narrowed = False
    for item in as_items(fields.get("values")):
        what = f"a value of list {name}"
        own = {"in": item} if isinstance(item, Scalar) else notes.fields(item, what, ("in", "out", "context"))
        given = {
            k.text: v.text for k, v in as_pairs(own.get("context"), f"the context of {what}") if isinstance(v, Scalar)
        }
        checks |= given.keys()
        if not context.allows(given):
            narrowed = True
            continue
        spoken, out = required(own, "in", item, what), own.get("out")
        with notes.or_left_out(Scalar(item.file, item.line, text := as_text(spoken, what))):
            if out is not None and not isinstance(out, Scalar):
                raise UnusableError('its "out" is not one value')
            pairs += [(out.text if out else way, way) for way in _ways(parse(text))]
    return Found(values_of(context.list_name(name) if narrowed else name, pairs), frozenset(checks))


def _ways(template: Template) -> list[str]:
    if has_slots(template) or count(template, words_too=True) > MAX_WAYS:
        raise UnusableError(f"a list's value can hold no other list, and at most {MAX_WAYS:,} ways to say it")
    return [words(way) for way in expand(template, MAX_WAYS, words_too=True)]


def _range(name: str, node: Node, notes: Notes) -> Found:
    what = f"the range of list {name}"
    fields = notes.fields(node, what, ("from", "to", "step", "type", "fractions", "multiplier"))
    texts = {key: as_text(value, f'"{key}" of {what}') for key, value in fields.items()}
    if not all(is_number(texts.get(key, "")) for key in ("from", "to")):
        raise node.error(f'{what} needs a number under both "from" and "to". Write them.')
    slot_type = _RANGE_TYPES.get(texts.get("type", ""), "number" if "fractions" in texts else "integer")
    if texts.get("step", "1") != "1":
        notes.add(node, f"risk: list {name} now takes the numbers between its steps too.")
    low, high = sorted(float(texts[key]) for key in ("from", "to"))
    multiplier = texts.get("multiplier", "1")
    return Found(Typed(slot_type, low, high), multiplier="" if multiplier in ("1", "1.0") else multiplier)
