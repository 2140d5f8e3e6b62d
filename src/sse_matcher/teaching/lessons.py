"""Checks a sentence that is to be taught, and finds the slots in it."""

from __future__ import annotations

import re
from dataclasses import replace

from sse_matcher.bank.messages import quote, suggest
from sse_matcher.bank.model import Bank
from sse_matcher.bank.taught import Taught, read_example
from sse_matcher.errors import BankError
from sse_matcher.pipeline import MAX_CHARACTERS, Engine
from sse_matcher.search.samples import StandIns
from sse_matcher.slots.entry import PreparedEntry, is_required
from sse_matcher.slots.sentence import Sentence
from sse_matcher.slots.templates import Templates
from sse_matcher.text.normalise import normalise

_NOTATION = re.compile(r"[\\()\[\]{}|]")


def lesson(engine: Engine, text: str, intent: str) -> Taught:
    """Raises BankError if it cannot be taught."""
    text = " ".join(text.encode(errors="replace").decode().split())
    if len(text) > MAX_CHARACTERS:
        raise BankError(f"the sentence is over {MAX_CHARACTERS} characters, so it would never be heard. Shorten it.")
    if not engine.cleaner.written(text):
        raise BankError(f"{quote(text)} has no words but fillers and wake words. Give a sentence.")
    entries = engine.named
    if intent and intent not in entries:
        raise BankError(f"the bank has no entry {quote(intent)}. {suggest(intent, entries)}")
    entry = entries.get(intent)
    if entry and entry.is_command and re.search("{.*}", text):
        return Taught(text, intent, read_example(text, entry.source, engine.bank.lists, "").text)
    return Taught(text, intent, _with_slots(engine, entry, text) if entry and entry.slots else "")


def is_same(first: str, second: str) -> bool:
    """Whether a listener could not tell them apart."""
    return normalise(first) == normalise(second)


def check_not_urgent(engine: Engine, new: Taught) -> None:
    """A taught example would win over the urgent entry, and "stop it" would no longer stop."""
    if new.intent and engine.named[new.intent].source.urgent:
        return
    for sentence in _sentences(engine, new):
        if urgent := engine.policy.urgent_phrases.plainly_meant(sentence):
            raise BankError(
                f"{quote(new.text)} is only a way to say {urgent.name}, which is urgent and must always work. "
                "Add words that say what it is about, or change the bank."
            )


def written_owner(engine: Engine, written: Bank, new: Taught) -> tuple[str, str] | None:
    """Another entry, and its example that the sentence repeats. An example with free text owns no sentence."""
    entries = {entry.name: entry for entry in written.entries if entry.name != new.intent}
    for sentence in _sentences(engine, new):
        names = [entry.name for entry in engine.ranker.templates.find(sentence) if entry.name in entries]
        # The engine's entries have the taught examples too, which teaching may replace.
        untaught = Templates(PreparedEntry(entries[name], engine.cleaner) for name in names)
        for entry, repeat in untaught.find(sentence).items():
            # Forbidding one value of an example is safe, and is what the bank's `ignore` does too.
            forbids_value = not new.intent and repeat.taken and not entry.source.urgent
            if entry.texts.isdisjoint(dict(repeat.taken)) and not forbids_value:
                return entry.name, repeat.wording.example.text
    return None


def _sentences(engine: Engine, new: Taught) -> list[Sentence]:
    """As it would be heard, with values for the slots that it names in braces."""
    if new.example != new.text or not new.intent:
        return [engine.read(new.text)]
    source = engine.named[new.intent].source
    example = read_example(new.example, source, engine.bank.lists, "")
    entry = PreparedEntry(replace(source, examples=(example,)), engine.cleaner)
    return [engine.read(each.text) for each in StandIns(engine.bank.lists, [entry], engine.cleaner).samples(entry)]


def _with_slots(engine: Engine, entry: PreparedEntry, text: str) -> str:
    """With slots for its values, so that "pop over to the kitchen" serves for every room. Empty if it has none."""
    sentence = engine.read(text)
    pieces, done = [], 0
    for name, places in sorted(engine.assigner.assign(sentence, entry).taken, key=lambda taken: taken[1][0]):
        # Free text is only a guess, which an optional slot can do without.
        if name not in entry.texts or is_required(entry.slots[name]):
            pieces += [_escaped(sentence.text[done : sentence.tokens[places[0]].start]), f"{{{name}}}"]
            done = sentence.tokens[places[-1]].end
    pattern = "".join([*pieces, _escaped(sentence.text[done:])])
    try:
        return read_example(pattern, entry.source, engine.bank.lists, "").text if pieces else ""
    except BankError:
        return ""


def _escaped(text: str) -> str:
    return _NOTATION.sub(r"\\\g<0>", text)
