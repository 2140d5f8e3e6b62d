import pytest

from sse_matcher import Candidate, Intent, MatchResult
from sse_matcher.tools.evaluate.advice import cautions, suggest_line
from sse_matcher.tools.evaluate.calibration import calibration
from sse_matcher.tools.evaluate.limits import Limits
from sse_matcher.tools.evaluate.scoring import Case, Expected, Tally, Trial, outcome, tally

GO = Case("go", (Expected("go_to", {"room": "kitchen"}),))
NOTHING = Case("nice day")
STOP = Case("stop", (Expected("stop", urgent=True),))
DECLINED = MatchResult("", "en", "rejected", "off_topic")
ASKED = MatchResult("", "en", "ambiguous", pending_intent="go_to")


def matched(name, kind="command", **slots):
    return MatchResult("", "en", "matched", intents=(Intent(name, kind, False, 0.9, "", slots, (), "", {}),))


def unconfirmed(name):
    return MatchResult("", "en", "unconfirmed", pending_intent=name)


@pytest.mark.parametrize(
    ("case", "result", "expected"),
    [
        (GO, matched("go_to", room="kitchen", speed=2), "right"),
        (GO, matched("go_to", room="lounge"), "wrong_action"),
        (GO, matched("mop", room="kitchen"), "wrong_action"),
        (GO, matched("hours", "faq"), "wrong_answer"),
        (GO, ASKED, "missed"),
        (NOTHING, ASKED, "right"),
        (NOTHING, matched("go_to"), "wrong_action"),
        (NOTHING, matched("hours", "faq"), "wrong_answer"),
        (Case("did you go", kind="question"), matched("hours", "faq"), "right"),
        (Case("go", status="incomplete"), DECLINED, "missed"),
        (Case("", (Expected("turn", {"angle": 1.571}),)), matched("turn", angle=1.5707963), "right"),
        (Case("", (Expected("get", {"item": "the Cup"}),)), matched("get", item="cup"), "right"),
        (Case("", (Expected("get", {"item": None}),)), matched("get", item="none"), "wrong_action"),
        (Case("", (Expected("dial", {"keys": [1, 2]}),)), matched("dial", keys=[1.0, 2.0]), "right"),
        (Case("", (*GO.intents, *GO.intents)), matched("go_to", room="kitchen"), "wrong_action"),
        (Case("", (Expected("off"),), "unconfirmed"), unconfirmed("off"), "right"),
        (Case("", (Expected("off"),), "unconfirmed"), unconfirmed("unlock"), "missed"),
    ],
)
def test_a_result_is_right_missed_or_wrong(case, result, expected):
    assert outcome(case, result) == expected


def test_an_urgent_command_is_missed_whatever_happens_in_its_place():
    counts = tally([*(Trial(STOP, each) for each in (matched("stop"), matched("go_to"), DECLINED)), Trial(GO, ASKED)])
    assert counts == Tally(4, 0.25, 1, 2, asked_back=1, wrong_answers=0, wrong_actions=1, urgent=3, urgent_missed=2)


def counts(missed, wrong_actions):
    right = 200 - missed - wrong_actions
    return Tally(200, right / 200, right, missed, 0, 0, wrong_actions, 0, 0)


MANY = [GO] * 150 + [NOTHING] * 50


@pytest.mark.parametrize(
    ("lines", "cases", "limits", "expected"),
    [
        ({0.6: counts(5, 2), 0.7: counts(9, 0), 0.8: counts(9, 0)}, MANY, Limits(), 0.7),
        ({0.4: counts(2, 0), 0.6: counts(20, 0)}, MANY, Limits(), 0.4),
        ({0.4: counts(2, 0), 0.6: counts(20, 0)}, [GO] * 200, Limits(), 0.6),
        ({0.4: counts(19, 0), 0.6: counts(20, 0)}, MANY, Limits(), 0.6),
        ({0.6: counts(5, 1), 0.9: counts(60, 0)}, MANY, Limits(), 0.6),
        ({0.6: counts(5, 1), 0.9: counts(60, 0)}, MANY, Limits(max_wrong_actions=0), 0.9),
    ],
    ids=["stricter", "laxer", "never laxer without negatives", "not for one case", "not at any price", "within limits"],
)
def test_the_suggestion_weighs_wrong_actions_against_misses(lines, cases, limits, expected):
    assert suggest_line(lines, 0.6, cases, limits) == expected


def test_a_limit_is_broken_only_beyond_its_value():
    assert Limits(0.97, 1, 0, 5, 0).broken_by(counts(5, 1)) == []
    assert len(Limits(0.975, 0, 0, 4, 0).broken_by(counts(5, 1))) == 3


def test_few_cases_and_copies_of_the_bank_earn_cautions(bank):
    assert cautions(MANY, bank) == []
    assert "No case expects an entry" in cautions([NOTHING] * 100, bank)[0]
    few, negatives, copies = cautions([Case("Halt!", STOP.intents)], bank)
    assert "Too few cases (1)" in few
    assert "nothing may match" in negatives
    assert "word for word" in copies


def test_calibration_leaves_out_what_a_rule_rightly_stopped():
    def result(name, confidence, reason):
        return MatchResult("", "en", "rejected", reason, candidates=(Candidate(name, confidence, None, ""),))

    trials = [
        Trial(GO, result("go_to", 1.0, "negated")),
        Trial(GO, result("mop", 0.9, "off_topic")),
        Trial(NOTHING, result("go_to", 0.99, "negated")),
        Trial(NOTHING, result("go_to", 0.1, "off_topic")),
    ]
    assert [(band.low, band.cases, band.right) for band in calibration(trials)] == [(0, 1, 0), (0.8, 2, 0.5)]
