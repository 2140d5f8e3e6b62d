"""What a copy of OHF-Voice/intents keeps outside `sentences/LANGUAGE`: rules, lists and `intents.yaml`."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sse_matcher.bank.tree import Node, as_pairs, is_null
from sse_matcher.tools.convert.documents import Source, documents, read_source

SCHEMA = "intents.yaml"


def language_folder(path: Path) -> Path | None:
    """The folder such as sentences/en that holds the file, directly or in the folder of its intent."""
    return next((folder for folder in path.resolve().parents[:2] if folder.parent.name == "sentences"), None)


def named(node: Node | None, what: str) -> dict[str, Node]:
    return {key.text: value for key, value in as_pairs(node, what) if not is_null(value)}


@dataclass
class Checkout:
    root: Path
    language: str
    encoding: str | None

    @classmethod
    def around(cls, source: Source) -> Checkout | None:
        folder = language_folder(source.path)
        return cls(folder.parent.parent, folder.name, source.encoding) if folder else None

    def rules(self) -> dict[str, Node]:
        return self._section("expansion_rules", f"rules/{self.language}")

    def lists(self) -> dict[str, Node]:
        """The language's own replace those that all languages share."""
        return self._section("lists", "lists") | self._section("lists", f"lists/{self.language}")

    def combination(self, path: Path) -> dict[str, Node] | None:
        """What intents.yaml declares for a file INTENT/COMBINATION.yaml."""
        intent = named(self._intents.get(path.resolve().parent.name), "an intent")
        found = named(intent.get("slot_combinations"), '"slot_combinations"').get(path.stem)
        return named(found, f"the slot combination {path.stem}") if found else None

    @cached_property
    def _intents(self) -> dict[str, Node]:
        return self._fields(self.root / SCHEMA) if (self.root / SCHEMA).is_file() else {}

    def _section(self, key: str, folder: str) -> dict[str, Node]:
        files = sorted((self.root / folder).glob("[!.]*.yaml"))
        return {name: node for file in files for name, node in named(self._fields(file).get(key), f'"{key}"').items()}

    def _fields(self, path: Path) -> dict[str, Node]:
        trees = documents(read_source(path, self.encoding))
        return {key: node for tree in trees for key, node in named(tree, "the file").items()}
