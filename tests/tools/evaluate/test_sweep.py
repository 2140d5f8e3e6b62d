from sse_matcher.tools.evaluate.scoring import Case
from sse_matcher.tools.evaluate.sweep import sweep

SAID = [
    "get yourself to the lounge",
    "go to the kitchen and then give it a wash",
    "scrub the kitchen, no, the lounge",
    "what time do you close",
    "can my cat come in",
    "spin 90 degrees and head to the kitchn",
    "it might rain",
]


def test_each_line_gives_what_a_matcher_with_that_line_gives(live):
    swept = sweep(live, map(Case, SAID))
    assert [trial.result for trial in swept[0.1]] != [trial.result for trial in swept[0.95]]
    assert live.engine.judge.min_confidence == 0.6
    try:
        for line, trials in swept.items():
            live.set_min_confidence(line)
            assert [trial.result for trial in trials] == [live.engine.match(text) for text in SAID]
    finally:
        live.set_min_confidence(0.6)
