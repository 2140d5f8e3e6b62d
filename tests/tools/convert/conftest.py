import textwrap
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pytest
import yaml

from sse_matcher import Matcher
from sse_matcher.tools.convert import convert


@dataclass
class Converted:
    path: Path
    notes: list

    @cached_property
    def bank(self):
        return yaml.safe_load(self.path.read_text("utf-8"))

    @cached_property
    def matcher(self):
        return Matcher.from_bank(self.path, encoder="none", pair_model="none")

    def examples(self, command):
        return self.bank["commands"][command]["examples"]

    def slots(self, command):
        return self.bank["commands"][command]["slots"]

    def heard(self, text):
        """The intent and its slots, or why the robot does not act."""
        result = self.matcher.match(text)
        return (result.intents[0].name, result.intents[0].slots) if result.matched else result.status

    def noted(self, *words):
        return any(all(word in note for word in words) for note in self.notes)


@pytest.fixture(scope="session")
def converted(tmp_path_factory):
    """Converts one file's text. With `files`, it converts `start` among them, or else their folder."""

    def make(text="", files=None, start="", **options):
        folder = tmp_path_factory.mktemp("source")
        for name, content in (files or {"source": text}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(textwrap.dedent(content).lstrip("\n"), "utf-8")
        output = tmp_path_factory.mktemp("converted") / "bank.yaml"
        return Converted(output, convert(folder / (start if files else "source"), output, **options).notes)

    return make
