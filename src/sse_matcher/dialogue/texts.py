"""Finds the free text in a reply: a message, a person's name, or the name of a thing."""

from __future__ import annotations

from itertools import combinations

from sse_matcher.dialogue.kinds import NEW, REPLIES, kinds, padding
from sse_matcher.slots.sentence import Sentence, Token
from sse_matcher.text import lexicon
from sse_matcher.text.mood import negations

_LIKELY = 0.7
_LONGEST_FRAME = 8
_LONGEST_NAME = {"en": 4, "zh": 6}
"""Words, or characters."""


def framed(sentence: Sentence, kind: str) -> range | None:
    """The shortest run that the other words only lead up to or round off, as "my name is" does."""
    model, tokens = kinds(REPLIES), sentence.tokens
    idle = padding(sentence.text, [(each.start, each.end) for each in tokens])
    known = [place in idle or model.knows(kind, each.text) for place, each in enumerate(tokens)]
    edges = [at for at in range(len(tokens) + 1) if min(at, len(tokens) - at) <= _LONGEST_FRAME]
    for start, stop in sorted(combinations(edges, 2), key=lambda pair: (pair[1] - pair[0], pair[0])):
        if not all(known[:start]) or not all(known[stop:]) or (kind == "message" and stop < len(tokens)):
            continue
        lead, tail = (
            [tokens[p].text for p in run if p not in idle] for run in (range(start), range(stop, len(tokens)))
        )
        is_whole = kind != "message" or start - 1 not in idle
        if (lead or tail) and is_whole and model.chance(kind, [*lead, NEW, *tail]) >= _LIKELY:
            return range(start, stop)
    return None


def name_in(sentence: Sentence) -> Sentence | None:
    """The name as one token. None if the reply cannot be a person's name."""
    tokens, (start, end) = sentence.tokens, lexicon.core_span(sentence.text)
    core = [place for place, token in enumerate(tokens) if start <= token.start < end]
    run = framed(sentence, "name") or range(core[0], core[-1] + 1)
    start, end = tokens[run[0]].start, tokens[run[-1]].end
    start += end - start > 1 and sentence.text[start] in lexicon.words("name_leads")  # 姓李 is one word.
    text = sentence.text[start:end]
    words = [tokens[place].text for place in run]
    is_order = lexicon.pattern("anaphors").search(text) or (not text.isascii() and text[0] in lexicon.idle_words())
    size = len(text.split()) if text.isascii() else len(text)
    # Will and May are names, and 张 and 来 may be in one.
    grammar = [word for word in words if word in lexicon.function_words() and (word.isascii() or len(word) > 1)]
    grammar = [word for word in grammar if word not in lexicon.words("grammar_names")]
    is_talk = grammar or negations(text) or lexicon.pattern("question_words").search(text)
    name = Sentence(sentence.traced, sentence.language, (Token(text, start, end),))
    return name if size <= _LONGEST_NAME[sentence.language] and not (is_talk or is_order) else None
