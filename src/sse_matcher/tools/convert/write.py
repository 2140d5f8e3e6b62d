"""A bank as YAML that people can read and edit."""

from __future__ import annotations

import logging
import re
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from sse_matcher.bank.load import build_bank
from sse_matcher.bank.messages import logger, printable
from sse_matcher.bank.model import Bank
from sse_matcher.bank.yaml_tree import parse_yaml

_WIDTH = 120
_NEVER_FOLDED = 2**30
# Other YAML readers, and `data`, would take some of these for numbers or flags.
_LOOKS_TYPED = re.compile(r"[-+.]?[0-9][0-9a-fA-FxXoO_.:+-]*|[yYnN]")
_NEEDS_QUOTES = re.compile(r"^[\[{]|[\x7f-\xa0\u2028\u2029\ufeff]")


class _OneLine(dict[str, Any]):
    pass


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def choose_scalar_style(self) -> str:
        style = super().choose_scalar_style()
        plain = isinstance(self.event, yaml.ScalarEvent) and not re.search(r'["\\]', self.event.value)
        return '"' if style == "'" and plain else style


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    quoted = _LOOKS_TYPED.fullmatch(text) or _NEEDS_QUOTES.search(text)
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, '"' if quoted else "|" if "\n" in text else None)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(tuple, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True))
_Dumper.add_representer(_OneLine, lambda dumper, pairs: dumper.represent_mapping("tag:yaml.org,2002:map", pairs, True))


def bank_text(content: Mapping[str, Any], origin: str = "", notes: Sequence[str] = ()) -> str:
    blocks = [_comment(f"Converted from {origin}." + " Read these notes, then delete them." * bool(notes))]
    blocks[0] += "".join(_comment(f"- {note}") for note in notes) + "\nversion: 1\n"
    for section, body in content.items():
        if body and section in ("commands", "faq"):
            # An empty line between entries. Each is dumped under its section, so that the dumper does all indenting.
            entries = (_dump({section: {name: _compact(entry)}}).partition("\n")[2] for name, entry in body.items())
            blocks.append(f"{section}:\n" + "\n".join(entries))
        elif body and section != "version":
            blocks.append(_dump({section: _compact_lists(body) if section == "lists" else body}))
    return "\n".join(blocks)


def _compact(entry: Mapping[str, Any]) -> dict[str, Any]:
    compact = dict(entry)
    if "slots" in entry:
        compact["slots"] = {
            name: slot if "samples" in slot else _OneLine(slot) for name, slot in entry["slots"].items()
        }
    if isinstance(entry.get("examples"), list):
        compact["examples"] = [_OneLine(each) if isinstance(each, dict) else each for each in entry["examples"]]
    return compact


def _compact_lists(lists: Mapping[str, Any]) -> dict[str, Any]:
    compact: dict[str, Any] = {}
    for name, values in lists.items():
        if isinstance(values, dict):
            compact[name] = {value: ways or () for value, ways in values.items()}
        else:
            compact[name] = tuple(values) if len(f"  {name}: {values}") < _WIDTH else values
    return compact


def _dump(content: object) -> str:
    return yaml.dump(content, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_NEVER_FOLDED)


def _comment(text: str) -> str:
    lines = textwrap.wrap(
        printable(text), _WIDTH - 2, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
    )
    return "".join(f"# {line}\n" for line in lines)


def as_bank(content: Mapping[str, Any]) -> Bank:
    """For a look at a bank that is not finished, so its warnings are held back."""

    def quiet(_: logging.LogRecord) -> bool:
        return False

    logger.addFilter(quiet)
    try:
        return build_bank([parse_yaml(bank_text(content), "the converted bank")])
    finally:
        logger.removeFilter(quiet)
