"""The voice against real action servers. Listen stands in for text-to-speech: all that counts is a string in a goal."""

import os

import pytest
import rclpy
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.executors import SingleThreadedExecutor
from rclpy.task import Future
from sse_matcher_pkg.options import OptionError
from sse_matcher_pkg.speech import voice

from sse_msgs.action import Listen


class Stage:
    """A voice and a server that goes on speaking until the test lets it finish, spun on the test's own thread."""

    def __init__(self, rig):
        self._rig = rig
        self.node = rclpy.create_node(f"stage_{os.getpid()}", namespace=rig.namespace)
        self._executor = SingleThreadedExecutor()
        self._executor.add_node(self.node)
        self.goals, self.cancelled, self.speaking = [], [], []
        self.server = self.voice = None
        self._end = Future(executor=self._executor)

    def connect(self, voice_type="sse_msgs/Listen.prompt"):
        self.voice = voice.Voice(self.node, "say", voice_type, self.speaking.append)
        return self.voice

    def serve(self, action=Listen, accept=lambda goal: True):
        async def speak(handle):
            self._end = Future(executor=self._executor)
            self.goals.append(handle.request)
            await self._end
            (handle.canceled if handle.is_cancel_requested else handle.succeed)()
            return action.Result()

        def cancel(handle):
            self.cancelled.append(handle.request)
            return CancelResponse.ACCEPT

        def decide(goal):
            return GoalResponse.ACCEPT if accept(goal) else GoalResponse.REJECT

        self.server = ActionServer(self.node, action, "say", speak, goal_callback=decide, cancel_callback=cancel)

    def until(self, condition):
        self._rig.wait_for(lambda: self._executor.spin_once(0) or condition(), "the voice")

    def finish(self, count):
        """Lets the server finish goals until it has had `count`, and waits for silence."""
        for number in range(max(1, len(self.goals)), count + 1):
            self.until(lambda number=number: len(self.goals) == number)
            self._end.set_result(None)
        self.until(lambda: self.speaking[-1:] == [False])

    @property
    def said(self):
        return [goal.prompt for goal in self.goals]

    def close(self):
        for part in (self.voice, self.server):
            if part is not None:
                part.destroy()
        self._executor.shutdown()
        self.node.destroy_node()


@pytest.fixture
def stage(rig):
    stage = Stage(rig)
    yield stage
    stage.close()


def test_answers_are_said_one_at_a_time_in_order(stage):
    stage.serve()
    stage.connect()
    for text in ("One.", " ", "二。", "Three."):
        stage.voice.say(text, "en")
    stage.until(lambda: stage.goals)
    assert (stage.said, stage.speaking) == (["One."], [True])
    stage.finish(3)
    assert (stage.said, stage.speaking) == (["One.", "二。", "Three."], [True, False])


def test_a_server_that_starts_late_gets_only_the_last_eight_answers(stage, monkeypatch):
    monkeypatch.setattr(voice, "_SERVER_SECONDS", 600)
    stage.connect()
    for number in range(20):
        stage.voice.say(str(number), "en")
    assert stage.speaking == []
    stage.serve()
    stage.finish(8)
    assert stage.said == [str(number) for number in range(12, 20)]


def test_hush_cancels_what_is_being_said_and_drops_what_waits(stage):
    stage.serve()
    stage.connect().say("A long story.", "en")
    stage.voice.say("Another one.", "en")
    stage.until(lambda: stage.speaking)
    stage.voice.hush()
    stage.voice.say("Stopping.", "en")
    stage.until(lambda: stage.cancelled)
    stage.finish(2)
    assert stage.said == ["A long story.", "Stopping."]
    assert [goal.prompt for goal in stage.cancelled] == ["A long story."]


def test_a_refused_answer_does_not_hold_up_the_next(stage):
    stage.serve(accept=lambda goal: goal.prompt != "One.")
    stage.connect().say("One.", "en")
    stage.voice.say("Two.", "en")
    stage.finish(1)
    assert stage.said == ["Two."]


def test_without_a_server_the_robot_never_counts_as_speaking_and_nothing_is_said_late(stage, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(voice, "_SERVER_SECONDS", -1)
        stage.connect().say("Lost.", "en")
    assert stage.speaking == []
    stage.serve()
    stage.voice.say("Found.", "en")
    stage.finish(1)
    assert stage.said == ["Found."]


def test_speaking_ends_when_the_server_goes_away(stage, monkeypatch):
    monkeypatch.setattr(voice, "_BASE_SECONDS", 600)
    stage.serve()
    stage.connect().say("One.", "en")
    stage.until(lambda: stage.goals)
    stage.server.destroy()
    stage.server = None
    stage.until(lambda: len(stage.speaking) == 2)
    assert stage.speaking == [True, False]


def test_speaking_ends_when_the_server_never_finishes(stage, monkeypatch):
    monkeypatch.setattr(voice, "_BASE_SECONDS", 0)
    stage.serve()
    stage.connect().say("One.", "en")
    stage.until(lambda: len(stage.speaking) == 2)
    assert stage.speaking == [True, False]


@pytest.mark.parametrize(
    ("name", "voice_type", "message"),
    [
        ("say", "no_such_msgs/TTS", "the package no_such_msgs is missing"),
        ("say", "sse_msgs/action/Listen", "several string fields. Give one of: .*sse_msgs/action/Listen.prompt"),
        ("say", "sse_msgs/Listen.timeout", "no such string field. Give one of: sse_msgs/Listen.prompt"),
        ("say", "", "voice_type:=: this is not the name of a type"),
        ("say it", "sse_msgs/Listen.prompt", "voice_action:=say it: this is not a ROS name"),
    ],
)
def test_a_voice_that_cannot_work_is_explained(stage, name, voice_type, message):
    with pytest.raises(OptionError, match=message):
        voice.Voice(stage.node, name, voice_type, print)


def test_audio_common_gets_the_language_and_nothing_that_its_shell_command_would_act_on(stage):
    stage.serve(pytest.importorskip("audio_common_msgs.action", reason="audio_common_msgs is not installed").TTS)
    stage.connect("audio_common_msgs/TTS").say("-5, so it's cold.", "en")
    stage.voice.say("好的。", "zh")
    stage.finish(2)
    assert [(goal.text, goal.language) for goal in stage.goals] == [(" -5, so it’s cold.", "en"), ("好的。", "zh")]


def test_tts_msgs_gets_a_locale_for_chinese_only(stage):
    stage.serve(pytest.importorskip("tts_msgs.action", reason="tts_msgs is not installed").TTS)
    stage.connect("tts_msgs/TTS").say("It's cold.", "en")
    stage.voice.say("好的。", "zh")
    stage.finish(2)
    assert [(goal.input, goal.locale) for goal in stage.goals] == [("It's cold.", ""), ("好的。", "zh_CN")]


def test_the_node_says_its_answers_with_the_voice(rig, stage):
    stage.serve()
    robot = rig.start(voice_action="say", voice_type="sse_msgs/Listen.prompt")
    assert robot.say("go to the kitchen").status == "matched"
    stage.until(lambda: stage.goals)
    assert stage.said == ["Going to the kitchen."]
    assert robot.say("stop").status == "matched"
    stage.until(lambda: stage.cancelled)
    assert robot.transition("deactivate")
    assert robot.transition("cleanup")
    assert robot.state() == "unconfigured"
    assert "Traceback" not in robot.process.log
