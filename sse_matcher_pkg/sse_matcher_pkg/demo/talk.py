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
RECEPTION = (
    ("hello", math.inf),
    ("my name is Peter Jones", math.inf),
    ("which drinks are there?", math.inf),
    ("I'll have a tea, please", math.inf),
    ("I'm here to see Anna", math.inf),
    ("the one in research", math.inf),
    ("I am ten minutes early", math.inf),
    ("how is your battery?", math.inf),
    ("take me to the cafe", 1.0),
    ("no, the library", 1.0),
    ("cancel that", math.inf),
)


def play(session: Session, is_reception: bool) -> None:
    for text, metres in RECEPTION if is_reception else SCRIPT:
        session.say(text)
        session.drive(metres)


def converse(session: Session, transcript: Transcript, flat: Flat, is_reception: bool) -> None:
    """Says each line as it comes, and at the end lets the robot finish its drive."""

    def idle() -> None:
        transcript.prompted = transcript.typed
        session.step()

    transcript.typed = sys.stdin.isatty()
    if transcript.typed:
        print(f"The robot is in the hall. The rooms are: {', '.join(flat.rooms)}.", file=sys.stderr)
        tips = '"hello"' if is_reception else '"go to the study", then "no, the kitchen", "stop", "go and charge"'
        print(f"Try {tips}. Ctrl-D ends.", file=sys.stderr)
    for line in input_lines(idle):
        transcript.prompted = False
        if line.strip():
            session.say(line)
    transcript.prompted = False
    session.drive()
