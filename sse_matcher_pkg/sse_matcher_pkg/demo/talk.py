"""Who does the talking: a script, or whoever is at standard input."""

from __future__ import annotations

import math
import sys

from sse_matcher_pkg.console.terminal import input_lines
from sse_matcher_pkg.demo.session import Session
from sse_matcher_pkg.demo.transcript import Transcript
from sse_matcher_pkg.demo.world import Flat

# What is said, and how many metres the robot may drive before the next line.
SCRIPT = (
    ("head over to the kitchen please", math.inf),
    ("can you get up the stairs?", math.inf),
    ("don't go to the bathroom", math.inf),
    ("go to the garage", math.inf),
    ("the bedroom", 7.5),
    ("whoa, stop!", math.inf),
    ("where are you now?", math.inf),
    ("meet me in the office", math.inf),
)


def play(session: Session) -> None:
    for text, metres in SCRIPT:
        session.say(text)
        session.drive(metres)


def converse(session: Session, transcript: Transcript, flat: Flat) -> None:
    """Says each line as it comes, and at the end lets the robot finish its drive."""

    def idle() -> None:
        transcript.prompted = transcript.typed
        session.step()

    transcript.typed = sys.stdin.isatty()
    if transcript.typed:
        print(f"The robot is in the hall. The rooms are: {', '.join(flat.rooms)}.", file=sys.stderr)
        print('Try "go to the study", then "stop", "where are you", "go and charge". Ctrl-D ends.', file=sys.stderr)
    for line in input_lines(idle):
        transcript.prompted = False
        if line.strip():
            session.say(line)
    transcript.prompted = False
    session.drive()
