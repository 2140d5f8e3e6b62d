"""Answers questions about the conversation itself: "what was that?", "what can you do?", "which rooms are there?"."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from sse_matcher.bank.model import Slot, SlotRef
from sse_matcher.decide.decision import Decision
from sse_matcher.decide.speech import listing, prompts
from sse_matcher.decide.verdict import is_barred
from sse_matcher.dialogue.outline import Outline, Outliner
from sse_matcher.pipeline import Engine
from sse_matcher.slots.entry import PreparedEntry, Wording
from sse_matcher.slots.lists import spoken_name
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text import lexicon
from sse_matcher.text.normalise import normalise

GUIDED = ("repeat", "abilities", "options")
_MOST_EXAMPLES, _MOST_VALUES = 6, 10
_ABOUT = 0.3
"""The cosine between a word such as "drinks" and the list that it asks about."""


@dataclass(frozen=True)
class Guide:
    engine: Engine
    sentence: Sentence
    groups: Collection[str]

    def outline(self, fresh: Decision) -> Outline | None:
        """None if it is no such question, or the bank has an entry for it."""
        best = fresh.clauses[0][0] if len(fresh.drafts) == len(fresh.clauses) == 1 else None
        outline = None if best and best.is_literal else _outline(self.sentence)
        if outline is None or best is None or fresh.status == "ambiguous":
            return outline
        theirs = (_outline(self.engine.read(sample.text)) for sample, _ in best.hit.nearest)
        is_named = any(self.sentence.tokens[place].text in best.entry.words for place in outline.thing)
        is_answered = fresh.matched and is_named and not best.profile.acts
        return None if is_answered or any(each and each.kind == outline.kind for each in theirs) else outline

    def abilities(self) -> str:
        """The commands come first, and none that is barred."""
        language, phrases = self.sentence.language, prompts(self.sentence.language)
        entries = sorted(self._entries(), key=lambda entry: (entry.source.urgent, not entry.is_command))
        wordings = [each for entry in entries if (each := _plainest(entry, language))][:_MOST_EXAMPLES]
        forms = ("".join("…" if isinstance(part, SlotRef) else part for part in each.written) for each in wordings)
        examples = [phrases["quoted"].format(example=form) for form in forms]
        return phrases["abilities"].format(examples=listing(examples, language, "alternative")) if examples else ""

    def options(self, outline: Outline, asked: Slot | None) -> str:
        """Empty if no list is meant. `asked` is the slot that an open question is about."""
        noun = self.sentence.heard(outline.thing) if outline.thing else ""
        name = (noun and self._list_for(normalise(noun))) or (asked.list_name if asked else "")
        values = self.engine.bank.lists.get(name, {}).values()
        return options_of([spoken_name(each, self.sentence.language) for each in values], self.sentence.language)

    def _entries(self) -> list[PreparedEntry]:
        return [entry for entry in self.engine.named.values() if not is_barred(entry, self.groups)]

    def _list_for(self, noun: str) -> str:
        """By its name, a slot's name or prompt, or else by what its values are like."""
        slots = [slot for entry in self._entries() for slot in entry.slots.values() if slot.list_name]
        said = lexicon.any_of([noun, noun.removesuffix("s"), noun.removesuffix("es")])
        for words in (_names, _prompts):
            if found := {slot.list_name for slot in slots if said.search(normalise(words(slot)))}:
                slots = [slot for slot in slots if slot.list_name in found]
                break
        names, language = list(dict.fromkeys(slot.list_name for slot in slots)), self.sentence.language
        if not names or (found and len(names) == 1):
            return "".join(names)
        lists = [list(self.engine.bank.lists[name].values())[:_MOST_VALUES] for name in names]
        values = [" ".join(spoken_name(value, language) for value in each) for each in lists]
        asked, *others = self.engine.search.meanings([normalise(each) for each in (noun, *names, *values)], language)
        cosines = (np.array(others) @ asked).reshape(2, -1).max(0)
        return names[int(cosines.argmax())] if found or cosines.max() >= _ABOUT else ""


def options_of(names: list[str], language: str) -> str:
    names, phrases = list(dict.fromkeys(names)), prompts(language)
    more = [phrases["more_options"].format(count=len(names) - _MOST_VALUES)] * (len(names) > _MOST_VALUES)
    return phrases["options"].format(options=listing([*names[:_MOST_VALUES], *more], language)) if names else ""


def is_repeat(sentence: Sentence) -> bool:
    """Whether all of it asks to hear something again."""
    return Outliner(sentence).best(["repeat"]) is not None


def _outline(sentence: Sentence) -> Outline | None:
    outliner = Outliner(sentence)
    found = outliner.best(GUIDED)
    return found if found and not found.new else outliner.loosely("repeat") or outliner.loosely("abilities")


def _plainest(entry: PreparedEntry, language: str) -> Wording | None:
    """The first example, without its optional parts."""
    return next((each for each in entry.wordings if each.language == language and each.literal), None)


def _names(slot: Slot) -> str:
    return f"{slot.name} {slot.list_name}"


def _prompts(slot: Slot) -> str:
    return " ".join(part for speech in slot.prompt.values() for part in speech if isinstance(part, str))
