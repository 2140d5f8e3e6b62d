import json

from sse_matcher_pkg.node.utterance_queue import MAX_WAITING
from std_msgs.msg import String

from sse_msgs.srv import Match

SLOW = "go to the kitchen and then wave your hand and then go to the bedroom and then advance {} cm"


def counted(robot, key):
    return int(robot.diagnostics()[key])


def publish(robot, texts):
    robot.wait_until_heard()
    for text in texts:
        robot.recogniser.publish(String(data=text))


def results_up_to(robot, last):
    results = [robot.next("match_result")]
    while results[-1].text != last:
        results.append(robot.next("match_result"))
    return results


def test_diagnostics_describe_the_bank_the_models_and_the_traffic(robot, rig):
    before = counted(robot, "utterances")
    robot.say("my aunt has bought a parrot")
    values = robot.diagnostics(lambda _, values: int(values["utterances"]) == before + 1)
    assert (values["bank"], values["encoder"], values["pair_model"]) == (str(rig.bank), "none", "none")
    assert values["device"] == "cpu"
    assert 0 < float(values["latency_median_ms"]) <= float(values["latency_p99_ms"])
    assert 0 < float(values["rejection_rate"]) <= 1


def test_a_burst_comes_out_whole_and_in_order_beside_service_calls(robot):
    texts = [f"advance {number} cm" for number in range(1, 41)]
    replies = [robot.send(Match, "match", text=text) for text in texts]
    publish(robot, texts)
    assert [robot.next("intent").text for _ in texts] == texts
    assert [robot.await_reply(reply).result.text for reply in replies] == texts


def test_in_a_flood_stop_overtakes_the_queue_and_every_drop_is_counted(robot):
    before = counted(robot, "dropped")
    flood = [SLOW.format(number) for number in range(3 * MAX_WAITING)]
    publish(robot, [*flood, "stop", "give us a wave"])
    results = results_up_to(robot, "give us a wave")
    intents = list(iter(lambda: robot.next("intent").text, "give us a wave"))
    matched = sum(result.status == "matched" for result in results[:-2])
    assert robot.next("stop").text == intents[-1] == results[-2].text == "stop"
    assert "urgent" in json.loads(results[-3].extra_json)["error"]
    assert len(results) - matched <= MAX_WAITING + 2
    assert robot.diagnostics(lambda _, values: int(values["dropped"]) == before + len(flood) - matched)


def test_an_urgent_word_in_a_longer_sentence_overtakes_too(robot):
    publish(robot, [*(SLOW.format(number) for number in range(MAX_WAITING - 1)), "stop before you hit the cat"])
    *_, overtaken, stop = results_up_to(robot, "stop before you hit the cat")
    assert (overtaken.status, stop.intents[0].name) == ("error", "stop")


def test_a_command_that_has_waited_too_long_is_not_carried_out(robot):
    before, usual = counted(robot, "dropped_stale"), robot.get("max_delay").double_value
    assert robot.set("max_delay", 0.01).successful
    try:
        publish(robot, [SLOW.format(number) for number in range(100)])
        stale = [result for result in results_up_to(robot, SLOW.format(99)) if result.status == "error"]
    finally:
        assert robot.set("max_delay", usual).successful
    assert "max_delay" in json.loads(stale[0].extra_json)["error"]
    assert robot.diagnostics(lambda _, values: int(values["dropped_stale"]) == before + len(stale))
