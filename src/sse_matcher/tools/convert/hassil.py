"""Home Assistant's sentences, in the format of its matcher hassil."""

from __future__ import annotations

import re
from collections import ChainMap, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from sse_matcher.bank.messages import quote
from sse_matcher.bank.tree import Items, Node, Pairs, Scalar, as_flag, as_items, as_text, as_texts
from sse_matcher.text import lexicon
from sse_matcher.text.languages import LANGUAGES
from sse_matcher.text.normalise import normalise
from sse_matcher.tools.convert.documents import Source, documents
from sse_matcher.tools.convert.draft import Draft, scalar, slot_name
from sse_matcher.tools.convert.hassil_checkout import SCHEMA, Checkout, named
from sse_matcher.tools.convert.hassil_lists import Context, Found, defined_list, run_time_list
from sse_matcher.tools.convert.hassil_syntax import parse
from sse_matcher.tools.convert.template import Fixed, Template, UnusableError, Use

_FILE_KEYS = ("language", "intents", "data", "lists", "expansion_rules", "skip_words", "responses", "settings")
_BLOCK_KEYS = (
    *("sentences", "slots", "lists", "expansion_rules", "requires_context", "excludes_context", "response"),
    *("inferred_domain", "name_domains", "speech_to_phrase", "example"),
)
_WHOLE = "Convert the language's folder, within its whole project"
# "All lights here" is one word away from "all lights", which is too little for the nearest example to go by.
_HERE = {
    ("area_from", "en"): ("here", "this room", "this area", "this space"),
    ("area_from", "zh"): ("这里", "这个房间"),
}


@dataclass
class _Language:
    """The files of one language, merged."""

    code: str
    rules: dict[str, Node] = field(default_factory=dict)
    lists: dict[str, Node] = field(default_factory=dict)
    blocks: list[tuple[str, Node, Mapping[str, Node]]] = field(default_factory=list)
    """Each with its intent, and what intents.yaml declares for its file."""
    checkout: Checkout | None = None
    responses: dict[tuple[str, str], Node] = field(default_factory=dict)
    found: dict[tuple[str, int, Context], Found] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)


def read_hassil(sources: Sequence[Source], draft: Draft) -> None:
    languages: dict[str, _Language] = {}
    for source in sources:
        for document in documents(source):
            _merge(document, source, languages, draft)
    for language in languages.values():
        own_lists = list(language.lists)
        if language.checkout:
            language.rules = language.checkout.rules() | language.rules
            language.lists = language.checkout.lists() | language.lists
        responses: dict[str, set[str]] = defaultdict(set)
        blocks = [
            (intent, _Block(intent, node, declared, language, draft)) for intent, node, declared in language.blocks
        ]
        fixed: dict[str, set[str]] = defaultdict(set)
        for intent, block in blocks:
            fixed[intent] |= block.fixed.keys()
        for intent, block in blocks:
            responses[intent].add(block.read(fixed[intent]))
        _answer(language, responses, draft)
        if unused := [name for name in own_lists if name not in language.used]:
            text = f"these lists were left out, since no sentence uses them: {', '.join(unused)}."
            draft.notes.add(language.lists[unused[0]], text)


