"""The banks that the verifier learns from, each with what is said to it."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from sse_matcher.bank import load_bank
from sse_matcher.bank.model import Bank, Entry
from sse_matcher.text import lexicon
from sse_matcher.text.mood import is_remark
from sse_matcher.text.normalise import normalise
from sse_matcher.text.words import split_words
from sse_train.calibrate.trials import public_banks
from sse_train.cases import triple_banks
from sse_train.intent_sets import NO_ENTRY
from sse_train.reading import additions
from sse_train.reading.marks import unmarked, without_asides
from sse_train.reading.material import Filled, Material, Said, Trade, written

_OVERHEARD = 0.12
_FROM_A_PUBLIC_BANK = 150


def composed(material: Material, trade: Trade, count: int) -> Trade:
    """Its examples and right sentences with words added or swapped, and talk that is not meant for it."""
    chance, entries = material.chance, [entry for entry in trade.bank.entries if not entry.urgent]
    said = []
    for entry in chance.choices(entries, k=count):
        right = [without_asides(each.line) for each in trade.said if each.is_right and each.entry == entry.name]
        filled = material.filled(trade.bank, entry)
        if chance.random() < _OVERHEARD or not filled:
            said.append(Said(chance.choice(chance.choice([material.talk, material.phrases["overheard"]])), "", False))
            continue
        has_text = any(slot.type == "text" for slot in entry.slots.values())
        is_example = has_text or not right or chance.random() < 0.5
        line = written(filled) if is_example else chance.choice(right)
        is_order = is_example and entry.kind == "command" and not is_remark(normalise(line))
        ways = [additions.harmless(material, line, is_order), _swapped(material, filled, entry)]
        if entry.kind == "command":
            ways += [additions.blocking(material, line, is_order), _with_further(material, trade.bank, line)]
        line = line if has_text and chance.random() < 0.4 else chance.choices(ways, [9, 3, 6, 1][: len(ways)])[0]
        said += [Said(line, entry.name, "<" not in line)] * bool(line)
    return trade._replace(said=said)


def _swapped(material: Material, filled: Filled, entry: Entry) -> str:
    """With another verb or noun, a value that the list lacks, or a word that narrows a value. Empty if it has none."""
    chance, found, gap = material.chance, material.harvest, material.gap
    place = chance.randrange(len(filled))
    (text, slot), before, after = filled[place], written(filled[:place]), written(filled[place + 1 :])
    if slot and slot.type == "list":
        other = unmarked(chance.choice(chance.choice([found.nouns, material.names])))
        text = f"<{other}>" if chance.random() < 0.5 else f"<{chance.choice(found.modifiers)}>{gap}{text}"
    elif not slot and (
        words := [w for w in split_words(normalise(text)) if w not in lexicon.idle_words() and w in text]
    ):
        word = chance.choice(words)
        is_verb = entry.kind == "command" and (
            lexicon.is_verb(word) or (bool(gap) and not before and text.startswith(word))
        )
        other = f"<{chance.choice(found.verbs if is_verb else found.nouns)}>"
        text = re.sub(rf"(?<![a-z]){re.escape(word)}(?![a-z])", other, text, count=1)
    return gap.join([before, text.strip(), after]).strip() if "<" in text else ""


def _with_further(material: Material, bank: Bank, line: str) -> str:
    """A take-back or a second request, which the tagger may have missed."""
    if additions.DICTATED.search(line):
        return ""
    if material.chance.random() < 0.3:
        return material.joined(line, f"<{material.phrase('take_backs')}>")
    entry = material.chance.choice(material.chance.choice(material.phrasebook).entries)
    join = material.chance.choice([*material.phrases["joins"][:3], ""])
    further = written(material.filled(bank, replace(entry, examples=entry.examples[:3] + entry.examples[-8:-5])))
    return material.joined(line, f"<{join}{material.gap}{further}>") if further else ""


def from_phrasebook(material: Material, count: int) -> Iterator[Trade]:
    """Banks with a few examples of some entries. Their other examples are right, and their neighbours' are wrong."""
    chance = material.chance
    for number, bank in enumerate(material.phrasebook):
        entries, said = [], []
        start = chance.randrange(max(1, len(bank.entries) - 50))
        for entry in bank.entries[start : start + 50]:
            own = [example for example in entry.examples if material.is_own(example.text)]
            shown = own[: chance.randint(2, 5)] if chance.random() < 0.6 else []
            entries += [replace(entry, examples=tuple(shown))] * bool(shown)
            said += [Said(unmarked(each.text), entry.name * bool(shown), bool(shown)) for each in own[len(shown) :]]
        yield Trade(f"phrasebook{number}", Bank(tuple(entries)), chance.sample(said, min(count, len(said))))


def from_triples(material: Material, triples: Sequence[dict[str, str]]) -> Iterator[Trade]:
    """Banks with one example for each entry, and for each a paraphrase and a near miss."""
    with tempfile.TemporaryDirectory() as folder:
        own = [row for row in triples if row["lang"] == material.language]
        for number, (path, rows) in enumerate(triple_banks(own, Path(folder))):
            pairs = zip(rows, rows[len(rows) // 2 :], strict=False)
            said = [Said(text, name, text is same) for (same, name), (other, _) in pairs for text in (same, other)]
            yield Trade(f"triples{number}", load_bank(path), said)


def from_public_sets(material: Material) -> Iterator[Trade]:
    """People's free talk about a topic, in which unknown words are usual."""
    with tempfile.TemporaryDirectory() as folder:
        for number, lesson in enumerate(public_banks(material.data / "intents", Path(folder))):
            rows = [row for row in lesson.rows if material.is_own(row.text)]
            rows = material.chance.sample(rows, min(_FROM_A_PUBLIC_BANK, len(rows)))
            said = [Said(unmarked(text), "" if name == NO_ENTRY else name, name != NO_ENTRY) for text, name in rows]
            if len(said) > 20:
                yield Trade(f"{lesson.source}{number}", lesson.bank, said)
