"""Rhasspy's sentences.ini, with the files in the folder `slots` beside it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from sse_matcher.bank.messages import quote
from sse_matcher.bank.tree import Node, Scalar
from sse_matcher.tools.convert.documents import Source, read_source
from sse_matcher.tools.convert.draft import Draft, slot_name, values_of
from sse_matcher.tools.convert.rhasspy_syntax import Change, Meanings, parse
from sse_matcher.tools.convert.rhasspy_tags import changed, has_substitutions, pairs_of, tagged
from sse_matcher.tools.convert.template import (
    TEXT,
    Choice,
    Part,
    Template,
    Typed,
    UnusableError,
    Use,
    Values,
    choose,
    has_slots,
)

_SECTION = re.compile(r"\[([^\]]+)\](.*)")
_COMMENT = re.compile(r"\s+[#;]\s.*")
_RANGE = re.compile(r"(-?[0-9]{1,15})\.\.(-?[0-9]{1,15})(?:,([0-9]+))?")
_NUMBER_PROGRAM = re.compile(r"\$rhasspy/number,(-?[0-9]{1,15}),(-?[0-9]{1,15})(?:,([0-9]+))?")
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_MONTHS = "January February March April May June July August September October November December"
_SHIPPED = {"rhasspy/days": _DAYS, "rhasspy/months": _MONTHS}


def read_rhasspy(sources: Sequence[Source], draft: Draft) -> None:
    _Reader(sources, draft).read()


class _Reader:
    def __init__(self, sources: Sequence[Source], draft: Draft) -> None:
        self._draft, self._notes, self._encoding = draft, draft.notes, sources[0].encoding
        homes = [source.path.resolve().parent for source in sources]
        # A profile keeps more sentences in intents/, beside slots/.
        self._folders = list(dict.fromkeys((h.parent if h.name == "intents" else h) / "slots" for h in homes))
        self._rules: dict[str, Scalar] = {}
        self._sentences: list[tuple[str, Scalar]] = []
        self._known: dict[str, Template | UnusableError | None] = {}
        for source in sources:
            self._scan(source)

    def _scan(self, source: Source) -> None:
        intent, sections, rule, indent = "", [], None, 0
        for line, own_indent in _lines(source):
            if comment := _COMMENT.search(line.text):
                self._notes.add(line, f"{quote(comment[0])} was taken for a comment, and left out.")
                line.text = line.text[: comment.start()]
            name, equals, body = line.text.partition("=")
            if rule and own_indent > indent:
                rule.text += f" {line.text}"
                continue
            rule, indent = None, own_indent
            section = _SECTION.fullmatch(line.text)
            if section and section[2].strip()[:1] in ("", "#", ";"):
                intent = section[1].strip()
                sections.append(replace(line, text=intent))
            elif equals:
                rule = self._rules[f"{intent}.{name.strip()}"] = replace(line, text=body)
            else:
                self._sentences.append((intent, line))
        used = {intent for intent, _ in self._sentences}
        for header in (header for header in sections if header.text not in used):
            self._notes.add(header, f"intent {header.text} has no sentences, so it is no command.")

    def read(self) -> None:
        for intent, line in self._sentences:
            with self._notes.or_left_out(line):
                template = self._parse(intent, line)
                self._draft.add(intent, line, _named(template))
                if has_substitutions(template):
                    self._notes.add(line, "substitutions outside tags were left out: a result has the text as heard.")

    def _parse(self, intent: str, line: Scalar) -> Template:
        meanings = Meanings(partial(self._word, line), partial(self._rule, intent), changed, partial(self._tag, line))
        return parse(line.text.replace("\\[", "["), meanings)

    def _once(self, name: str, make: Callable[[], Template]) -> Template:
        if name not in self._known:
            self._known[name] = None
            try:
                self._known[name] = make()
            except UnusableError as error:
                self._known[name] = error
            except RecursionError:
                del self._known[name]
                raise
        known = self._known[name]
        if isinstance(known, tuple):
            return known
        raise UnusableError(known or f"{name} uses itself, so it never ends. Write out the repeats")

    def _rule(self, intent: str, name: str) -> Template:
        full = name if "." in name else f"{intent}.{name}"
        if full not in self._rules:
            raise UnusableError(f"no file defines the rule <{full}>. Define it, or convert the whole profile's folder")
        return self._once(f"the rule <{full}>", lambda: self._parse(full.rpartition(".")[0], self._rules[full]))

    def _word(self, line: Scalar, word: str) -> Template:
        if found := _RANGE.fullmatch(word) or _NUMBER_PROGRAM.fullmatch(word):
            if found[3] not in (None, "1"):
                self._notes.add(line, f"risk: the range {word} now takes the numbers between its steps too.")
            return (Use("", Typed("integer", *sorted(map(float, found.group(1, 2))))),)
        if word.startswith("$") and len(word) > 1:
            return self._once(word, lambda: self._slot(word[1:], line))
        return (word,) if word else ()

    def _tag(self, line: Scalar, template: Template, name: str, change: Change) -> Template:
        # Only alone: among alternatives such as (+ | - | *) it is the sign itself.
        if template == ("*",) and change.output is None:
            self._notes.add(line, f'risk: "*" made {name} a text slot, which takes any words.')
            return (Use(slot_name(name), TEXT),)
        slot, remarks = tagged(template, slot_name(name), change)
        for remark in remarks:
            self._notes.add(line, remark)
        return slot

    def _slot(self, name: str, line: Node) -> Template:
        list_name = re.sub(r"\W+", "_", name)
        path = next((path for folder in self._folders if (path := _within(folder, name))), None)
        if path is None:
            shipped = _SHIPPED.get(name, "").split()
            remark = (
                f"is empty, since there is no file slots/{name}, and slot programs are not run. "
                "Fill it here, or with the node's ~/set_list service."
            )
            return (Use("", values_of(list_name, ((x, x) for x in shipped), "" if shipped else remark)),)
        tagged_lines, pairs = [], []
        for number, text in enumerate(read_source(path, self._encoding).text.split("\n"), start=1):
            with self._notes.or_left_out(value := Scalar(str(path), number, text)):
                if has_slots(template := self._parse("", value)):
                    tagged_lines.append(template)
                elif template:
                    pairs += (ways := pairs_of(template))
                    self._draft.spend(value, len(ways))
        if not pairs and not tagged_lines:
            self._notes.add(line, f"the file of {quote('$' + name)} has no values. Fill the list {list_name}.")
        plain = [(Use("", values_of(list_name, pairs)),)] if pairs or not tagged_lines else []
        return choose([*plain, *tagged_lines])


def _within(folder: Path, name: str) -> Path | None:
    """A name in a sentence must not lead to files elsewhere."""
    path = folder / name
    try:
        return path if ".." not in path.parts and path.is_relative_to(folder) and path.is_file() else None
    except OSError:
        return None


def _lines(source: Source) -> Iterator[tuple[Scalar, int]]:
    """With their indentation, since a deeper line continues a rule."""
    for number, text in enumerate(source.text.split("\n"), start=1):
        if text.strip() and text.strip()[0] not in "#;":
            yield Scalar(str(source.path), number, text.strip()), len(text) - len(text.lstrip())


def _named(template: Template) -> Template:
    """A range or $slot with no tag still needs a slot to match its values."""
    return tuple(map(_named_part, template))


def _named_part(part: Part) -> Part:
    if isinstance(part, Choice) and part.has_slots:
        return Choice(tuple(map(_named, part.options)))
    if isinstance(part, Use) and not part.slot:
        return replace(part, slot=part.kind.name if isinstance(part.kind, Values) else "number")
    return part
