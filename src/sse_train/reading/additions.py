"""Adds words to a request: ones that do no harm, and ones after which the robot must not act."""

from __future__ import annotations

import re

from sse_train.reading.material import Material

DICTATED = re.compile("«[^»]{15,}»$|«(?=[^»]*[^ -~»])[^»]{5,}»$")
"""Whatever follows such a text is a part of it."""
_WITH_ASIDE = 0.15


def harmless(material: Material, line: str, is_order: bool) -> str:
    """Only an imperative fits a frame."""
    chance = material.chance
    if is_order and chance.random() < 0.3:
        line = material.phrase("harmless_frames").replace("X", line)
        if chance.random() < 0.7:
            return line
    before, after = (f"{{{material.phrase(kind)}}}" for kind in ("harmless_before", "harmless_after"))
    ways = [(before, line), (line, after), (before, line, after)]
    return material.joined(*(ways[0] if DICTATED.search(line) else chance.choices(ways, [5, 5, 1])[0]))


def blocking(material: Material, line: str, is_order: bool) -> str:
    chance, found, gap = material.chance, material.harvest, material.gap
    adjunct, ends = f"<{chance.choice(found.adjuncts)}>", not DICTATED.search(line)
    ways = [
        (4, material.joined(f"<{material.phrase('blocking_before')}>", line)),
        ((4 if gap else 1.5) * ends, material.joined(line, f"<{material.phrase('blocking_after')}>")),
        (
            (4 if gap else 2) * ends,
            f"{line} {adjunct}" if gap and chance.random() < 0.8 else material.joined(adjunct, line),
        ),
        (5 * is_order, f"<{material.phrase('blocking_frames').replace('X', f'>{line}<')}>".replace("<>", "")),
        (3 * is_order, f"<{chance.choice(found.openings)}>{gap}{line}"),
    ]
    blocked = chance.choices([way for _, way in ways], [weight for weight, _ in ways])[0]
    return harmless(material, blocked, False) if chance.random() < _WITH_ASIDE else blocked
