import pytest

from sse_matcher.teaching.live_bank import LiveBank
from sse_matcher.tools.explain import describe_steps, explain

BANK = """
lists:
  room: {kitchen: [], living_room: [lounge]}
commands:
  go_to:
    examples: ["go to the {room}"]
  reverse:
    slots: {distance: {type: length}}
    examples: ["reverse {distance}"]
  lock:
    examples: [lock the door, lock the front door]
  stop:
    urgent: true
    examples: [stop]
ignore: [where is the station]
"""


@pytest.fixture(scope="module")
def steps(bank_file):
    engine = LiveBank(bank_file(BANK), encoder="none").engine
    return lambda text: explain(engine, engine.decide(text))


def test_it_shows_the_cleaned_text_its_values_and_the_scores(steps):
    shown = steps("Um, reverse TWO feet!")
    best, second, *_ = shown["candidates"]
    assert shown["cleaned"] == "reverse two feet"
    assert shown["values"] == [{"text": "two feet", "meanings": ["length 0.6096 m"]}]
    assert (best["name"], best["example"]) == ("reverse", "reverse {distance}")
    assert best["search_score"] > second["search_score"]
    assert best["pair_score"] > second["pair_score"]
    assert "search  pair  confidence" in describe_steps(shown)


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("lock the door", "word for word"),
        ("unlock the front door", "opposite of lock"),
        ("don't lock the door", "says not to"),
        ("go to the attic", "not in its list"),
        ("where is the station", "must match nothing"),
        ("go to the lounge no stop", "urgent"),
        ("", "no words"),
        ("la " * 400, "over 1000 characters"),
    ],
)
def test_it_names_the_rule_that_decided(steps, text, rule):
    assert rule in steps(text)["rule"]


def test_it_shows_each_part_of_several_commands(steps):
    parts = steps("go to the lounge and then lock the door")["parts"]
    assert [(part["cleaned"], part["candidates"][0]["name"]) for part in parts] == [
        ("go to the lounge", "go_to"),
        ("lock the door", "lock"),
    ]


def test_it_shows_the_structure_the_slots_and_what_is_left_over(steps):
    assert "structure: go to the lounge [join: and then] | lock the door" in describe_steps(
        steps("go to the lounge and then lock the door")
    )
    shown = steps("go to the lounge after the holidays")
    assert shown["slots"] == [{"name": "room", "text": "lounge"}]
    assert shown["check"]["same"] < 0.5
    assert 'left over: "after the holidays"' in describe_steps(shown)
