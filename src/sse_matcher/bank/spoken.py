"""Answers and prompts: one text, or one for each language."""

from __future__ import annotations

from collections.abc import Collection

from sse_matcher.bank.expand import join_texts
from sse_matcher.bank.messages import quote, suggest
from sse_matcher.bank.model import Form, SlotRef, Spoken
from sse_matcher.bank.pattern import parse_spoken
from sse_matcher.bank.tree import Node, Pairs, Scalar, as_fields, as_text, is_null

LANGUAGES = ("en", "zh")


def read_spoken(node: Node | None, what: str, slots: Collection[str] | None) -> Spoken:
    """`slots` are those that the text may use; with None the text is literal, braces too."""
    if node is None or (isinstance(node, Scalar) and not node.text.strip()):
        return {}
    # An unquoted "{room}" reaches us as a mapping with no values; as_text says to quote it.
    if isinstance(node, Pairs) and not all(is_null(text) for _, text in node.pairs):
        return {language: _form(text, what, slots) for language, text in as_fields(node, what, LANGUAGES).items()}
    return {"": _form(node, what, slots)}


def _form(node: Node, what: str, slots: Collection[str] | None) -> Form:
    text = as_text(node, what)
    if slots is None:
        return (text,)
    try:
        form = join_texts(parse_spoken(text))
    except ValueError as error:
        raise node.error(f"{what} {error}") from None
    for part in form:
        if isinstance(part, SlotRef) and part.name not in slots:
            remedy = suggest(part.name, slots, "Use it in an example, or put a backslash before each brace.")
            raise node.error(f"{what} uses the slot {quote(part.name)}, which the command does not have. {remedy}")
    return form
