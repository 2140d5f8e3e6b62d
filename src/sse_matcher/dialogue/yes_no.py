"""Yes, no and never mind."""

from __future__ import annotations

import re
from functools import cache
from typing import Literal

from sse_matcher.slots.sentence import Sentence
from sse_matcher.text import lexicon
from sse_matcher.text.mood import negations
from sse_matcher.text.traced import Traced
from sse_matcher.text.words import split_words

Stance = Literal["agrees", "refuses", "withdraws", ""]
_KINDS: dict[str, Stance] = {"withdrawals": "withdraws", "refusals": "refuses", "agreements": "agrees"}
_LEADING_CHARACTERS = 200
# A space is none, since some recognisers put one between all Chinese words.
_PAUSE = re.compile(r"[,.;!，。、；！…—]")


@cache
def _phrase() -> re.Pattern[str]:
    return lexicon.any_of(frozenset().union(*map(lexicon.words, [*_KINDS, "courtesy"])))


def opening(text: str) -> tuple[Stance, str]:
    """What the first words of a cleaned text say to a question, and the rest. "Yes, no, wait" does not agree."""
    said: set[str] = set()
    done = place = 0
    while place < _LEADING_CHARACTERS and (found := _phrase().match(text, place)):
        place = found.end() + text.startswith(" ", found.end())
        if kinds := {kind for kind in _KINDS if found[0] in lexicon.words(kind)}:
            said, done = said | kinds, place
    stance: Stance = next((stance for kind, stance in _KINDS.items() if kind in said), "")
    return stance, "" if stance and place >= len(text) else text[done:]


def stance_of(text: str) -> Stance:
    """Empty if the text says anything more."""
    stance, rest = opening(text)
    return "" if rest else stance


def stands_apart(said: Traced, rest: str) -> bool:
    """Whether an opening refusal is whole, as in "no, the study", and does not govern the rest, as in 不是书房."""
    lead = said.text.removesuffix(rest).rstrip()
    amends = not lexicon.words("amendments").isdisjoint(_phrase().findall(lead)[-1:])  # 不是，是书房
    if amends or any(found.end() == len(lead) for found in lexicon.pattern("interjections").finditer(lead)):
        return True
    gap = said.original[said.origins[len(lead) - 1][1] : said.origins[-len(rest)][0]]
    return bool(_PAUSE.search(gap) or lexicon.pattern("amendments").match(rest))


def says_to_cancel(text: str) -> bool:
    """In so many words, which "don't wait" does not."""
    return any(lexicon.pattern(each).search(text) for each in ("withdrawals", "cancellers", "needless"))


def stalls(text: str) -> bool:
    """ "Just a minute" asks for time, and gives no duration."""
    return bool(lexicon.expression("stalls").search(text))


def yes_or_no(sentence: Sentence, prompt: str) -> str:
    """For a program's own question, to which "yes, I would" and 要 say yes too. Empty for anything else."""
    stance, rest = opening(sentence.text)
    if stance == "refuses" and not lexicon.pattern("unsure").search(sentence.text):
        return "no" if not rest or stands_apart(sentence.traced, rest) or not _says_more(rest, prompt) else ""
    if stance in ("refuses", "withdraws") or sentence.traced.original.rstrip().endswith(("?", "？")):
        return ""
    for answer, kind in (("no", "dissents"), ("yes", "assents")):
        if (found := lexicon.pattern(kind).match(rest)) and not _says_more(rest[found.end() :], prompt):
            return answer if answer == "yes" or not stance else ""
    return "yes" if stance and not _says_more(rest, prompt) else ""


def _says_more(text: str, prompt: str) -> bool:
    """Than the question did."""
    words = split_words(lexicon.blank(text, lexicon.pattern("courtesy")))
    plain = lexicon.idle_words() | lexicon.words("vague")
    return bool(negations(text)) or any(
        word not in plain and not lexicon.any_of([word]).search(prompt) for word in words
    )
