"""Finds the types of other packages by name, and the fields in them that hold text."""

from __future__ import annotations

import importlib
import re
from collections.abc import Iterator
from typing import Any

from rosidl_parser.definition import AbstractGenericString, AbstractNestedType, NamespacedType

from sse_matcher_pkg.options import OptionError

__all__ = ["load_type", "short_name", "text_fields"]

_EXAMPLES = {"msg": "std_msgs/String", "action": "audio_common_msgs/TTS"}


def load_type(name: str, kind: str, place: str) -> Any:
    """Imports `package/Type` or `package/KIND/Type`. An error starts with `place`, where the name was given."""
    parts = re.fullmatch(rf"([a-z][a-z0-9_]*)/(?:{kind}/)?([A-Za-z]\w*)", name, re.ASCII)
    if not parts:
        raise OptionError(f"{place}: this is not the name of a type. Give package/Type, such as {_EXAMPLES[kind]}.")
    package, wanted = parts.groups()
    try:
        module = importlib.import_module(f"{package}.{kind}")
    except ImportError as error:
        raise OptionError(
            f"{place}: the package {package} is missing or has no {kind} types ({error}). "
            f"Install or build {package}, and source its workspace before you start the node."
        ) from None
    known = sorted(key for key, value in vars(module).items() if isinstance(value, type) and "_" not in key)
    if wanted not in known:
        raise OptionError(f"{place}: the package {package} has no type {wanted}. Give one of: {', '.join(known)}.")
    return getattr(module, wanted)


def short_name(interface: Any) -> str:
    """A type's name as `package/Type`."""
    return f"{interface.__module__.partition('.')[0]}/{interface.__name__}"


def text_fields(message_type: Any, *, arrays: bool) -> list[str]:
    """The dotted path of every string in a message; with `arrays`, also of those that are in arrays."""
    return list(_text_fields(message_type, arrays))


def _text_fields(message_type: Any, arrays: bool) -> Iterator[str]:
    for name, field in zip(message_type.get_fields_and_field_types(), message_type.SLOT_TYPES, strict=True):
        if arrays and isinstance(field, AbstractNestedType):
            field = field.value_type
        if isinstance(field, AbstractGenericString):
            yield name
        # A header's frame_id is a string, but never one that is said.
        elif isinstance(field, NamespacedType) and field.namespaced_name() != ("std_msgs", "msg", "Header"):
            inner = getattr(importlib.import_module(".".join(field.namespaces)), field.name)
            yield from (f"{name}.{path}" for path in _text_fields(inner, arrays))
