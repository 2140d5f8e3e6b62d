import pytest

from sse_matcher.bank import load_bank

BANK = """
    lists:
      room: {kitchen: [厨房], living_room: [lounge, 客厅]}
    commands:
      go_to: {examples: ["go to the {room}", "drive over to the {room}", "head for the {room}", "去{room}"]}
      turn:
        slots: {angle: {type: angle}}
        examples: ["turn by {angle}", "rotate {angle}"]
      mop:
        slots: {room: {list: room, many: true}}
        examples: ["mop the {room}", "wash the floor in the {room}"]
      shut_down: {confirm: true, examples: [shut down, power off]}
      stop: {urgent: true, examples: [stop, halt]}
    faq:
      hours: {questions: [when do you open, what are your hours], answer: {en: "Nine to five.", zh: 九点到五点。}}
      pets: {questions: [may I bring my dog, are pets allowed], answer: "No."}
      smoking: {questions: [may I smoke here], answer: "No."}
"""


@pytest.fixture(scope="session")
def bank_path(bank_file):
    return bank_file(BANK)


@pytest.fixture(scope="session")
def bank(bank_path):
    return load_bank(bank_path)


@pytest.fixture(scope="session")
def live(bank_path):
    from sse_matcher.teaching.live_bank import LiveBank

    return LiveBank(bank_path, "none", "none", "cpu")
