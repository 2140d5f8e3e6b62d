"""A changed field breaks every client that was built against it, so each is written out here."""

import typing

import pytest

from sse_matcher.result import Status
from sse_msgs import action, msg, srv

REPLY = "matched:boolean intent confidence:double slot_values:Slot[] answer result:MatchResult"
FIELDS = {
    msg.Slot: "name type value number:double unit text defaulted:boolean data_json",
    msg.Intent: "header:Header utterance_id index:uint16 count:uint16 speaker text name kind urgent:boolean "
    "confidence:double example slot_values:Slot[] answer data_json extra_json",
    msg.Candidate: "name confidence:double pair_score:double example",
    msg.Answer: "header:Header utterance_id speaker text language intent expects_reply:boolean",
    msg.MatchResult: "header:Header utterance_id speaker text language status reason intents:Intent[] "
    "candidates:Candidate[] prompt pending_intent pending_slot extra_json",
    msg.ListValue: "value say:string[] data_json",
    msg.Fact: "name value",
    srv.Match.Request: "text alternatives:string[] groups:string[] speaker conversation max_intents:uint16 extra_json",
    srv.Match.Response: REPLY,
    srv.Similarity.Request: "first second",
    srv.Similarity.Response: "score:double",
    srv.Teach.Request: "text intent forget:boolean",
    srv.Teach.Response: "success:boolean message",
    srv.SetList.Request: "name values:ListValue[]",
    srv.SetList.Response: "success:boolean message",
    srv.SetFacts.Request: "facts:Fact[]",
    srv.SetFacts.Response: "success:boolean message",
    action.Ask.Goal: "prompt expects choices:string[] retries:uint8 timeout:double speaker extra_json",
    action.Ask.Result: "outcome value:Slot result:MatchResult",
    action.Ask.Feedback: "heard:MatchResult",
    action.Listen.Goal: "groups:string[] timeout:double prompt speaker max_intents:uint16 extra_json",
    action.Listen.Result: f"timed_out:boolean {REPLY}",
    action.Listen.Feedback: "heard:MatchResult",
}


def written(name, field_type):
    short = field_type.removeprefix("sequence<").rpartition("/")[2].replace(">", "[]")
    return name if short == "string" else f"{name}:{short}"


@pytest.mark.parametrize("interface", FIELDS, ids=lambda interface: interface.__name__)
def test_the_fields_are_as_they_were_released(interface):
    fields = interface.get_fields_and_field_types().items()
    assert " ".join(written(name, field_type) for name, field_type in fields) == FIELDS[interface]


@pytest.mark.parametrize("status", typing.get_args(Status))
def test_every_status_of_the_engine_has_a_constant(status):
    assert getattr(msg.MatchResult, f"STATUS_{status.upper()}") == status
