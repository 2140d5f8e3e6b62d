"""Text slots in phrasings that the bank lacks."""

import pytest

from sse_matcher.bank import load_bank
from sse_matcher.files.keeping import Keeper
from sse_matcher.models.loaded import Models
from sse_matcher.pipeline import Engine
from sse_matcher.slots.head import Heads

BANK = """
    lists:
      who: {mara: [玛拉], otto: []}
      room: {shed: [棚子], attic: [阁楼]}
    commands:
      tell:
        slots: {message: {type: text}}
        examples: ["tell {who} that {message}", "let {who} know {message}", "告诉{who}{message}", "跟{who}说{message}"]
      carry:
        slots: {thing: {type: text}, source: {list: room, optional: true}, target: {list: room}}
        examples: ["carry the {thing} to the {target}", "take the {thing} from the {source} over to the {target}",
          "把{thing}送到{target}", "把{thing}从{source}拿到{target}"]
      order:
        slots:
          size: {type: text, samples: [small, large, medium, tiny, extra large]}
          dish: {type: text, samples: [pizza, noodle soup, salad, curry, burger]}
          shop: {type: text, optional: true, samples: [luigi's, the golden dragon, burger barn, marco's, spice hut]}
        examples: ["order a {size} {dish} from {shop}", "order a {size} {dish}", "get me a {size} {dish}"]
      play:
        slots: {title: {type: text, optional: true}}
        examples: ["play {title}", "put on some music"]
"""


@pytest.fixture(scope="module")
def engine(bank_file):
    return Engine(load_bank(bank_file(BANK)), Models())


@pytest.mark.parametrize(
    ("text", "entry", "expected"),
    [
        ("message otto saying the van is here and mara has the keys", "tell", "the van is here and mara has the keys"),
        ("给玛拉带个话说车到了钥匙在桌上", "tell", "车到了钥匙在桌上"),
        ("haul the garden hose up to the attic", "carry", "garden hose"),
        ("把棚子的梯子搬到阁楼", "carry", "梯子"),
    ],
)
def test_a_text_slot_gets_its_edges(engine, text, entry, expected):
    assignment = engine.assigner.assign(engine.read(text), engine.named[entry])
    assert [assignment.sentence.heard(run) for name, run in assignment.taken if name in assignment.entry.texts] == [
        expected
    ]


def test_samples_tell_slots_apart_that_stand_side_by_side(engine):
    (intent,) = engine.match("order a big fish pie from luigi's").intents
    assert intent.slots == {"size": "big", "dish": "fish pie", "shop": "luigi's"}


def test_the_entrys_own_word_is_no_title(engine):
    assert [(each.name, each.slots) for each in engine.match("play music").intents] == [("play", {})]


@pytest.mark.parametrize(
    "message",
    ["the van is here and she should carry the box to the shed", "we must not stop if it rains", "otto is late"],
)
def test_a_dictated_message_stays_whole(engine, message):
    assert [each.slots for each in engine.match(f"tell mara that {message}").intents] == [
        {"who": "mara", "message": message}
    ]


@pytest.mark.parametrize("text", ["let mara's driver know we are late", "告诉玛拉的司机我们迟到了"])
def test_a_message_for_someones_driver_is_not_for_them(engine, text):
    assert not engine.match(text).matched


def test_a_message_for_two_goes_to_each(engine):
    intents = engine.match("tell mara and otto that the van is here").intents
    assert [each.slots for each in intents] == [{"who": who, "message": "the van is here"} for who in ("mara", "otto")]


def test_a_changed_bank_fits_only_its_new_heads(engine, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr("sse_matcher.files.cache.WORTH_SECONDS", 0)
    fitted, fit, keeper = [], Heads._fit, Keeper()
    monkeypatch.setattr(Heads, "_fit", lambda self, key: fitted.append(key) or fit(self, key))
    for entries, own in ((engine.entries[2:3], keeper), (engine.entries[2:], keeper), (engine.entries[2:3], Keeper())):
        Heads(entries, engine.bank.lists, engine.finder.read, engine.cubes, own)
    assert [key.count("pizza") > 0 for key in fitted] == [True, False]
