"""Splits templates until each has one run of slots, and is an example that a bank accepts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from sse_matcher.bank.expand import MAX_FORMS
from sse_matcher.bank.messages import quote
from sse_matcher.bank.pattern import MAX_NESTING
from sse_matcher.tools.convert.draft import Draft, Notes, Sentence
from sse_matcher.tools.convert.template import (
    TEXT,
    Choice,
    Fixed,
    Part,
    Template,
    Use,
    choose,
    count,
    depth,
    expand,
    size,
    uses,
)

MAX_SHAPES = 256
MAX_LENGTH = 4000
"""Well below the bank's limit, which counts escapes and slot names too."""

_FEW_WAYS = 4


def split(sentence: Sentence, draft: Draft) -> Iterator[Sentence]:
    if count(sentence.template, words_too=False) > MAX_SHAPES:
        draft.notes.add(
            sentence.source,
            f"{quote(sentence.source.text)} has over {MAX_SHAPES} arrangements of slots, so a sample was kept.",
        )
    limit = min(MAX_SHAPES, max(1, MAX_SHAPES * MAX_LENGTH // size(sentence.template or ("",))))
    for shape in expand(sentence.template, limit, words_too=False):
        draft.spend(sentence.source, size(shape))
        said = {use.slot for use in uses(shape)}
        # What is said wins over what is fixed.
        kept = tuple(part for part in shape if not (isinstance(part, Fixed) and part.slot in said))
        yield from _acceptable(replace(sentence, template=kept), draft.notes)


def _acceptable(sentence: Sentence, notes: Notes) -> Iterator[Sentence]:
    template, source = sentence.template, sentence.source
    unwieldy = size(template) > MAX_LENGTH or depth(template) > MAX_NESTING
    if not unwieldy and not _text_fault(template):
        yield sentence
        return
    limit = min(MAX_FORMS, max(1, MAX_FORMS * MAX_LENGTH // len(template)))
    if count(template, words_too=True) > limit:
        notes.add(source, f"{quote(source.text)} cannot be one example, so a sample of its sentences was kept.")
    forms = expand(template, limit, words_too=True)
    faults = [f"it is over {MAX_LENGTH:,} characters" if size(f) > MAX_LENGTH else _text_fault(f) for f in forms]
    for fault in filter(None, faults):
        notes.add(source, f"{quote(source.text)} was left out{'' if all(faults) else ' in part'}: {fault}.")
    yield from (replace(sentence, template=form) for form, fault in zip(forms, faults, strict=True) if not fault)


def with_short_forms(template: Template) -> Iterator[Template]:
    """A sample seldom leaves out an optional part that has many alternatives, though people often do.

    The short sentences are also the hardest to match by likeness, so they get examples of their own.
    """
    while count(template, words_too=True) > MAX_FORMS:
        optional = [(part, at) for at, part in enumerate(template) if isinstance(part, Choice) and () in part.options]
        part, at = max(optional, key=lambda found: found[0].sentences, default=(None, 0))
        if part is None or part.sentences <= _FEW_WAYS:
            break
        yield (*template[:at], *choose(filter(None, part.options)), *template[at + 1 :])
        template = (*template[:at], *template[at + 1 :])
    yield template


def may_be_silent(part: Part) -> bool:
    if isinstance(part, Choice):
        return any(all(map(may_be_silent, option)) for option in part.options)
    return not any(map(str.isalnum, part)) if isinstance(part, str) else isinstance(part, Fixed)


def _text_fault(template: Template) -> str:
    texts = [isinstance(part, Use) and part.kind == TEXT for part in template if not may_be_silent(part)]
    if texts == [True]:
        return "free text with no word beside it would match anything"
    if any(one and other for one, other in pairwise(texts)):
        return "two free texts side by side do not show where one ends"
    return ""
