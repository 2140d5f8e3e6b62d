from types import SimpleNamespace

import pytest

from sse_matcher.dialogue.dialogue import Turn
from sse_matcher.dialogue.microphone import Microphone
from sse_matcher.teaching.live_bank import LiveBank

BANK = """
wake_words: [robbie, 小白]
lists:
  room:
    kitchen: [厨房]
    study: [书房]
    living_room: [客厅]
commands:
  go_to:
    groups: [driving]
    examples: ["go to the {room}", "drive to the {room}", "去{room}"]
    answer: {en: "Going to the {room}.", zh: "好的，我这就去{room}。"}
  sweep:
    slots: {room: {list: room, prompt: "The kitchen or the living room?"}}
    examples: ["sweep the {room}", sweep the floor, 扫地, "打扫{room}"]
  reverse:
    slots: {distance: {type: length, max: 10}}
    examples: ["reverse {distance}", "back up by {distance}"]
  blend:
    slots: {time: {type: duration}}
    examples: ["run the blender for {time}", run the blender, "搅拌{time}", 开始搅拌]
  heat:
    slots: {level: {type: temperature}}
    examples: ["set the oven to {level}", set the oven]
  carry:
    slots: {item: {type: text}, source: {list: room, optional: true}, target: {list: room}}
    examples: ["take the {item} from the {source} to the {target}", "carry the {item} to the {target}", make a delivery]
  announce:
    slots: {message: {type: text}}
    examples: ["announce {message}", make an announcement]
    answer: "{message}"
  flood:
    confirm: true
    groups: [admin]
    examples: ["flood the {room}", "冲洗{room}"]
  shut_down:
    confirm: true
    examples: [shut down, power yourself off, 关机]
  stop:
    urgent: true
    examples: [stop, halt, 停]
faq:
  help:
    questions: [what can you do]
    answer: I can sweep the kitchen for you. Say stop at any time to halt me.
"""


class Talk:
    """People at a robot that says its answers and prompts. A second passes with each utterance."""

    def __init__(self, engine):
        self.engine, self.microphone, self.now = engine, Microphone(), 0.0

    def __call__(self, *texts, muted=False, needs_wake_word=False, **turn):
        for text in texts:
            self.now += 1
            result = self.microphone.hear(self.engine, Turn(text, self.now, **turn), muted, needs_wake_word)
            for said in filter(None, [intent.answer for intent in result.intents] or [result.prompt]):
                self.microphone.robot_says(self.engine, said, self.now)
        return result

    def does(self, *texts, **options):
        """What the robot does upon the last text."""
        return [(intent.name, intent.slots) for intent in self(*texts, **options).intents]


@pytest.fixture(scope="session")
def live(bank_file):
    return LiveBank(bank_file(BANK), encoder="none", pair_model="none")


@pytest.fixture(scope="session")
def clock():
    return SimpleNamespace(now=0.0)


@pytest.fixture
def talk(live):
    return Talk(live.engine)
