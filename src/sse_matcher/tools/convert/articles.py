"""Each (the|my|our) multiplies an example's sentences, of which the matcher keeps a sample. A synonym does not."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from sse_matcher.bank.expand import MAX_FORMS
from sse_matcher.tools.convert.draft import Sentence
from sse_matcher.tools.convert.template import Choice, Template, Use, Values, choose, count, join

_ARTICLE = "the"
# Other words could tell two values of a list apart, like "desk lamp" and "desk light", once the user has filled it.
_POSSESSIVES = ("my", "our", "your")

Intents = Mapping[str, Sequence[Sentence]]


def fold_articles(intents: Intents) -> tuple[dict[str, list[Sentence]], tuple[str, ...]]:
    """The sentences without the possessives that only ever stand for "the", and those synonyms."""
    templates = [sentence.template for own in intents.values() for sentence in own]
    beside: set[str] = set()
    elsewhere: set[str] = set()
    if any(count(template, words_too=True) > MAX_FORMS for template in templates):
        seen: set[Choice | Values] = set()
        for text, is_beside in (found for template in templates for found in _texts(template, seen)):
            (beside if is_beside else elsewhere).update(text.casefold().split())
    same = tuple(word for word in _POSSESSIVES if word in beside - elsewhere)
    folded = {
        name: [replace(each, template=_without(each.template, same)) if same else each for each in own]
        for name, own in intents.items()
    }
    return folded, (_ARTICLE, *same) if same else ()


def _texts(template: Template, seen: set[Choice | Values]) -> Iterator[tuple[str, bool]]:
    """Each text, and whether it is an alternative to the article."""
    for part in template:
        if isinstance(part, str):
            yield part, False
        elif isinstance(part, Use) and isinstance(part.kind, Values) and part.kind not in seen:
            seen.add(part.kind)
            yield from ((way, False) for ways in part.kind.ways.values() for way in ways)
        elif isinstance(part, Choice) and part not in seen:
            seen.add(part)
            for option in part.options:
                if (_ARTICLE,) in part.options and (word := next((w for w in _POSSESSIVES if option == (w,)), "")):
                    yield word, True
                else:
                    yield from _texts(option, seen)


def _without(template: Template, words: Sequence[str]) -> Template:
    dropped = [(word,) for word in words]
    return join(
        choose(_without(option, words) for option in part.options if option not in dropped)
        if isinstance(part, Choice)
        else (part,)
        for part in template
    )
