"""Entries whose examples are too few, or too alike, to show how people may say them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import median

from sse_matcher.slots.entry import PreparedEntry, Wording
from sse_matcher.text import lexicon
from sse_matcher.text.words import split_words, units_of
from sse_matcher.tools.check.findings import LANGUAGE_NAMES, Finding, counted

_ENOUGH = 3


def weak_entries(entries: Sequence[PreparedEntry]) -> Iterator[Finding]:
    sentences = [_by_language(entry) for entry in entries]
    usual = {language: median(len(own.get(language, ())) for own in sentences) for language in LANGUAGE_NAMES}
    for entry, own in zip(entries, sentences, strict=True):
        place, names = entry.source.place, (entry.name,)
        noun = "example" if entry.is_command else "question"
        if (count := len({wording.parts for wording in entry.wordings})) < _ENOUGH:
            message = f"{entry.name} has only {counted(count, noun)}. Add other ways to say it: {_ENOUGH} at least."
            yield Finding("few", place, message, names)
            continue
        for language, wordings in own.items():
            name = LANGUAGE_NAMES[language]
            if len(wordings) == 1 and usual[language] >= _ENOUGH:
                message = f"{entry.name} has only 1 {name} {noun}, and most entries have {_ENOUGH} or more. Add some."
                yield Finding("few", place, message, names)
            elif len(wordings) >= _ENOUGH and len(set(map(_substance, wordings))) == 1:
                message = (
                    f"the {f'{name} ' * (len(own) > 1)}{noun}s of {entry.name} differ only in courtesies, "
                    "articles or word order. Add some that say it in other words."
                )
                yield Finding("alike", place, message, names)


def _by_language(entry: PreparedEntry) -> dict[str, list[Wording]]:
    own: dict[str, list[Wording]] = defaultdict(list)
    for wording in {each.parts: each for each in entry.wordings if each.literal}.values():
        own[wording.language].append(wording)
    return dict(own)


def _substance(wording: Wording) -> frozenset[str]:
    words = set(split_words(lexicon.core(wording.literal)))
    return frozenset(units_of(words - lexicon.words("determiners") - lexicon.words("courtesy")))
