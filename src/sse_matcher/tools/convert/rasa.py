"""Rasa's training data, as YAML or in the legacy JSON."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from sse_matcher.bank.data import read_data
from sse_matcher.bank.messages import quote
from sse_matcher.bank.tree import Node, Scalar, as_items, as_pairs, as_text, as_texts
from sse_matcher.tools.convert.documents import Source, documents, required
from sse_matcher.tools.convert.draft import Draft, scalar, slot_name, values_of
from sse_matcher.tools.convert.entities import CLOSED, bare_number, counts, open_entities
from sse_matcher.tools.convert.template import TEXT, Kind, Typed, UnusableError, Use

_ANNOTATION = re.compile(r"\[([^\[\]]+)\](?:\(([^:()]+)(?::([^()]+))?\)|(\{[^{}]+\})|(\[\s*\{[^\[\]]+\]))")
_LETTERS = re.compile("[A-Za-z\u00c0-\u036f]{2}")


@dataclass(frozen=True)
class _Mention:
    said: str
    entity: str
    value: str = ""
    role: str = ""


_Pieces = list[str | _Mention]


def read_rasa(sources: Sequence[Source], draft: Draft) -> None:
    reader = _Reader(draft)
    for source in sources:
        for document in documents(source):
            reader.read(document)
    reader.finish()


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._notes = draft, draft.notes
        self._examples: list[tuple[str, Scalar, _Pieces]] = []
        self._synonyms: list[tuple[Scalar, Sequence[str]]] = []
        self._lookups: list[tuple[Scalar, Sequence[str]]] = []
        self._responses: list[tuple[Scalar, Node]] = []

    def read(self, document: Node) -> None:
        fields = self._notes.fields(document, "the file", ("version", "nlu", "responses", "rasa_nlu_data"))
        for item in as_items(fields.get("nlu")):
            self._item(item)
        self._responses += as_pairs(fields.get("responses"), '"responses"')
        self._legacy(fields.get("rasa_nlu_data"))

    def _item(self, item: Node) -> None:
        what = 'an item of "nlu"'
        fields = self._notes.fields(item, what, ("intent", "synonym", "lookup", "regex", "examples", "metadata"))
        key = next((key for key in ("intent", "synonym", "lookup", "regex") if key in fields), None)
        if key is None:
            return self._notes.add(item, f"{what} was left out: it names no intent, synonym, lookup or regex.")
        name = scalar(item, as_text(fields[key], f"the name of the {key}"))
        lines = list(self._lines(fields.get("examples")))
        if key == "regex":
            return self._regex(name)
        if not lines:
            return self._notes.left_out(name, "it has no examples")
        if key != "intent":
            return (self._synonyms if key == "synonym" else self._lookups).append((name, [x.text for x in lines]))
        if "metadata" in fields:
            self._draft.data.setdefault(name.text, {}).update(read_data(fields["metadata"], f"intent {name.text}"))
        for line in lines:
            with self._notes.or_left_out(line):
                self._examples.append((name.text, line, self._pieces(line)))

    def _lines(self, node: Node | None) -> Iterator[Scalar]:
        if isinstance(node, Scalar):
            for number, line in enumerate(node.text.split("\n"), start=int("\n" in node.text)):
                if line.strip().startswith("-"):
                    yield scalar(node, line.strip()[1:].strip(), number)
                elif line.strip():
                    self._notes.left_out(scalar(node, line, number), 'it does not start with "-", so Rasa skips it too')
            return
        for item in as_items(node):
            if not isinstance(item, Scalar):
                item = required(self._notes.fields(item, "an example", ["text"]), "text", item, "an example")
            yield scalar(item, as_text(item, "an example"))

    def _pieces(self, line: Scalar) -> _Pieces:
        pieces: _Pieces = []
        done = 0
        for found in _ANNOTATION.finditer(line.text):
            said, entity, value, one, several = found.groups("")
            mention = _Mention(said, entity, value) if entity else self._described(said, several or f"[{one}]", line)
            pieces += [line.text[done : found.start()], *_trimmed(mention)]
            done = found.end()
        return [*pieces, line.text[done:]]

    def _described(self, said: str, text: str, line: Scalar) -> _Mention:
        try:
            first, *others = json.loads(text)
            mention = _Mention(
                said, *(str(each) for each in (first["entity"], first.get("value", ""), first.get("role", "")))
            )
        except (ValueError, KeyError, TypeError):
            raise UnusableError(
                f'the entity of {quote(said)} is not JSON like {{"entity": "city"}}. Correct it'
            ) from None
        if others:
            self._notes.add(line, f"{quote(said)} has several entities, and only the first was kept.")
        if "group" in first:
            self._notes.add(
                line, "risk: entity groups were left out, so a result does not say which values go together."
            )
        return mention

    def _regex(self, name: Scalar) -> None:
        self._notes.add(name, f"regex {name.text} was left out. A slot of type number or code may do its job.")

    def _legacy(self, node: Node | None) -> None:
        sections = ("common_examples", "intent_examples", "entity_examples")
        fields = self._notes.fields(
            node, '"rasa_nlu_data"', (*sections, "entity_synonyms", "lookup_tables", "regex_features")
        )
        for item in (item for section in sections for item in as_items(fields.get(section))):
            example = self._notes.fields(item, "an example", ("text", "intent", "entities"))
            text = example.get("text")
            line = text if isinstance(text, Scalar) else scalar(item, "")
            with self._notes.or_left_out(line):
                if not isinstance(intent := example.get("intent"), Scalar) or not intent.text.strip():
                    raise UnusableError("it has no intent")
                self._examples.append((intent.text.strip(), line, self._cut(line, as_items(example.get("entities")))))
        for section, key, body, kept in (
            ("entity_synonyms", "value", "synonyms", self._synonyms),
            ("lookup_tables", "name", "elements", self._lookups),
            ("regex_features", "name", "pattern", None),
        ):
            for item in as_items(fields.get(section)):
                own = self._notes.fields(item, f'an item of "{section}"', (key, body))
                name = scalar(item, as_text(own[key], f'"{key}"') if key in own else "")
                if kept is None:
                    self._regex(name)
                elif body == "elements" and isinstance(own.get(body), Scalar):
                    self._notes.left_out(name, "its elements are in another file. Add them to the bank's list")
                else:
                    kept.append((name, as_texts(own.get(body), f'one of the "{body}"')))

    def _cut(self, line: Scalar, entities: Sequence[Node]) -> _Pieces:
        spans = []
        for node in entities:
            fields = self._notes.fields(node, "an entity", ("start", "end", "entity", "value", "role"))
            texts = {key: value.text for key, value in fields.items() if isinstance(value, Scalar)}
            start, end = _span(line.text, texts)
            entity, value, role = (texts.get(key, "") for key in ("entity", "value", "role"))
            spans.append((start, end, _Mention(line.text[start:end], entity, value, role)))
        pieces: _Pieces = []
        done = 0
        for start, end, mention in sorted(spans, key=lambda span: span[:2]):
            if start < done:
                self._notes.add(line, f"{quote(mention.said)} has several entities, and only the first was kept.")
                continue
            pieces += [line.text[done:start], *_trimmed(mention)]
            done = end
        return [*pieces, line.text[done:]]

    def finish(self) -> None:
        mentions = [piece for _, _, pieces in self._examples for piece in pieces if isinstance(piece, _Mention)]
        # Rasa has one table of synonyms for all entities, which ignores case and learns from annotations too.
        meanings = {m.said.casefold(): m.value for m in mentions if m.value and m.value != m.said}
        meanings |= {way.casefold(): name.text for name, ways in self._synonyms for way in ways}
        spellings = {value.casefold(): value for value in meanings.values()}
        named = set(spellings)

        def value_of(mention: _Mention) -> str:
            value = mention.value if mention.value != mention.said else ""
            value = " ".join((value or meanings.get(mention.said.casefold(), mention.said)).split())
            return spellings.setdefault(value.casefold(), value)

        pairs: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for mention in mentions:
            pairs[mention.entity].append((value_of(mention), mention.said))
        for name, elements in self._lookups:
            if name.text in pairs:
                pairs[name.text] += [(value_of(_Mention(each, name.text)), each) for each in elements]
            else:
                self._notes.add(name, f"lookup {name.text} was left out: no example has an entity of that name.")
        kinds = {entity: self._kind(entity, own) for entity, own in pairs.items()}
        # A lookup or a synonym shows that the values are known, and a text slot would lose it.
        known = {name.text for name, _ in self._lookups}
        known |= {name for name, own in pairs.items() if any(value.casefold() in named for value, _ in own)}
        unlisted = {name for name, kind in kinds.items() if name not in known and not isinstance(kind, Typed)}
        sentences = [(line, pieces) for _, line, pieces in self._examples]
        kinds |= dict.fromkeys(open_entities(sentences, unlisted, (), self._notes), TEXT)
        used = {value for own in pairs.values() for value, _ in own}
        for name in (name for name, _ in self._synonyms if name.text not in used):
            self._notes.add(name, f"synonym {quote(name.text)} was left out: no entity has that value.")

        def use(mention: _Mention) -> Use:
            kind, name = kinds[mention.entity], "_".join(filter(None, [slot_name(mention.entity), mention.role]))
            value = bare_number(mention.said) if isinstance(kind, Typed) and kind != TEXT else value_of(mention)
            return Use(slot_name(name), kind, mention.said, value)

        for intent, line, pieces in self._examples:
            with self._notes.or_left_out(line):
                self._draft.add(intent, line, tuple(p if isinstance(p, str) else use(p) for p in pieces if p))
        self._answer()

    def _kind(self, entity: str, pairs: list[tuple[str, str]]) -> Kind:
        if counts(pairs):
            return Typed("number")
        values = {value for value, _ in pairs}
        more = [(name.text, way) for name, ways in self._synonyms if name.text in values for way in ways]
        return values_of(entity.strip(), pairs + more, CLOSED)

    def _answer(self) -> None:
        """Only a retrieval intent, such as faq/hours, is tied to its response by name."""
        for key, body in self._responses:
            intent, variants = key.text.removeprefix("utter_"), as_items(body)
            if "/" not in intent or intent not in self._draft.sentences or not variants:
                self._notes.add(key, f'response {key.text} was left out: stories choose it. Copy it to an "answer".')
                continue
            fields = self._notes.fields(variants[0], f"response {key.text}", ["text"])
            text = node.text.strip() if isinstance(node := fields.get("text"), Scalar) else ""
            if "condition" in fields or re.search(r"\{.+\}", text):
                self._notes.add(key, f"response {key.text} was left out: it depends on the state of the dialogue.")
                continue
            self._draft.answers[intent] = text
            if len(variants) > 1:
                self._notes.add(key, f"response {key.text} has several variations, and only the first was kept.")


def _span(text: str, entity: Mapping[str, str]) -> tuple[int, int]:
    offsets = (re.fullmatch(r"([0-9]{1,9})(\.0)?", entity.get(key, "")) for key in ("start", "end"))
    start, end = (int(found[1]) if found else -1 for found in offsets)
    if not 0 <= start < min(end, len(text)):
        raise UnusableError('the "start" and "end" of an entity are not within it. Correct them')
    # A text that was edited after it was annotated would give half a word as a synonym.
    cuts = any(_LETTERS.fullmatch(text[max(at - 1, 0) : at + 1]) for at in (start, end))
    if cuts and entity.get("value", text[start:end]).casefold() != text[start:end].casefold():
        raise UnusableError('the "start" or "end" of an entity is in the middle of a word. Correct them')
    return start, end


def _trimmed(mention: _Mention) -> _Pieces:
    """Spaces inside the brackets belong to the sentence."""
    before, said, after = mention.said.partition(mention.said.strip() or mention.said)
    trimmed = _Mention(said, mention.entity.strip(), mention.value.strip(), mention.role.strip())
    return [before, trimmed, after] if said.strip() else [said]
