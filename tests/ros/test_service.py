import math

from sse_msgs.srv import Match


def test_the_reply_leads_with_the_first_intent(robot):
    reply = robot.match("go to the bedroom", speaker="ada")
    assert (reply.matched, reply.intent, reply.answer) == (True, "go_to", "Going to the bedroom.")
    assert [(slot.name, slot.value) for slot in reply.slot_values] == [("room", "bedroom")]
    assert reply.confidence == reply.result.intents[0].confidence
    assert reply.result.speaker == reply.result.intents[0].speaker == "ada"


def test_without_a_match_the_reply_has_the_prompt_and_no_intent(robot):
    reply = robot.match("shut down")
    assert (reply.matched, reply.intent, reply.confidence) == (False, "", 0)
    assert reply.answer == reply.result.prompt != ""


def test_without_a_pair_model_the_pair_score_is_nan(robot):
    best = robot.match("wave your hand").result.candidates[0]
    assert best.name == "wave"
    assert math.isnan(best.pair_score)


def test_a_call_publishes_nothing(robot):
    robot.match("go to the kitchen")
    assert robot.say("wave your hand").text == "wave your hand"
    assert robot.next("intent").name == "wave"


def test_a_call_can_limit_the_groups(robot):
    assert robot.match("wave your hand", groups=["gestures"]).matched
    result = robot.match("wave your hand", groups=["driving"]).result
    assert (result.status, result.reason) == (result.STATUS_REJECTED, result.REASON_NOT_ALLOWED)


def test_calls_that_wait_together_each_get_their_own_result(rig):
    robot, texts = rig.start(encoder="auto", threads=2), ["wave your hand please", "who won the match", ""] * 8
    replies = [robot.send(Match, "match", text=text) for text in texts]
    results = [robot.await_reply(reply).result for reply in replies]
    assert [(result.text, len(result.intents)) for result in results] == [(text, int("wave" in text)) for text in texts]


def test_a_call_that_comes_while_the_bank_loads_waits_for_it(rig):
    process = rig.node(encoder="auto", pair_model="3dssm")
    assert rig.robot(process, ready=False).match("wave your hand").intent == "wave"


def test_every_call_of_a_flood_gets_a_reply_and_the_surplus_hears_that_the_node_is_busy(rig):
    robot = rig.start(pair_model="3dssm")
    robot.match("")
    replies = [robot.send(Match, "match", text="go to the kitchen and then wave at them") for _ in range(900)]
    results = [robot.await_reply(reply).result for reply in replies]
    refused = [result for result in results if result.status == result.STATUS_ERROR]
    assert refused
    assert all("busy" in result.extra_json for result in refused)
    assert not any(result.status == result.STATUS_ERROR for result in results[:256])
    assert robot.diagnostics(lambda _, values: int(values["calls_refused"]) == len(refused))


def queue_up(robot, **last):
    robot.match("")
    replies = [robot.send(Match, "match", text="go to the kitchen and then wave at them " * 3) for _ in range(200)]
    replies.append(robot.send(Match, "match", **last))
    robot.await_reply(replies[sum(reply.done() for reply in replies) + 10])  # By then the node has taken the last.
    return replies[-1]


def test_a_call_that_still_waits_is_refused_once_the_node_is_inactive(rig):
    robot = rig.start(pair_model="3dssm")
    last = queue_up(robot, text="wave your hand")
    assert robot.transition("deactivate")
    assert "not active" in robot.await_reply(last).result.extra_json


def test_a_reset_drops_the_question_of_a_call_that_still_waits(rig):
    robot = rig.start(pair_model="3dssm")
    last = queue_up(robot, text="shut down", conversation="one")
    robot.trigger("reset")
    assert robot.await_reply(last).result.status == "unconfirmed"
    assert not robot.match("yes", conversation="one").matched


def test_a_call_with_a_group_that_the_bank_lacks_is_refused_unless_it_is_a_stop(robot):
    result = robot.match("wave your hand", groups=["gesture"]).result
    assert (result.status, "driving, gestures" in result.extra_json) == (result.STATUS_ERROR, True)
    assert robot.match("stop", groups=["gesture"]).intent == "stop"
