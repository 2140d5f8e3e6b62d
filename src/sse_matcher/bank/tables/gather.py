"""Gathers a table's rows into entries."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Iterator

from sse_matcher.bank.answers import HTML_KEY, name_for, without_html
from sse_matcher.bank.duplicates import sentence_key
from sse_matcher.bank.messages import quote
from sse_matcher.bank.pattern import escape_example, escape_spoken
from sse_matcher.bank.tables import cells
from sse_matcher.bank.tables.rows import Answer, Record
from sse_matcher.bank.tree import Items, Node, Pairs, Scalar


def gather(records: list[Record], left_out: list[str]) -> Node:
    entries: dict[tuple[bool, str], list[Record]] = {}
    for record in _with_one_answer(records, left_out):
        entries.setdefault((record.is_faq, name_of(record)), []).append(record)
    sections: dict[str, list[tuple[Scalar, Node]]] = {}
    for (is_faq, name), rows in entries.items():
        sections.setdefault("faq" if is_faq else "commands", []).append((_text(rows[0].at, name), _entry(name, rows)))
    at = records[0].at
    return _mapping(at, {section: Pairs(at.file, at.line, pairs) for section, pairs in sections.items()})


def name_of(record: Record) -> str:
    return record.name or _name_for(record.answer)


def _name_for(answer: Answer) -> str:
    return name_for(text for _, text in answer)


def _with_one_answer(records: list[Record], left_out: list[str]) -> Iterator[Record]:
    """With two answers to a question, the robot could only ask which of two equal questions was meant."""
    first: dict[str, Record] = {}
    for record in records:
        if record.is_faq and not record.name:
            kept = []
            for sentence in record.sentences:
                other = first.setdefault(sentence_key(sentence), record)
                if other.answer == record.answer or _name_for(other.answer) == _name_for(record.answer):
                    kept.append(sentence)
                else:
                    left_out.append(
                        f"{record.at.place}: {quote(sentence)} has another answer at {other.at.place}, "
                        "so it is left out here. Keep one of the two."
                    )
            record = dataclasses.replace(record, sentences=kept)
        if record.sentences:
            yield record


def _entry(name: str, rows: list[Record]) -> Node:
    at, is_faq = rows[0].at, rows[0].is_faq
    sentences: dict[str, Node] = {}
    for row in rows:
        for sentence in row.sentences:
            sentences.setdefault(sentence, _text(row.at, sentence if is_faq else escape_example(sentence)))
    fields: dict[str, Node] = {"questions" if is_faq else "examples": Items(at.file, at.line, [*sentences.values()])}
    written = dict(_answer(name, rows))
    spoken = {language: without_html(text) for language, text in written.items()}
    if said := {language: text if is_faq else escape_spoken(text) for language, text in spoken.items() if text}:
        fields["answer"] = _by_language(at, said)
    if spoken != written:
        fields["data"] = _mapping(at, {HTML_KEY: _by_language(at, written)})
    if groups := dict.fromkeys(group for row in rows for group in _groups(row.settings.get("groups", ""))):
        fields["groups"] = Items(at.file, at.line, [_text(at, group) for group in groups])
    for key in ("confirm", "urgent"):
        if True in [_flag(row, key) for row in rows]:
            fields[key] = Scalar(at.file, at.line, "true")
    return _mapping(at, fields)


def _by_language(at: Node, texts: dict[str, str]) -> Node:
    nodes: dict[str, Node] = {language: _text(at, text) for language, text in texts.items()}
    return nodes[""] if "" in nodes else _mapping(at, nodes)


def _answer(name: str, rows: list[Record]) -> Answer:
    answered = [row for row in rows if row.answer]
    for row in answered[1:]:
        if row.answer != answered[0].answer and _name_for(row.answer) != _name_for(answered[0].answer):
            raise row.at.error(
                f"{quote(name)} has one answer here and another at {answered[0].at.place}. "
                "Keep one answer, or give the rows different names."
            )
    return answered[0].answer if answered else ()


def _groups(cell: str) -> list[str]:
    listed = cells.listed(cell)
    return cells.split_joined(re.sub("[,，、]", "|", cell), is_list=True) if listed is None else listed


def _flag(row: Record, key: str) -> bool:
    cell = row.settings.get(key, "no")
    if (flag := cells.flag(cell)) is None:
        raise row.at.error(f"{quote(cell)} under {key} is neither yes nor no. Write one of the two, or nothing.")
    return flag


def _text(at: Node, text: str) -> Scalar:
    return Scalar(at.file, at.line, text, quoted=True)


def _mapping(at: Node, fields: dict[str, Node]) -> Pairs:
    return Pairs(at.file, at.line, [(Scalar(at.file, at.line, key), value) for key, value in fields.items()])
