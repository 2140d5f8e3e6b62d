"""Other packages' types. A test that needs a neighbour's own package is skipped where that is not installed."""

import importlib.util
import json

import pytest
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rcl_interfaces.msg import ListParametersResult
from sse_matcher_pkg.options import OptionError, installed
from sse_matcher_pkg.speech.hri import HriIntents
from sse_matcher_pkg.speech.speech_types import Heard, SpeechType
from std_msgs.msg import String

from sse_msgs.msg import Intent, MatchResult, Slot

HRI_BANK = """
    version: 1
    lists:
      room: [kitchen, bedroom]
    commands:
      go_to:
        examples: ["go to the {room}"]
        data: {hri: {intent: MOVE_TO, goal: "{room}"}, floor: 2}
      drive:
        slots: {distance: {type: length}}
        examples: ["drive {distance}"]
"""


def messages_of(package):
    return pytest.importorskip(f"{package}.msg", reason=f"{package} is not installed")


def robot_that_speaks(rig, message_type, **parameters):
    """The node listens on a voice's topic, since the robot's own `utterance` is a String."""
    parameters = {"bank": rig.bank, "encoder": "none", "pair_model": "none", "max_delay": 120.0, **parameters}
    flags = [word for name, value in parameters.items() for word in ("-p", f"{name}:={value}")]
    topic = "humans/voices/v42/speech"
    remaps = ["-r", f"__ns:=/{rig.namespace}", "-r", f"utterance:={topic}"]
    robot = rig.robot(rig.run(installed("../../lib/sse_matcher_pkg/matcher_node"), "--ros-args", *remaps, *flags))
    robot.recogniser = robot.node.create_publisher(message_type, topic, 10)
    return robot


def test_the_node_hears_a_nested_field_of_another_type_with_its_alternatives(rig):
    robot = robot_that_speaks(
        rig, DiagnosticArray, utterance_type="diagnostic_msgs/msg/DiagnosticArray", utterance_field="status.message"
    )
    guesses = [DiagnosticStatus(message=text) for text in ("goat tooth a kitten", "go to the kitchen")]
    (intent,) = robot.say(DiagnosticArray(status=guesses)).intents
    assert (intent.name, intent.speaker) == ("go_to", "v42")


def test_the_node_does_not_start_without_the_package_and_names_it(rig):
    node = rig.node(utterance_type="no_such_msgs/Speech")
    assert node.exit_status() == 2
    assert "the package no_such_msgs is missing" in node.log
    assert "Traceback" not in node.log


@pytest.mark.parametrize(
    ("type_name", "field", "message"),
    [
        ("String", "", "utterance_type:=String: this is not the name of a type"),
        ("sse_msgs/srv/Match", "", "this is not the name of a type"),
        ("std_msgs/Text", "", "std_msgs has no type Text. Give one of: .*String"),
        ("std_msgs/Bool", "", "has no string field"),
        ("diagnostic_msgs/KeyValue", "", "several string fields. Set utterance_field to one of: key, value."),
        ("std_msgs/String", "text", "utterance_field:=text: std_msgs/String has no such string field.* data"),
        ("sse_msgs/Answer", "expects_reply", "no such string field"),
    ],
)
def test_a_type_or_field_that_cannot_be_heard_is_explained(type_name, field, message):
    with pytest.raises(OptionError, match=message):
        SpeechType(type_name, field, "/utterance")


def test_a_type_with_one_string_needs_no_field():
    assert SpeechType("std_msgs/String", "", "/utterance").read(String(data="stop")) == Heard("stop")


def test_the_best_ten_alternatives_are_kept_without_repeats():
    speech = SpeechType("rcl_interfaces/ListParametersResult", "names", "/utterance")
    assert speech.read(ListParametersResult(names=["a", "a", "", *"bbcdefghijklm"])) == Heard("a", tuple("bcdefghijk"))
    assert speech.read(ListParametersResult()) == Heard("")


def test_ros4hri_speech_counts_only_when_final_and_names_the_voice():
    live_speech = messages_of("hri_msgs").LiveSpeech
    speech = SpeechType("hri_msgs/LiveSpeech", "", "/robot/humans/voices/v42/speech")
    assert speech.read(live_speech(incremental="go to the")) is None
    assert speech.read(live_speech(incremental="go to the", final="go home")) == Heard("go home", speaker="v42")


