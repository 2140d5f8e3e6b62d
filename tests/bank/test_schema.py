import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from sse_matcher.bank.spoken import LANGUAGES

ROOT = Path(__file__).parents[2]
SCHEMA = json.loads((ROOT / "docs" / "bank.schema.json").read_text(encoding="utf-8"))
PARTS = SCHEMA["$defs"]
VALIDATOR = Draft202012Validator(SCHEMA)
# For each mapping, its part of the schema and a bank with an unknown key there, which makes the reader list its keys.
MAPPINGS = {
    "bank": (SCHEMA, "qqq: 1"),
    "command": (PARTS["command"], "commands: {a: {examples: [b], qqq: 1}}"),
    "faq": (PARTS["faq_entry"], "faq: {a: {questions: [b], answer: c, qqq: 1}}"),
    "slot": (PARTS["slot"], "commands: {a: {examples: [b], slots: {s: {qqq: 1}}}}"),
    "example": (PARTS["example"]["anyOf"][1], "commands: {a: {examples: [{say: b, qqq: 1}]}}"),
    "fact": (PARTS["fact"], "facts: {a: {qqq: 1}}"),
    "value": (PARTS["value"]["anyOf"][1], "lists: {a: {b: {qqq: 1}}}"),
    "spoken": (PARTS["spoken"]["anyOf"][1], f"faq: {{a: {{questions: [b], answer: {{{LANGUAGES[0]}: c, qqq: 1}}}}}}"),
}


def offered(message):
    return set(message.partition("Use one of: ")[2].removesuffix(".").split(", "))


def test_the_schema_is_a_valid_one():
    assert not list(Draft202012Validator(Draft202012Validator.META_SCHEMA).iter_errors(SCHEMA))


@pytest.mark.parametrize("name", MAPPINGS)
def test_the_schema_and_the_reader_know_the_same_keys(error_of, name):
    part, bank = MAPPINGS[name]
    assert set(part["properties"]) == offered(error_of(bank))
    assert not VALIDATOR.is_valid(yaml.safe_load(bank))


def test_the_schema_and_the_reader_know_the_same_slot_types(error_of):
    message = error_of("commands: {a: {examples: [b], slots: {s: {type: qqq}}}}")
    assert set(PARTS["slot"]["properties"]["type"]["enum"]) == offered(message)


def test_an_editor_can_describe_every_key():
    for part, _ in MAPPINGS.values():
        for key, field in part["properties"].items():
            assert "description" in field or "description" in PARTS[field["$ref"].rpartition("/")[2]], key


@pytest.mark.parametrize("path", sorted((ROOT / "examples").glob("*.yaml")), ids=lambda path: path.name)
def test_the_schema_accepts_the_example_banks(path):
    # An editor reads YAML 1.2, in which keys such as "on" are text.
    bank = json.loads(json.dumps(yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)))
    assert [error.message for error in VALIDATOR.iter_errors(bank)] == []


@pytest.mark.parametrize("page", ["bank.md", "tutorial.md"])
def test_the_schema_and_the_reader_accept_the_banks_in_the_docs(bank_of, page):
    blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)
    banks = [block for block in blocks if re.search("^(commands|faq):", block, re.MULTILINE)]
    assert banks
    for block in banks:
        assert VALIDATOR.is_valid(yaml.safe_load(block))
        assert bank_of(block).entries
