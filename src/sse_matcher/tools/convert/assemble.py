"""From a draft to the plain mappings of a bank."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from sse_matcher.bank.expand import MAX_FORMS
from sse_matcher.bank.pattern import escape_spoken
from sse_matcher.text.clean import Cleaner
from sse_matcher.tools.convert.articles import fold_articles
from sse_matcher.tools.convert.draft import Draft, Notes, Sentence
from sse_matcher.tools.convert.lists import ListShelf
from sse_matcher.tools.convert.measures import fit_measures
from sse_matcher.tools.convert.repair import repair
from sse_matcher.tools.convert.shapes import may_be_silent, split, with_short_forms
from sse_matcher.tools.convert.slots import declare, fixed_values, one_kind_each
from sse_matcher.tools.convert.template import Use, count, expand, show, uses, words
from sse_matcher.tools.convert.write import as_bank


def assemble(draft: Draft) -> dict[str, Any]:
    """Empty if no sentence could be carried over."""
    cleaner, shelf = Cleaner(), ListShelf(draft.notes)
    intents = {name: own for name in draft.sentences if (own := _sentences(name, draft, cleaner))}
    if not intents:
        return {}
    intents, articles = fold_articles(intents)
    for name, own in intents.items():
        own[:] = [replace(each, template=template) for each in own for template in with_short_forms(each.template)]
        for sentence in own:
            _note_risks(name, sentence, draft.notes)
    slots = {name: declare(name, own, shelf, draft.notes) for name, own in intents.items()}

    def content() -> dict[str, Any]:
        commands = {name: _command(name, own, slots[name], draft) for name, own in intents.items()}
        return {"synonyms": [articles] if articles else [], "lists": shelf.written(), "commands": commands}

    repair(intents, lambda: as_bank(content()), draft.notes, cleaner)
    return content()


def _sentences(intent: str, draft: Draft, cleaner: Cleaner) -> list[Sentence]:
    shapes = [shape for sentence in draft.sentences[intent] for shape in split(sentence, draft)]
    heard = []
    for sentence in one_kind_each(intent, fit_measures(intent, shapes, draft.notes, cleaner), draft):
        forms = [] if uses(sentence.template) else expand(sentence.template, MAX_FORMS, words_too=True)
        if forms and not any(cleaner.written(words(form)) for form in forms):
            draft.notes.left_out(sentence.source, 'it can be only punctuation or a filler such as "um"')
        else:
            heard.append(sentence)
    return heard


def _note_risks(intent: str, sentence: Sentence, notes: Notes) -> None:
    needed = [part for part in sentence.template if not may_be_silent(part)]
    if len(needed) == 1 and isinstance(needed[0], Use):
        notes.add(sentence.source, f"risk: a value of {needed[0].slot}, said alone, is enough for intent {intent}.")
    if count(sentence.template, words_too=True) > MAX_FORMS:
        notes.add(
            sentence.source,
            f"this stands for over {MAX_FORMS} sentences. The matcher samples them, and may ask back on others.",
        )


def _command(
    name: str, sentences: Sequence[Sentence], slots: Mapping[str, dict[str, object]], draft: Draft
) -> dict[str, Any]:
    examples: dict[object, object] = {}
    for sentence in sentences:
        say = show(sentence.template)
        fixed = {slot: value for slot, value in fixed_values(sentence.template).items() if "default" not in slots[slot]}
        key = (say.casefold().rstrip(" .?!。？！"), *sorted(fixed.items()))
        examples.setdefault(key, {"say": say, "slots": fixed} if fixed else say)
    command = {
        "slots": {slot: declaration for slot, declaration in slots.items() if declaration},
        "examples": list(examples.values()),
        "answer": escape_spoken(draft.answers.get(name, "")),
        "data": draft.data.get(name),
    }
    return {key: value for key, value in command.items() if value}
