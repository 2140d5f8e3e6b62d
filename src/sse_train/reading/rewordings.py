"""Small changes to the words around a value, of which some keep its meaning and some do not: "to", "by", "in"."""

from __future__ import annotations

import re
from collections.abc import Iterator

import yaml

from sse_matcher.bank.model import Entry
from sse_matcher.text import lexicon
from sse_matcher.text.mood import is_remark
from sse_matcher.text.normalise import normalise
from sse_matcher.text.words import split_words
from sse_train.reading.material import Filled, Material, Said, Trade, written

_TO = re.compile(r"\bto $|[到成至为]$")
_FOR = re.compile(r"\bfor $")
_CHANGE = re.compile(r"\b(?:by|up|down|more|less|raise|lower|in)\b|[高低加减升降后]")
_FROM = re.compile(r" from the $|从$")
_FROM_OR_TO = re.compile(r"\b(?:from|to) (?:the )?$|[从到]$")
_PLACE = re.compile("room|area|zone|place|location")
_LEVELS = ("temperature", "percent", "speed", "length", "angle", "integer", "number")


class Reworder:
    def __init__(self, material: Material) -> None:
        file = material.repository / "data/phrases/rewordings.yaml"
        self._material, self._frames = material, yaml.safe_load(file.read_text("utf-8"))[material.language]

    def reworded(self, trade: Trade, count: int) -> Trade:
        material, said = self._material, []
        commands = [entry for entry in trade.bank.entries if entry.kind == "command" and not entry.urgent]
        for entry in material.chance.choices(commands, [1 + 2 * len(entry.slots) for entry in commands], k=count):
            filled = material.filled(trade.bank, entry)
            if filled and not is_remark(normalise(written(filled))):
                own = list(self._around_values(filled, entry)) + list(self._with_places(filled, trade, entry))
                line = material.chance.choice(
                    own if own and material.chance.random() < 0.7 else self._around_all(filled, entry)
                )
                said.append(Said(line, entry.name, "<" not in line))
        return trade._replace(said=said)

    def _frame(self, kind: str, **parts: str) -> str:
        return re.sub("[VTX]", lambda found: parts[found[0]], self._material.chance.choice(self._frames[kind]))

    def _around_all(self, filled: Filled, entry: Entry) -> list[str]:
        material, line = self._material, written(filled)
        bank = material.chance.choice(material.trades).bank
        earlier = written(material.filled(bank, other := material.chance.choice(bank.entries)))
        lines = [self._frame("connectives", X=line)] * 2
        if earlier and other.kind == "command" and other.name != entry.name and not other.urgent:
            join = material.chance.choice([*material.phrases["joins"][:3], ""])
            lines.append(material.joined(f"<{earlier}{material.gap}{join}>", line))
        if not re.search(r"我|\b(?:i|me|we|us)\b", " ".join(example.text for example in entry.examples).lower()):
            lines += [self._frame("subjects", X=line)] * 2
        return lines

    def _around_values(self, filled: Filled, entry: Entry) -> Iterator[str]:
        own = " ".join(example.text for example in entry.examples if self._material.is_own(example.text))
        for place, (value, slot) in enumerate(filled):
            before, after = ("".join(text for text, _ in part) for part in (filled[:place], filled[place + 1 :]))
            nouns = [word for word in split_words(normalise(before)) if word not in lexicon.function_words()]
            topic = next(
                (word for word in reversed(nouns[bool(self._material.gap) :]) if not lexicon.is_verb(word)), ""
            )
            if slot and slot.type in _LEVELS and _TO.search(before):
                yield _TO.sub("", before) + self._frame("settings", V=value) + after
                if slot.type != "integer" and not _CHANGE.search(own):
                    yield from [_TO.sub("", before) + self._frame("changes", V=value) + after] * 2
                if topic:
                    yield self._frame("readings", T=topic, V=value)
            elif slot and slot.type in ("length", "angle") and not re.search(r"(?:\b(?:to|by|for|at) |[到至])\{", own):
                yield before + self._frame("steps", V=value) + after
            elif slot and slot.type == "duration" and not _CHANGE.search(own) and "timer" not in own:
                if _FOR.search(before):
                    yield _FOR.sub("", before) + self._frame("delays", V=value) + after
                elif not self._material.gap:
                    yield self._frame("delays", V=value) + before + after
                if topic and not re.search("wait|stay|pause|等|停", own):
                    yield self._frame("breaks", T=topic, V=value)

    def _with_places(self, filled: Filled, trade: Trade, entry: Entry) -> Iterator[str]:
        values = [(place, text, slot) for place, (text, slot) in enumerate(filled) if slot]
        for slot in entry.slots.values():
            if (
                slot.optional
                and slot.list_name
                and _PLACE.search(slot.name)
                and all(slot is not each for *_, each in values)
            ):
                yield self._frame("places", X=written(filled), V=self._material.value(trade.bank, slot))
        is_thing = (
            len(values) > 1
            and values[0][2].type in ("list", "text")
            and _FROM_OR_TO.search(filled[values[-1][0] - 1][0])
        )
        if is_thing and values[-1][2].list_name not in ("", values[0][2].list_name):
            yield self._frame("whereabouts", T=values[0][1], V=values[-1][1])
        if len(values) == 3 and _FROM.fullmatch(filled[values[1][0] - 1][0]) and values[1][0] == values[0][0] + 2:
            before, after = (
                written(filled[: values[0][0]]).removesuffix(" the"),
                "".join(t for t, _ in filled[values[1][0] + 1 :]),
            )
            yield from [
                f"{before}{self._material.gap}{self._frame('sources', T=values[0][1], V=values[1][1])}{after}"
            ] * 3
