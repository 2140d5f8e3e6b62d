"""Composes the tagger's sentences: compounds, shared objects, corrections, take-backs and broken-off speech."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from sse_matcher.bank.model import Bank, Slot
from sse_matcher.text import lexicon
from sse_matcher.text.mood import is_remark, is_wish, negations
from sse_matcher.text.normalise import normalise
from sse_train.intent_sets import read_split
from sse_train.reading import additions
from sse_train.reading.harvest import people_requests
from sse_train.reading.marks import unmarked, without_asides
from sse_train.reading.material import Filled, Material, Trade, written

_INTENT_SETS = {"en": ("clinc150", "hwu64", "banking77"), "zh": ("massive_zh",)}
_LINKS = {"en": ["and"] * 8 + ["and also", "plus", "as well as"], "zh": ["和"] * 5 + ["跟", "还有", "以及", "与"]}
_WAITS = re.compile(r"(?:\b(?:the|an?|my|to|from|by|for|at|of|with|into|in the|and|about)|[的把到从往给和跟成])$")
"""An ending after which something must follow."""
_ARTICLE = re.compile(r"\b(?:the|an?|some|my) $|一?[个杯条瓶份本]$")
_COUNTS = {
    "en": ["a ", "a ", "the ", "some ", "two ", "three ", "one "],
    "zh": ["一个", "两个", "三个", "个", "两份", "一杯", ""],
}


def unsure(line: str) -> str:
    """For words among which free text is not marked."""
    return f"‹{line.removesuffix('…')}›" + "…" * line.endswith("…")


class Composer:
    def __init__(self, material: Material) -> None:
        self._material, self._chance, self._gap = material, material.chance, material.gap
        self._people = list(people_requests(material.data, material.language))
        rows = (read_split(material.data / "intents", name, "train_10") for name in _INTENT_SETS[material.language])
        self._public = [unsure(unmarked(row.text)) for each in rows for row in each]
        examples = (e.text for bank in material.phrasebook for entry in bank.entries for e in entry.examples)
        self._phrasebook = [unsure(unmarked(text)) for text in examples if material.is_own(text)]
        right = (each.line for trade in material.trades for each in trade.said if each.is_right)
        self._paraphrases = [unsure(without_asides(line)) for line in right]

    def lines(self, count: int) -> Iterator[str]:
        material = self._material
        ways: dict[Callable[[], str], float] = {
            self._compound: 36,
            self._items: 7,
            self._corrected: 6,
            self._taken_back: 5,
            self._broken_off: 5,
            self._banned: 3,
            lambda: additions.harmless(material, *self._order()): 10,
            lambda: additions.blocking(material, *self._order()): 12,
            lambda: written(self._filled()[1]): 6,
            lambda: self._chance.choice(self._people): 4,
            lambda: self._chance.choice(self._public): 7,
            lambda: self._chance.choice(self._phrasebook): 5,
        }
        return filter(None, (way() for way in self._chance.choices(list(ways), list(ways.values()), k=count)))

    def _filled(self) -> tuple[Trade, Filled]:
        trade = self._chance.choice(self._material.trades)
        entry = self._chance.choice(trade.bank.entries)
        filled = self._material.filled(trade.bank, entry)
        return (trade, filled) if filled and entry.kind == "command" and not entry.urgent else self._filled()

    def _order(self) -> tuple[str, bool]:
        """A request that would not pass for an aside, and whether it is a bare imperative."""
        pools = [None, self._paraphrases, self._phrasebook, self._material.texts, self._people, self._public]
        pool = self._chance.choices(pools, [36, 15, 12, 20, 9, 8])[0]
        line = self._chance.choice(pool) if pool else written(self._filled()[1])
        text = normalise(line)
        if (is_remark(text) and not is_wish(text) and pool is not self._material.texts) or len(text.encode()) > (
            75 if self._gap else 48
        ):
            return self._order()
        return line.rstrip(".?!。？！"), pool is None and not is_remark(text)

    def _compound(self) -> str:
        chance, (line, _) = self._chance, self._order()
        for _ in range(chance.choices([1, 2, 3], [16, 4, 1])[0]):
            joins = self._material.phrases["joins"]
            join = chance.choice(joins if chance.random() < 0.3 else joins[:4])
            following = chance.choice([self._items, self._taken_back])() if chance.random() < 0.06 else self._order()[0]
            if additions.DICTATED.search(line) and len(join.encode()) < 4:
                break
            if additions.DICTATED.search(line) or chance.random() < (0.65 if self._gap else 0.4):
                line = f"{self._material.joined(line, f'({join})')}{self._gap}{following}"
            else:
                line = self._material.joined(line, f"|{following}")
            if line.endswith("^"):
                return line
        return additions.harmless(self._material, line, False) if chance.random() < 0.1 else line

    def _with_slot(self, fits: Callable[[Slot], bool]) -> tuple[Bank, Filled, int, Slot]:
        trade, filled = self._filled()
        places = [(place, slot) for place, (_, slot) in enumerate(filled) if slot and fits(slot)]
        return (trade.bank, filled, *self._chance.choice(places)) if places else self._with_slot(fits)

    def _around(self, filled: Filled, place: int) -> tuple[str, str, str]:
        """The words before a value, its own count or article, and the words after it."""
        before, after = ("".join(text for text, _ in part) for part in (filled[:place], filled[place + 1 :]))
        counted = (
            place > 1 and (slot := filled[place - 2][1]) and slot.type == "integer" and len(filled[place - 1][0]) < 2
        )
        found = _ARTICLE.search(before)
        own = filled[place - 2][0] + filled[place - 1][0] if counted else found[0] if found else ""
        return before.removesuffix(own), own, after

    def _items(self) -> str:
        bank, filled, place, slot = self._with_slot(lambda slot: slot.type == "list" and not slot.many)
        chance, gap, (before, own, after) = self._chance, self._gap, self._around(filled, place)
        items = [f"[{own}{filled[place][0]}]"]
        for _ in range(chance.choice([1, 1, 1, 2])):
            others = _COUNTS[self._material.language] if own not in ("", "the ") else [own, own, ""]
            items.append(f"[{chance.choice(others)}{self._material.value(bank, slot)}]")
        link = chance.choice(_LINKS[self._material.language])
        return f"{before}{self._material.joined(*items[:-1])}{gap}({link}){gap}{items[-1]}{after}"

    def _corrected(self) -> str:
        material, mark = self._material, f"^{self._material.phrase('correction_marks')}^"
        if self._chance.random() < 0.25:
            return material.joined(f"~{self._order()[0]}~", mark, f"*{self._order()[0]}*")
        bank, filled, place, slot = self._with_slot(lambda slot: slot.type != "text")
        before, own, after = self._around(filled, place)
        own, before = (own, before) if self._chance.random() < 0.7 else ("", before + own)
        old, new = f"~{own}{filled[place][0]}~", f"*{own}{material.value(bank, slot)}*"
        if self._chance.random() < 0.5:
            return before + material.joined(old, mark, new) + after
        return material.joined(before + old + after, mark, new)

    def _taken_back(self) -> str:
        return self._material.joined(f"~{self._order()[0]}~", f"^{self._material.phrase('take_backs')}^")

    def _banned(self) -> str:
        """ "Don't do this, do that"."""
        (banned, is_order), ban = (
            self._order(),
            self._chance.choice(["don't "] if self._gap else ["别", "不要", "不用", "先别"]),
        )
        if not is_order or negations(normalise(banned)) or "«" in banned:
            return self._banned()
        if self._chance.random() < 0.35:
            return ban + banned
        return self._material.joined(
            f"{{{ban}{banned}{self._chance.choice(['', '' if self._gap else '了'])}}}", self._order()[0]
        )

    def _broken_off(self) -> str:
        text = unmarked(self._order()[0])
        edges = [found.start() for found in re.finditer(" |[^ -~]", text)]
        waiting = [
            edge
            for edge in edges
            if edge > 1 and _WAITS.search(text[:edge]) and text[edge:].strip() not in lexicon.idle_words()
        ]
        return unsure(text[: self._chance.choice(waiting)]) + "…" if waiting else self._broken_off()
