"""version_1/ holds what ecbdf0c read and wrote, and the figures here are the ones it gave. Never make them anew."""

import shutil
from pathlib import Path

import pytest

from sse_matcher import Matcher
from sse_matcher.models.encoder.encoder import Encoder
from sse_matcher.models.encoder.tuning import choose_encoders
from sse_matcher.models.pair import PairModel


@pytest.fixture
def stored(tmp_path):
    """A copy, since loading may add to a taught file."""
    return shutil.copytree(Path(__file__).with_name("version_1"), tmp_path / "stored")


def test_a_bank_opens_whole_with_its_taught_sentences_and_models(stored):
    match = Matcher.from_bank(stored / "bank.yaml", stored / "encoder", stored / "pair_model").match
    meanings = {
        "pico drive over to the office": ("go_to", {"room": "study"}),
        "I am hungry": ("go_to", {"room": "kitchen"}),
        "make tracks for the study": ("go_to", {"room": "study"}),
        "back up": ("reverse", {"distance": 0.3}),
        "rinse the mug": ("wash", {"thing": "mug"}),
        "几点开门": ("hours", {}),
        "停": ("stop", {}),
    }
    assert {text: (each.name, each.slots) for text in meanings for each in match(text).intents} == meanings
    intent = match("去厨房", groups=["driving"]).intents[0]
    assert (intent.answer, intent.slot_details[0].data) == ("好的，去厨房。", {"x": 4.5})
    assert match("open the hatch").status == "unconfirmed"
    assert [match(text).reason for text in ("reverse 3 m", "go to the dogs")] == ["out_of_range", "off_topic"]


def test_a_table_keeps_its_entries_names_and_taught_sentences(stored):
    [intent] = Matcher.from_bank(stored / "faq.csv", encoder="none").match("any elevators around").intents
    assert (intent.name, intent.answer) == ("on_the_left_36046110", "On the left.")


def test_a_pair_model_gives_the_same_scores(stored):
    pairs = [("wash the car", "wash the cup"), ("wash the car", "open the gate")]
    assert PairModel.load(str(stored / "pair_model"), "cpu").score(pairs) == pytest.approx([0.96455, 0.45603], abs=1e-4)


def test_a_tuned_encoder_gives_the_same_vectors(stored):
    base, changes = choose_encoders(str(stored / "encoder"), ["en"])["en"]
    hungry, kitchen = Encoder(base, "cpu", changes).encode(["i am hungry", "go to the kitchen"])
    assert hungry @ kitchen == pytest.approx(0.494, abs=0.03)  # Untuned it is 0.393. CPUs differ in 8-bit products.
