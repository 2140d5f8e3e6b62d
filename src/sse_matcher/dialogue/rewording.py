"""Makes whole sentences of a follow-up and the request before it, for the engine to judge like any other."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from sse_matcher.decide.decision import Draft
from sse_matcher.pipeline import Engine
from sse_matcher.slots.lists import name_in
from sse_matcher.slots.phrases import role_of, things
from sse_matcher.slots.sentence import Sentence
from sse_matcher.structure.runs import runs_of
from sse_matcher.text import lexicon
from sse_matcher.text.dictionary import part_of_speech
from sse_matcher.text.traced import Span

_MOST_SWAPS = 2


def anaphor(sentence: Sentence) -> Span | None:
    """The first word that stands for something, such as "it" or 那里. An English subject is seldom one."""
    tokens, (first, _) = sentence.tokens, lexicon.core_span(sentence.text)
    patterns = map(lexicon.pattern, ("anaphors", "place_anaphors"))
    found = [each.span() for pattern in patterns for each in pattern.finditer(sentence.text)]
    for start, end in sorted(found, key=lambda span: (span[0], -span[1])):
        inside = [token for token in tokens if token.start < end and start < token.end]
        after = next((token for token in tokens if token.start >= end), None)
        is_subject = start <= first and sentence.language == "en"
        # "That cup", and "tell him that I left".
        word, following = sentence.text[start:end], after.text if after else ""
        leads_on = word in lexicon.words("articles") and following.isascii() and not _may_follow(following)
        is_article = following and word in lexicon.words("determiners") and (_is_noun(following) or leads_on)
        is_inner = len(inside) == 1 and inside[0].start < start and end < inside[0].end
        if not (is_subject or is_article or is_inner or any(token.is_value for token in inside)):
            return start, end
    return None


def with_referents(engine: Engine, sentence: Sentence, span: Span, names: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each name, with the sentence that has it in the place of the anaphor."""
    before, word, after = sentence.text[: span[0]], sentence.text[span[0] : span[1]], sentence.text[span[1] :]
    for name in names:
        if word not in lexicon.words("place_anaphors"):
            leads = ["", "the"] if word.isascii() else [""]
        elif not any(token.is_value for token in engine.read(name).tokens):
            continue
        elif word.isascii():
            leads = sorted((each for each in lexicon.words("places_put") if each.isascii()), reverse=True)
        else:
            leads = [word[-1] if word[-1] in lexicon.roles() else ""]
        choices = [" ".join(filter(None, [before.strip(), lead, name, after.strip()])) for lead in leads]
        examples = (each for each in choices[::-1] if engine.ranker.templates.find(engine.read(each)))
        yield name, next(examples, choices[0] if word in lexicon.words("place_anaphors") else choices[-1])


def with_object(engine: Engine, sentence: Sentence, names: Sequence[str]) -> Iterator[tuple[str, str]]:
    """As `with_referents`, where the object is left out, as in 带我去吧 and "bring me two". Only examples count."""
    start, end = lexicon.core_span(sentence.text)
    tokens = [token for token in sentence.tokens if token.end <= end]
    cuts = [0, *(token.end for token in tokens)] if sentence.language == "zh" else [end] * bool(tokens[-1].amount)
    for name in names:
        texts = [f"{sentence.text[:cut]} {name} {sentence.text[cut:]}" for cut in cuts]
        texts += [f"{word}{name}{sentence.text[start:]}" for word in sorted(lexicon.words("object_first")) if 0 in cuts]
        for choice in map(engine.read, texts):
            repeats = engine.ranker.templates.find(choice).values()
            values = [[choice.heard(run) for _, run in each.taken] for each in repeats]
            if any(not own or name in own for own in values):
                yield name, choice.text
                break


def referents(engine: Engine, draft: Draft, said: Sentence, language: str) -> list[str]:
    """The names of the things, people and places of a request, with any place in a value's data."""
    lists, names = engine.bank.lists, []
    for detail in draft.details:
        if detail.type == "list" and not detail.defaulted:
            names.append(
                detail.text or name_in(lists[draft.entry.slots[detail.name].list_name][str(detail.value)], language)
            )
            data = (datum for datum in detail.data.values() if isinstance(datum, str))
            names += [name_in(own[datum], language) for datum in data for own in lists.values() if datum in own]
        elif detail.text and detail.type in ("text", "code") and detail.name not in draft.entry.dictated:
            names.append(detail.text)
    names += [token.text for token in said.tokens if token.listed]
    if not draft.entry.texts:
        runs = [run[1:] for run in things(said)] if said.language == "en" else _nouns(said)
        names += [said.heard(run) for run in runs if len(run) > 1 or not said.tokens[run[0]].is_value]
    return list(dict.fromkeys(map(engine.cleaner.written, names)))


def swapped(engine: Engine, said: Sentence, words: str) -> list[str]:
    """The earlier sentence with these words for those that are most like them, best first."""
    tokens = said.tokens
    singles = [range(p, p + 1) for p in said.telling_places if _is_noun(tokens[p].text) or role_of(tokens, p)]
    runs = list(dict.fromkeys([*(run[1:] for run in things(said)), *_nouns(said), *singles]))
    if not runs:
        return []
    heads = [engine.read(words).tokens[-1].text, *(tokens[run[-1]].text for run in runs)]
    new, *old = engine.models.vectors.directions(heads)
    ranked = sorted(zip(runs, old, strict=True), key=lambda each: -float(each[1] @ new))[:_MOST_SWAPS]
    return [f"{said.text[: tokens[run[0]].start]} {words} {said.text[tokens[run[-1]].end :]}" for run, _ in ranked]


def _nouns(sentence: Sentence) -> list[range]:
    """Chinese ones, which may have an owner: 厨房的灯."""
    tokens = sentence.tokens
    places = {p for p, token in enumerate(tokens) if token.listed or part_of_speech(token.text).startswith("n")}
    links = (p + 1 for p in places if p + 2 in places and tokens[p + 1].text in lexicon.words("attributive"))
    return runs_of(sorted({*places, *links})) if sentence.language == "zh" else []


def _may_follow(word: str) -> bool:
    """An object."""
    return word in lexicon.roles() or any(word in lexicon.words(kind) for kind in ("clause_ends", "after_objects"))


def _is_noun(word: str) -> bool:
    return word not in lexicon.function_words() and not lexicon.is_verb(word)