def test_speech_candidates_keep_their_order_without_confidences():
    candidates = messages_of("speech_recognition_msgs").SpeechRecognitionCandidates
    speech = SpeechType("speech_recognition_msgs/SpeechRecognitionCandidates", "", "/utterance")
    assert speech.read(candidates(transcript=["a", "b"])) == Heard("a", ("b",))
    assert speech.read(candidates()) == Heard("")


def test_speech_candidates_are_ranked_by_their_confidences():
    candidates = messages_of("speech_recognition_msgs").SpeechRecognitionCandidates
    if not hasattr(candidates, "confidence"):
        pytest.skip("this version of speech_recognition_msgs has no confidences")
    speech = SpeechType("speech_recognition_msgs/SpeechRecognitionCandidates", "", "/utterance")
    assert speech.read(candidates(transcript=["a", "b", "c"], confidence=[0.2, 0.7, 0.2])) == Heard("b", ("a", "c"))


def test_a_transcription_of_whisper_ros_is_heard():
    transcription = messages_of("whisper_msgs").Transcription(text="stop", audio_time=1.0)
    assert SpeechType("whisper_msgs/Transcription", "", "/whisper/transcription").read(transcription) == Heard("stop")


@pytest.mark.skipif(bool(importlib.util.find_spec("hri_actions_msgs")), reason="hri_actions_msgs is installed")
def test_ros4hri_intents_name_their_missing_package():
    with pytest.raises(OptionError, match="hri_intents:=true: the package hri_actions_msgs is missing"):
        HriIntents()


def test_a_ros4hri_intent_has_typed_slots_and_roles_and_is_first_in_line_if_urgent():
    messages_of("hri_actions_msgs")
    nan = float("nan")
    slots = [
        Slot(name="object", type="list", value="茶", number=nan),
        Slot(name="object", type="list", value="7", number=nan),
        Slot(name="cups", type="integer", value="2", number=2.0),
    ]
    roles = json.dumps({"hri": {"recipient": "{person}", "goal": "table"}})
    intent = Intent(name="bring", urgent=True, confidence=0.75, slot_values=slots, data_json=roles)
    (message,) = HriIntents().messages(MatchResult(status="matched", intents=[intent]))
    assert (message.intent, message.priority, message.confidence) == ("bring", 255, 0.75)
    assert message.data.startswith('{"object": ["茶", "7"], "goal": "table", "other_data": ')
    assert '"cups": 2}' in message.data
    assert HriIntents().messages(MatchResult(status="unconfirmed", pending_intent="bring")) == []


def test_the_node_turns_ros4hri_speech_into_ros4hri_intents(rig, bank_file):
    live_speech, hri_intent = messages_of("hri_msgs").LiveSpeech, messages_of("hri_actions_msgs").Intent
    robot = robot_that_speaks(
        rig, live_speech, bank=bank_file(HRI_BANK), utterance_type="hri_msgs/LiveSpeech", hri_intents="true"
    )
    received = []
    robot.node.create_subscription(hri_intent, "/intents", lambda message: received.append(message), 10)
    # A service that is new to this robot answers only once the matcher has discovered all that came before it.
    robot.get("bank")
    robot.wait_until_heard()
    robot.recogniser.publish(live_speech(incremental="go to the bedroom"))
    assert robot.say(live_speech(final="go to the kitchen and then drive 50 cm")).status == "matched"
    rig.wait_for(lambda: len(received) == 2, "two intents")
    go, drive = (json.loads(message.data) for message in received)
    assert [message.intent for message in received] == [hri_intent.MOVE_TO, "drive"]
    assert (go["goal"], go["other_data"]["name"], go["other_data"]["data"]) == ("kitchen", "go_to", {"floor": 2})
    assert drive["other_data"]["slots"] == {"distance": 0.5}
    first = received[0]
    assert (first.source, first.modality, first.priority) == (first.UNKNOWN_AGENT, first.MODALITY_SPEECH, 128)
