"""Snips NLU's datasets as they are written: YAML documents, the JSON made of them, or the JSON of its benchmark."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from sse_matcher.bank.messages import quote
from sse_matcher.bank.tree import Items, Node, Scalar, as_flag, as_items, as_pairs, as_text, as_texts
from sse_matcher.text.languages import LANGUAGES
from sse_matcher.tools.convert.documents import required
from sse_matcher.tools.convert.draft import Notes, scalar

_SLOT = re.compile(r"\[([^\[\]:]*)(?::([^\[\]]*))?\](?:\(([^)]*)\))?")
_ENTITY_KEYS = ("type", "name", "values", "data", "automatically_extensible", "use_synonyms")


@dataclass(frozen=True)
class Entity:
    node: Node
    pairs: Sequence[tuple[str, str]]
    extensible: bool


@dataclass(frozen=True)
class Mention:
    slot: str
    entity: str
    said: str


@dataclass(frozen=True)
class Utterance:
    intent: str
    line: Scalar
    pieces: Sequence[str | Mention]


@dataclass
class Dataset:
    notes: Notes
    entities: dict[str, Entity] = field(default_factory=dict)
    utterances: list[Utterance] = field(default_factory=list)

    def read(self, document: Node) -> None:
        fields = {key.text: value for key, value in as_pairs(document, "an intent or entity", "type: intent")}
        if "intents" in fields:
            self._json(document)
        elif "type" not in fields and all(isinstance(node, Items) for node in fields.values()):
            for name, node in fields.items():
                self._json_intent(name, node, as_items(node))
        else:
            self._yaml(document, fields)

    def _yaml(self, document: Node, fields: Mapping[str, Node]) -> None:
        kind, name = (as_text(required(fields, key, document, "this document"), f'"{key}"') for key in ("type", "name"))
        if kind == "entity":
            self._entity(name, document)
        elif kind == "intent":
            self._yaml_intent(name, document)
        else:
            raise document.error(f'the type is {quote(kind)}. Write "type: intent" or "type: entity".')

    def _json(self, document: Node) -> None:
        fields = self.notes.fields(document, "the dataset", ("intents", "entities", "language"))
        if "language" in fields and (code := as_text(fields["language"], "the language"))[:2] not in LANGUAGES:
            self.notes.other_language(fields["language"], code)
        for key, node in as_pairs(fields.get("entities"), '"entities"'):
            self._entity(key.text, node)
        for key, node in as_pairs(fields.get("intents"), '"intents"'):
            own = self.notes.fields(node, f"intent {key.text}", ["utterances"])
            self._json_intent(key.text, node, as_items(own.get("utterances")))

    def _entity(self, name: str, node: Node) -> None:
        what = f"entity {name}"
        fields = self.notes.fields(node, what, _ENTITY_KEYS)
        extensible, synonyms = (
            key not in fields or as_flag(fields[key], f'"{key}" of {what}')
            for key in ("automatically_extensible", "use_synonyms")
        )
        groups = [as_texts(item, f"a value of {what}") for item in as_items(fields.get("values"))]
        for item in as_items(fields.get("data")):
            own = self.notes.fields(item, f"a value of {what}", ("value", "synonyms"))
            ways = [required(own, "value", item, f"a value of {what}"), *as_items(own.get("synonyms"))]
            groups.append(tuple(_text(way, f"a value of {what}").strip() for way in ways))
        if not synonyms and any(len(ways) > 1 for ways in groups):
            self.notes.add(node, f'{what} has "use_synonyms: false", so each synonym is a value of its own.')
        pairs = [(ways[0] if synonyms else way, way) for ways in groups for way in ways if ways[0] and way]
        self.entities[name] = Entity(node, pairs, extensible)

    def _yaml_intent(self, name: str, node: Node) -> None:
        what = f"intent {name}"
        fields = self.notes.fields(node, what, ("type", "name", "slots", "utterances"))
        lines = [scalar(item, as_text(item, f"an utterance of {what}")) for item in as_items(fields.get("utterances"))]
        if not lines:
            self.notes.add(node, f"{what} was left out: it has no utterances.")
        marked = [found for line in lines for found in _SLOT.findall(line.text)]
        slots = {slot: entity for slot, entity, _ in reversed(marked) if entity}
        for item in as_items(fields.get("slots")):
            own = self.notes.fields(item, f"a slot of {what}", ("name", "entity"))
            slot, entity = (
                as_text(required(own, key, item, f"a slot of {what}"), f'"{key}"') for key in ("name", "entity")
            )
            slots[slot] = entity
            if all(slot != found[0] for found in marked):
                self.notes.add(item, f"slot {slot} of {what} was left out: no utterance uses it.")
        for line in lines:
            if "[" in _SLOT.sub("", line.text):
                self.notes.left_out(line, 'it has a "[" that is never closed. Close it')
            else:
                self.utterances.append(Utterance(name, line, [*_pieces(line.text, slots)]))

    def _json_intent(self, name: str, node: Node, items: Sequence[Node]) -> None:
        if not items:
            self.notes.add(node, f"intent {name} was left out: it has no utterances.")
        for item in items:
            what = f"an utterance of intent {name}"
            chunks = as_items(required(self.notes.fields(item, what, ["data"]), "data", item, what))
            pieces = [piece for chunk in chunks for piece in self._chunk(chunk, f"a part of {what}")]
            line = scalar(item, "".join(piece if isinstance(piece, str) else piece.said for piece in pieces))
            self.utterances.append(Utterance(name, line, pieces))

    def _chunk(self, node: Node, what: str) -> list[str | Mention]:
        fields = self.notes.fields(node, what, ("text", "entity", "slot_name"))
        text = _text(required(fields, "text", node, what), what)
        names = [as_text(fields[key], f'"{key}" of {what}') for key in ("slot_name", "entity") if key in fields]
        if not names or not text.strip():
            return [text]
        before, said, after = text.partition(text.strip())
        return [before, Mention(names[0], names[-1], said), after]


def _text(node: Node, what: str) -> str:
    """With its spaces, and it may have nothing else."""
    return node.text if isinstance(node, Scalar) else as_text(node, what)


def _pieces(text: str, entities: Mapping[str, str]) -> Iterable[str | Mention]:
    done = 0
    for found in _SLOT.finditer(text):
        slot, entity, said = found.groups("")
        yield from (text[done : found.start()], Mention(slot, entity or entities.get(slot, slot), said.strip()))
        done = found.end()
    yield text[done:]
