import json

import pytest

from sse_matcher import BankError
from sse_matcher.bank import load_bank


@pytest.fixture(scope="module")
def kitchen(converted):
    return converted("""
        # A dataset
        ---
        type: intent
        name: bake
        slots:
          - {name: dish, entity: food}
          - {name: time, entity: snips/duration}
          - {name: spare, entity: food}
        utterances:
          - bake the [dish](loaf) [time](for ten minutes)
          - roast the [dish] at [heat:snips/temperature](200 degrees)
          - bake [dish
        ---
        type: intent
        name: sum
        utterances:
          - what is [a:snips/number](six) [sign](plus) [b:snips/number](one)
          - work out [a](nine) [sign](minus) [b](four)
        ---
        type: intent
        name: book
        utterances:
          - book a table [day:snips/datetime]
          - "[day](on new year's eve) we need a table"
        ---
        type: intent
        name: play
        utterances:
          - put on some [artist:snips/musicArtist](Bach)
          - "[artist](Bach)"
        ---
        type: entity
        name: food
        automatically_extensible: no
        values:
          - [bread, loaf]
          - duck
    """)


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("bake the loaf for half an hour", "bake", {"dish": "bread", "time": 1800}),
        ("roast the duck at 180 degrees", "bake", {"dish": "duck", "heat": 180}),
        ("book a table tomorrow", "book", {"day": "tomorrow"}),
        ("put on some purple rain", "play", {"artist": "purple rain"}),
    ],
)
def test_the_slot_stands_in_square_brackets_and_its_words_in_round_ones(kitchen, text, intent, slots):
    assert kitchen.heard(text) == (intent, slots)


def test_a_sentence_that_would_be_read_as_a_negative_number_keeps_its_values(kitchen):
    assert kitchen.heard("work out nine minus four") == ("sum", {"a": 9, "sign": "minus", "b": 4})
    assert kitchen.noted("source:18:", "risk", "nine minus four")


@pytest.mark.parametrize(
    "words", [("source:8:", "spare"), ("source:12:", "never closed"), ("source:30:", "would match anything")]
)
def test_what_is_left_out_is_listed_with_its_line_in_any_document(kitchen, words):
    assert kitchen.noted(*words)


def test_a_document_without_a_name_is_refused(converted):
    with pytest.raises(BankError, match='source:5: this document has no "name"'):
        converted("type: intent\nname: a\nutterances: [hi]\n---\ntype: entity\n")


def test_a_text_slot_has_the_annotated_words_as_samples(kitchen):
    assert kitchen.slots("play") == {"artist": {"type": "text", "samples": ["Bach"]}}


def utterance(*parts):
    keys = ("text", "entity", "slot_name")
    return {"data": [dict(zip(keys, [part] if isinstance(part, str) else part, strict=False)) for part in parts]}


DATASET = {
    "entities": {
        "food": {"data": [{"value": "bread", "synonyms": ["loaf", ""]}], "automatically_extensible": False},
        "snips/duration": {},
    },
    "intents": {
        "bake": {
            "utterances": [
                utterance("bake the ", ("loaf ", "food", "dish"), "for", " ", ("an hour", "snips/duration", "time")),
                utterance("roast [slowly] the ", ("duck (whole)", "food", "dish")),
            ]
        }
    },
    "language": "en",
}


@pytest.mark.parametrize("indent", [None, 2])
def test_a_json_dataset_converts(converted, indent):
    done = converted(json.dumps(DATASET, indent=indent))
    assert done.heard("bake the loaf for ten minutes") == ("bake", {"dish": "bread", "time": 600})
    assert done.bank["lists"] == {"food": {"bread": ["loaf"], "duck (whole)": []}}
    assert done.notes[1:] == []


def test_a_json_dataset_that_is_given_as_a_bank_points_to_convert(tmp_path):
    (tmp_path / "dataset.json").write_text(json.dumps(DATASET))
    with pytest.raises(BankError, match=r"this is a Snips file.*sse-matcher convert"):
        load_bank(tmp_path / "dataset.json")


def test_in_the_benchmarks_json_the_entity_names_the_slot_and_varied_values_are_samples(converted):
    songs = [*(f"tune {letter}{other}" for letter in "abcdefgh" for other in "abcdefgh"), "Help", "help"]
    done = converted(json.dumps({"play": [utterance("put on ", (song, "song")) for song in songs]}))
    assert done.slots("play") == {"song": {"type": "text", "samples": ["Help", *songs[:49]]}}
    assert done.heard("put on purple rain") == ("play", {"song": "purple rain"})
