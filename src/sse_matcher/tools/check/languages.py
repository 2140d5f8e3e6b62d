"""Entries, answers, prompts and list values that lack a language which the rest of the bank has."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence

from sse_matcher.bank.lists import Lists
from sse_matcher.bank.messages import quote
from sse_matcher.bank.model import SlotRef, Spoken
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.slots.lists import ways_to_say
from sse_matcher.text.normalise import HAN_RUN
from sse_matcher.tools.check.findings import LANGUAGE_NAMES, Finding, some
from sse_matcher.tools.check.places import Places

# Capitals alone, or letters beside digits, are a code or an abbreviation, which both languages say alike.
_ENGLISH_WORD = re.compile(r"(?<![A-Za-z\d])[A-Za-z][a-z]+(?![A-Za-z\d])")
_ADDRESS = re.compile(r"[!-~]*(?:://|@|www\.)[!-~]*")


def missing_languages(entries: Sequence[PreparedEntry], lists: Lists, places: Places) -> Iterator[Finding]:
    spoken = [{wording.language for wording in entry.wordings if wording.literal} for entry in entries]
    counts = Counter(language for own in spoken for language in own)
    # One "wifi" among Chinese questions does not make the bank English.
    usual = [language for language in LANGUAGE_NAMES if 2 * counts[language] >= len(entries)]
    for entry, own in zip(entries, spoken, strict=True):
        for language in usual:
            if language in own:
                yield from _speech(entry, language, places)
            elif own:
                message = (
                    f"{entry.name} has no {LANGUAGE_NAMES[language]} {'example' if entry.is_command else 'question'}, "
                    f"unlike {counts[language]} of the {len(entries)} entries. Add some."
                )
                yield Finding("language", entry.source.place, message, (entry.name,))
    for name, languages in _list_languages(entries, usual).items():
        for language in sorted(languages):
            yield from _values(name, lists, language, places)


def _speech(entry: PreparedEntry, language: str, places: Places) -> Iterator[Finding]:
    texts = [("the answer", entry.source.answer, ["answer"])]
    texts += [(f"the prompt for {n}", slot.prompt, ["slots", n, "prompt"]) for n, slot in entry.slots.items()]
    for what, spoken, keys in texts:
        if _lacks(spoken, language):
            name = LANGUAGE_NAMES[language]
            message = (
                f"{what} of {entry.name} is not in {name}, so someone who speaks {name} gets the other language. "
                "Give both, as {en: ..., zh: ...}, or in a table as the columns answer_en and answer_zh."
            )
            place = places.of("commands" if entry.is_command else "faq", entry.name, *keys)
            yield Finding("language", place, message, (entry.name,))


def _lacks(spoken: Spoken, language: str) -> bool:
    if "" not in spoken:
        return bool(spoken) and language not in spoken
    text = _ADDRESS.sub(" ", " ".join(part for part in spoken[""] if isinstance(part, str)))
    # A single English word is often a name, such as a network's.
    has = {"zh": bool(HAN_RUN.search(text)), "en": len(_ENGLISH_WORD.findall(text)) > 1}
    is_english_word = language == "zh" and bool(re.fullmatch(r"\s*[A-Z][a-z]+[.!?]\s*", text))
    return is_english_word or (any(has.values()) and not has[language])


def _list_languages(entries: Sequence[PreparedEntry], usual: Collection[str]) -> dict[str, set[str]]:
    """For each list, the languages of the examples in which its values are said."""
    used: dict[str, set[str]] = defaultdict(set)
    for entry in entries:
        for wording in (each for each in entry.wordings if each.literal and each.language in usual):
            for slot in (entry.slots[part.name] for part in wording.parts if isinstance(part, SlotRef)):
                if slot.list_name:
                    used[slot.list_name].add(wording.language)
    return used


def _values(name: str, lists: Lists, language: str, places: Places) -> Iterator[Finding]:
    lacking = [each.value for each in lists[name].values() if not any(_suits(w, language) for w in ways_to_say(each))]
    if lacking:
        message = (
            f"list {name} is used in {LANGUAGE_NAMES[language]} examples, but has no {LANGUAGE_NAMES[language]} for "
            f"{some(map(quote, lacking))}. Add the ways to say {'it' if len(lacking) == 1 else 'them'}."
        )
        yield Finding("language", places.of("lists", name, lacking[0]), message)


def _suits(way: str, language: str) -> bool:
    is_chinese = bool(HAN_RUN.search(way))
    return (is_chinese or not _ENGLISH_WORD.search(way)) if language == "zh" else not is_chinese