def _merge(document: Node, source: Source, languages: dict[str, _Language], draft: Draft) -> None:
    notes = draft.notes
    fields = notes.fields(document, "the file", _FILE_KEYS)
    code = as_text(fields["language"], "the language").lower() if "language" in fields else next(iter(languages), "en")
    if code[:2] not in LANGUAGES:
        notes.other_language(document, code)
    language = languages.setdefault(code, _Language(code[:2]))
    language.rules |= named(fields.get("expansion_rules"), '"expansion_rules"')
    for name, node in named(fields.get("lists"), '"lists"').items():
        language.lists[name] = _extended(language.lists.get(name), node)
    language.checkout = language.checkout or Checkout.around(source)
    # A file with no "intents" lies in a folder that is named after its intent.
    if blocks := _in_use(as_items(fields.get("data"))):
        declared = language.checkout.combination(source.path) if language.checkout else None
        if declared is None:
            notes.add(
                document,
                f"risk: no {SCHEMA} declares this file, so nothing says whether its sentences mean the speaker's "
                "area. Convert sentences/LANGUAGE within a whole copy of OHF-Voice/intents.",
            )
        language.blocks += [(source.path.resolve().parent.name, block, declared or {}) for block in blocks]
    for name, node in named(fields.get("intents"), '"intents"').items():
        blocks = as_items(notes.fields(node, f"intent {name}", ["data"]).get("data"))
        language.blocks += [(name, block, {}) for block in blocks]
    responses = notes.fields(fields.get("responses"), '"responses"', ["intents"])
    for name, node in named(responses.get("intents"), "the responses").items():
        language.responses |= {(name, key): text for key, text in named(node, f"the responses of {name}").items()}
    notes.fields(fields.get("settings"), '"settings"', ("ignore_whitespace", "filter_with_regex"))
    skipped = as_texts(fields.get("skip_words"), "a skip word")
    if unknown := [quote(words) for words in skipped if lexicon.core(f"{normalise(words)} x") != "x"]:
        notes.add(fields["skip_words"], f"the skip words {', '.join(unknown)} now count like any other words.")


def _in_use(blocks: list[Node]) -> list[Node]:
    """Beside other blocks, those for Speech-to-Phrase only repeat a part of them."""
    key = "speech_to_phrase"
    return [block for block in blocks if not as_flag(named(block, "a block").get(key), f'"{key}"')] or blocks


def _extended(old: Node | None, new: Node) -> Node:
    """hassil adds the values of a list that is defined again."""
    before, after = (as_items(named(node, "a list").get("values")) for node in (old, new))
    if not (before and after):
        return new
    return Pairs(new.file, new.line, [(scalar(new, "values"), Items(new.file, new.line, before + after))])


