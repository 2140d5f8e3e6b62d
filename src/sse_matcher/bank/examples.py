"""A command's examples, checked against its slots."""

from __future__ import annotations

from sse_matcher.bank.expand import expand
from sse_matcher.bank.lists import Lists
from sse_matcher.bank.messages import quote, suggest
from sse_matcher.bank.model import Example, Form, Slot
from sse_matcher.bank.pattern import is_plain, parse_example, slot_names
from sse_matcher.bank.tree import Node, Pairs, Scalar, as_fields, as_pairs, as_text
from sse_matcher.bank.values import read_value
from sse_matcher.result import Value

MAX_EXAMPLE_LENGTH = 10_000

_KEYS = ("say", "slots")


class ExampleReader:
    """Reads the examples of one command. `slots` gains those that an example names like a list."""

    def __init__(self, owner: str, declared: dict[str, Slot], lists: Lists) -> None:
        self.slots = dict(declared)
        self._owner = owner
        self._lists = lists

    def read(self, node: Node) -> Example:
        if isinstance(node, Scalar) and len(text := node.text.strip()) <= MAX_EXAMPLE_LENGTH and is_plain(text):
            return Example(text, expand((text,)), {}, node.place if node.file else "")
        say, fixed = self._split(node)
        text = as_text(say, f"an example of {self._owner}")
        what = f"example {quote(text)} of {self._owner}"
        if len(text) > MAX_EXAMPLE_LENGTH:
            raise say.error(f"{what} is over {MAX_EXAMPLE_LENGTH:,} characters. Move its alternatives to a list.")
        try:
            pattern = parse_example(text)
        except ValueError as error:
            raise say.error(f"{what} {error}") from None
        said = [self._slot(name, say, what).name for name in slot_names(pattern)]
        forms = expand(pattern)
        if not forms:
            raise say.error(f"{what} has no words. Write some, or remove it.")
        for form in forms if said else ():
            if fault := self._fault(form):
                raise say.error(f"{what} {fault}")
        return Example(text, forms, self._fixed(fixed, what, said), say.place if say.file else "")

    def _split(self, node: Node) -> tuple[Node, Node | None]:
        """The sentence, and the values that it fixes."""
        # A lone foreign key is a sentence that YAML took apart, such as {room} or "note: this"; as_text explains.
        if not isinstance(node, Pairs) or (len(node.pairs) == 1 and node.pairs[0][0].text not in _KEYS):
            return node, None
        fields = as_fields(node, f"an example of {self._owner}", _KEYS)
        if "say" not in fields:
            raise node.error(f'an example of {self._owner} has no sentence. Add "say: ...".')
        return fields["say"], fields.get("slots")

    def _slot(self, name: str, node: Node, what: str) -> Slot:
        if name not in self.slots:
            if name not in self._lists:
                remedy = suggest(name, [*self.slots, *self._lists], "Declare it, or add a list of that name.")
                raise node.error(
                    f"{what} uses the slot {quote(name)}, which is neither a list nor declared under slots. {remedy}"
                )
            self.slots[name] = Slot(name, "list", list_name=name)
        return self.slots[name]

    def _fixed(self, node: Node | None, what: str, said: list[str]) -> dict[str, Value]:
        fixed = {}
        for key, value in as_pairs(node, f"the slots of {what}", "slots: {room: kitchen}"):
            slot = self._slot(key.text, key, what)
            if slot.name in said:
                raise key.error(f"{what} both says and fixes the slot {quote(slot.name)}. Remove one of the two.")
            fixed[slot.name] = read_value(value, f"the {slot.name} of {what}", slot, self._lists)
        return fixed

    def _fault(self, form: Form) -> str:
        """Why no utterance could fill this sentence's slots; empty if one can."""
        # Punctuation is not heard, so it neither anchors a text slot nor separates two.
        heard = [part for part in form if not isinstance(part, str) or any(map(str.isalnum, part))]
        seen = set()
        after_text = False
        for part in heard:
            if isinstance(part, str):
                after_text = False
                continue
            slot = self.slots[part.name]
            if all(not isinstance(each, str) and self.slots[each.name].type == "text" for each in heard):
                return "can be only a text slot, which would match anything. Add words that must be said with it."
            if slot.type == "text" and after_text and not slot.samples:
                return (
                    "has two text slots side by side, so nothing shows where one ends. "
                    'Put a word between them, or give one of them "samples".'
                )
            if slot.name in seen and not slot.many:
                return f'uses the slot {quote(slot.name)} twice. Declare a slot for each role, or set "many: true".'
            seen.add(slot.name)
            after_text = slot.type == "text" and not slot.samples
        return ""
