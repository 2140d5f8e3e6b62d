import pytest

from sse_matcher import Matcher
from sse_matcher.tools.check.review import ModelOptions, review

BANKS = {
    "de": "commands: {open: {examples: [öffne die Tür, mach die Tür auf]}, light: {examples: [Licht an]}}",
    "es": "commands: {open: {examples: [abre la puerta]}, light: {examples: [enciende la luz]}}",
    "ja": "commands: {open: {examples: [ドアを開けて]}, light: {examples: [電気をつけて]}}",
    "nl": "commands: {open: {examples: [open de deur]}, light: {examples: [start de lamp]}}",
    "fr": "commands: {open: {examples: [ouvre la porte, va à la porte]}, light: {examples: [allume la lampe]}}",
}
MIXED = """
    lists: {room: {kitchen: [Küche, 厨房]}}
    commands:
      stop: {urgent: true, examples: [stop, anhalten]}
      go_to: {examples: ["go to the {room}", "drive to the {room}", "fahr in die {room}", "去{room}"]}
      fetch:
        slots: {item: {type: text}}
        examples: ["fetch the {item}", "hol mir den {item}"]
    faq:
      hours: {questions: [wann habt ihr geöffnet, wie sind die Öffnungszeiten], answer: Ab neun.}
"""


def names(result):
    return [intent.name for intent in result.intents]


@pytest.mark.parametrize(
    ("language", "example", "negated"),
    [
        ("de", "Öffne die Tür!", "öffne die Tür nicht"),
        ("es", "abre la puerta", "nunca abre la puerta"),
        ("ja", "ドアを開けて", "ドアを開けてはいけない"),
        ("nl", "open de deur", "open de deur niet"),
        ("fr", "va à la porte", "ne va pas à la porte"),
    ],
)
def test_a_command_in_another_language_matches_only_word_for_word(matcher_for, language, example, negated):
    matcher = matcher_for(BANKS[language])
    assert names(matcher.match(example)) == ["open"]
    assert matcher.match(negated).status == matcher.match(negated, alternatives=[example]).status == "rejected"


@pytest.mark.parametrize("language", BANKS)
def test_loading_and_check_say_so(bank_file, caplog, language):
    path = bank_file(BANKS[language])
    Matcher.from_bank(path, encoder="none")
    assert "only word for word: open, light" in caplog.text
    assert any("only word for word" in each.message for each in review(path, ModelOptions(), 0).findings)


def test_jargon_is_not_another_language(bank_file, caplog):
    bank = (
        "commands: {a: {examples: [undock, start the centrifuge, vortex it]}, b: {examples: [dispense 5 μl, 打开qpcr]}}"
    )
    assert names(Matcher.from_bank(bank_file(bank)).match("go and start the centrifuge")) == ["a"]
    assert not caplog.text


def test_english_questions_and_stops_still_match_freely_beside_it(matcher_for):
    match = matcher_for(MIXED).match
    assert names(match("drive over to the kitchen")) == names(match("fahr in die Küche")) == ["go_to"]
    assert names(match("wann habt ihr heute geöffnet")) == ["hours"]
    assert names(match("bitte sofort anhalten")) == ["stop"]
    assert names(match("fahr nicht in die Küche")) == []


def test_a_text_slot_cannot_swallow_the_negation(matcher_for):
    match = matcher_for(MIXED).match
    assert match("hol mir den Becher").intents[0].slots == {"item": "becher"}
    assert match("hol mir den Becher nicht").status == "ambiguous"


def test_japanese_is_not_taken_for_chinese(matcher_for):
    bank = "{lists: {room: [厨房]}, commands: {go_to: {examples: ['去{room}', '{room}行']}}}"
    assert matcher_for(bank, encoder="auto").match("厨房に行かないで").status == "rejected"


def test_jargon_that_was_taken_for_another_language_still_matches_in_english(matcher_for):
    bank = "commands: {a: {examples: [doppio espresso]}, b: {examples: [latte macchiato]}}"
    assert names(matcher_for(bank, encoder="auto").match("one latte macchiato for me")) == ["b"]