class _Block:
    """Sentences that share fixed slots, a context, and rules and lists of their own."""

    def __init__(
        self, intent: str, node: Node, declared: Mapping[str, Node], language: _Language, draft: Draft
    ) -> None:
        self._intent, self._node, self._language, self._draft = intent, node, language, draft
        self._fields = fields = draft.notes.fields(node, f"a block of intent {intent}", _BLOCK_KEYS)
        self._rules = ChainMap(named(fields.get("expansion_rules"), '"expansion_rules"'), language.rules)
        self._lists = ChainMap(named(fields.get("lists"), '"lists"'), language.lists)
        self._requires = named(fields.get("requires_context"), '"requires_context"')
        self._fault = ""
        if isinstance(domains := fields.get("name_domains"), Scalar):
            group, domains = domains.text, named(declared.get("name_domain_groups"), "the groups").get(domains.text)
            self._fault = "" if domains else f"no {SCHEMA} defines its group of domains, {quote(group)}. {_WHOLE}"
        if domains:
            self._requires["domain"] = domains
        if as_flag(here := declared.get("context_area"), '"context_area"') and here:
            self._requires["area"] = Pairs(node.file, node.line, [(scalar(node, "slot"), here)])
        excludes = named(fields.get("excludes_context"), '"excludes_context"')
        self._context = Context(_conditions(self._requires), _conditions(excludes))
        self._parsed: dict[str, Template | None] = {}
        self._checked: set[str] = set()
        self.fixed = dict(self._fixed())

    def read(self, fixed_in_intent: Collection[str]) -> str:
        """Returns the key of its response."""
        # Where other sentences fix the domain, these have it too. A result without one would mean every domain.
        known = {
            key: wanted[0] for key, wanted in self._context.requires if len(wanted) == 1 and key in fixed_in_intent
        }
        fixed = known | self.fixed
        for node in as_items(self._fields.get("sentences")):
            line = scalar(node, as_text(node, f"a sentence of intent {self._intent}"))
            with self._draft.notes.or_left_out(line):
                if self._fault:
                    raise UnusableError(self._fault)
                values = (
                    Fixed(slot_name(slot), value, _HERE.get((slot, self._language.code), ()))
                    for slot, value in fixed.items()
                )
                self._draft.add(self._intent, line, (*self._parse(line.text), *values))
        for key, _ in (*self._context.requires, *self._context.excludes):
            if key not in self._checked:
                self._draft.notes.add(
                    self._node,
                    f'risk: sentences of intent {self._intent} depended on "{key}" in their context, and now always '
                    'match. Give the command "groups", or check before you act.',
                )
        return as_text(self._fields["response"], '"response"') if "response" in self._fields else "default"

    def _fixed(self) -> Iterator[tuple[str, str]]:
        slots = named(self._fields.get("slots"), '"slots"')
        if "inferred_domain" in self._fields:
            slots["domain"] = self._fields["inferred_domain"]
        for slot, node in slots.items():
            values = as_items(node)
            if len(values) == 1 and isinstance(values[0], Scalar) and values[0].text.strip():
                yield slot, " ".join(values[0].text.split())
            else:
                self._draft.notes.add(node, f"risk: the fixed slot {slot} was left out, since it is not one value.")
        for key, node in self._requires.items():
            copy = named(node, f'"{key}"').get("slot") if isinstance(node, Pairs) else None
            if isinstance(copy, Scalar) and copy.text.lower() not in ("false", "no"):
                slot = key if copy.text.lower() in ("true", "yes") else copy.text
                self._checked.add(key)
                self._draft.notes.add(
                    node,
                    f"risk: here Home Assistant took {slot} from the speaker's device. These sentences now give "
                    f'"{slot}_from: context" and no {slot}. Your code must supply it, and must not take none for all.',
                )
                yield f"{slot}_from", "context"

    def _parse(self, text: str) -> Template:
        return parse(text, self._rule, self._slot)

    def _rule(self, name: str) -> Template:
        if name not in self._rules:
            raise UnusableError(f"no file defines the rule <{name}>. {_WHOLE}")
        if name not in self._parsed:
            self._parsed[name] = None
            try:
                self._parsed[name] = self._parse(as_text(self._rules[name], f"rule {name}"))
            except BaseException:
                del self._parsed[name]
                raise
        if (template := self._parsed[name]) is None:
            raise UnusableError(f"the rule <{name}> uses itself, so it never ends. Write out the repeats")
        return template

    def _slot(self, reference: str) -> Template:
        name, _, slot = (each.strip() for each in reference.partition(":"))
        name, node = name.removeprefix("@"), self._lists.get(name.removeprefix("@"))
        key, notes = (name, id(node), self._context), self._draft.notes
        self._language.used.add(name)
        if key not in self._language.found:
            self._language.found[key] = (
                defined_list(name, node, self._context, lambda text: parse(text, self._rule, _any_slot), notes)
                if node
                else run_time_list(name, self._language.code, self._context, self._node, notes)
            )
        found, slot = self._language.found[key], slot_name(slot.removeprefix("@") or name)
        self._checked |= found.checks
        if found.multiplier:
            # Under the same name, "down by 20" would give the value of "up by 20".
            own = f"{slot}_unscaled" if slot_name(name) == slot else slot_name(name)
            notes.add(
                node or self._node,
                f"risk: a bank cannot multiply, so list {name} gives the slot {own}, with the number as it was said. "
                f"Your code must multiply it by {found.multiplier} to get {slot}.",
            )
            slot = own
        return (Use(slot, found.kind),)


def _any_slot(name: str) -> Template:
    return (Fixed(name, ""),)


def _conditions(context: Mapping[str, Node]) -> tuple[tuple[str, tuple[str, ...]], ...]:
    values = {key: named(node, key).get("value") if isinstance(node, Pairs) else node for key, node in context.items()}
    return tuple((key, as_texts(node, f'a value of "{key}"')) for key, node in values.items())


def _answer(language: _Language, keys: Mapping[str, set[str]], draft: Draft) -> None:
    for (intent, key), node in language.responses.items():
        plain = isinstance(node, Scalar) and not re.search(r"\{[{%#]", node.text)
        if isinstance(node, Scalar) and plain and keys.get(intent) == {key} and intent not in draft.answers:
            draft.answers[intent] = node.text.strip()
        else:
            draft.notes.add(node, f'response {key} of {intent} was left out: an "answer" is one text, without Jinja.')
    for intent, node, _ in language.blocks:
        if intent not in draft.answers and keys[intent] != {"default"}:
            draft.notes.add(
                node, 'the choice of a "response" was left out. Give the command an "answer" if it should speak.'
            )
