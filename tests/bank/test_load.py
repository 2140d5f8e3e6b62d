import json
import re
from pathlib import Path

import pytest

from sse_matcher.bank import load_bank
from sse_matcher.bank.model import ListValue, SlotRef

ROOT = Path(__file__).parents[2]


def test_a_bank_gives_its_entries_and_their_options(bank_of):
    bank = bank_of("""
        wake_words: [pico]
        synonyms: [[tote, crate]]
        commands:
          power_off: {examples: [power off], confirm: yes, groups: admin}
          stop: {examples: [stop], urgent: true}
        faq:
          hours: {questions: [when do you open], answer: At nine.}
        ignore: [bus stop]
    """)
    assert [(e.name, e.kind, e.confirm, e.urgent, e.groups) for e in bank.entries] == [
        ("power_off", "command", True, False, ("admin",)),
        ("stop", "command", False, True, ()),
        ("hours", "faq", False, False, ()),
    ]
    assert (bank.wake_words, bank.synonyms, bank.ignore) == (("pico",), (("tote", "crate"),), ("bus stop",))


def test_a_list_may_have_aliases_data_bare_values_or_nothing(bank_of):
    bank = bank_of("""
        lists:
          room: {hall: , 厨房: [galley], den: {say: [snug], data: {x: 1}}}
          colour: [red, green: [绿]]
          guest: []
        commands: {stop: {examples: [stop]}}
    """)
    assert bank.lists == {
        "room": {
            "hall": ListValue("hall"),
            "厨房": ListValue("厨房", ("galley",)),
            "den": ListValue("den", ("snug",), {"x": 1}),
        },
        "colour": {"red": ListValue("red"), "green": ListValue("green", ("绿",))},
        "guest": {},
    }


def test_sentences_names_and_values_stay_text(bank_of):
    bank = bank_of("""
        lists: {state: {on: [yes], 007: [1:30], null: }}
        faq:
          404: {questions: [no, 1.50, null], answer: off}
    """)
    assert {name: value.say for name, value in bank.lists["state"].items()} == {
        "on": ("yes",),
        "007": ("1:30",),
        "null": (),
    }
    (entry,) = bank.entries
    assert (entry.name, entry.answer) == ("404", {"": ("off",)})
    assert [example.text for example in entry.examples] == ["no", "1.50", "null"]


def test_data_keeps_its_types_and_is_plain_json(bank_of):
    bank = bank_of("""
        commands:
          stop:
            examples: [stop]
            data:
              typed: [1, -2.5, 1e3, 0x1F, true, null]
              1: [2024-01-02, 1:30, 007, on, .nan, .inf, 1e999, "5", !!str 6]
    """)
    assert json.dumps(bank.entries[0].data, allow_nan=False) == (
        '{"typed": [1, -2.5, 1000.0, 31, true, null], '
        '"1": ["2024-01-02", "1:30", "007", "on", ".nan", ".inf", "1e999", "5", "6"]}'
    )


def test_faq_questions_and_answers_are_literal(bank_of):
    bank = bank_of("""
        faq:
          syntax: {questions: ["what is {x} (or|and) [y"], answer: "Write {x}."}
    """)
    assert bank.entries[0].examples[0].forms == (("what is {x} (or|and) [y",),)
    assert bank.entries[0].answer == {"": ("Write {x}.",)}


def test_answers_and_prompts_may_use_the_commands_slots(bank_of):
    bank = bank_of("""
        lists: {room: [hall]}
        commands:
          put:
            slots: {item: {type: text, prompt: "What goes to the {room}?"}}
            examples: ["put {item} in the {room}"]
            answer: {en: "To the {room} (now).", zh: "去{room}"}
    """)
    (entry,) = bank.entries
    assert entry.answer == {"en": ("To the ", SlotRef("room"), " (now)."), "zh": ("去", SlotRef("room"))}
    assert entry.slots["item"].prompt == {"": ("What goes to the ", SlotRef("room"), "?")}


@pytest.mark.parametrize(
    ("bank", "said"),
    [
        ("comands: {a: {examples: [a]}}", 'Did you mean "commands"?'),
        ("commands: {a: {example: [a]}}", 'Did you mean "examples"?'),
        ("commands: {a: {examples: []}}", "has no examples"),
        ("commands: [a, b]", "must be a mapping"),
        ("commands: {}", "no entries"),
        ("commands: {a: {examples: [a], urgent: maybe}}", "neither true nor false"),
        ("commands: {a: {examples: [a], answer: {fr: oui}}}", "en, zh"),
        ("commands: {a: {examples: [a], answer: 'to {room}'}}", "does not have"),
        ("commands: {a: {examples: [a], data: 5}}", "must be a mapping"),
        ("faq: {a: {questions: [a]}}", "has no answer"),
        ("{commands: {a: {examples: [a]}}, faq: {a: {questions: [b], answer: c}}}", "here and at bank.yaml:1"),
        ("{commands: {a: {examples: [a]}}, synonyms: [tote, crate]}", "two words or more"),
        ("lists: {room: [hall, hall]}", "here and at bank.yaml:1"),
        ("{novelty: 1, version: 2}", "Upgrade"),
        ("version: one", 'Write "version: 1"'),
    ],
)
def test_a_mistake_is_named_with_its_place(error_of, bank, said):
    message = error_of(bank)
    assert message.startswith("bank.yaml:1: ")
    assert said in message


def test_the_same_sentence_under_two_entries_is_a_warning(bank_of, caplog):
    bank_of("""
        commands:
          stop: {examples: [(stop|halt), stop]}
          pause: {examples: [Halt!]}
    """)
    (warning,) = caplog.records
    assert warning.name == "sse_matcher"
    assert warning.message.startswith('bank.yaml:3: "Halt!" is under both command pause and command stop (bank.yaml:2)')


def test_warnings_about_shared_sentences_are_capped(bank_of, caplog):
    bank_of("commands:\n" + "".join(f"  c{n}: {{examples: [go]}}\n" for n in range(31)))
    assert caplog.messages[10:] == ["20 more sentences are under two entries."]


@pytest.mark.parametrize("name", ["home", "service_desk", "warehouse"])
def test_the_example_banks_load_without_a_warning(name, caplog):
    assert load_bank(ROOT / "examples" / f"{name}.yaml").entries
    assert not caplog.messages


def test_the_references_first_bank_loads(bank_of):
    page = (ROOT / "docs" / "bank.md").read_text(encoding="utf-8")
    assert bank_of(re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)[0]).entries
