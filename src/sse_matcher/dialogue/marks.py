"""What the tagger makes of a follow-up, when it is put behind the request that it goes on from."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sse_matcher.arrays import Array
from sse_matcher.dialogue.kinds import FOLLOW_UPS, NEW, kinds, padding
from sse_matcher.dialogue.outline import LIKELY
from sse_matcher.dialogue.yes_no import opening, stance_of, stands_apart
from sse_matcher.pipeline import Engine
from sse_matcher.slots.sentence import Sentence
from sse_matcher.structure.runs import runs_above
from sse_matcher.structure.tagger import Role
from sse_matcher.text import lexicon
from sse_matcher.text.mood import negations
from sse_matcher.text.pauses import is_pause

_MARKED, _SURELY_MARKED = 0.6, 0.95


@dataclass(frozen=True)
class Marks:
    engine: Engine
    said: str
    sentence: Sentence

    @cached_property
    def corrections(self) -> set[int]:
        """The places of words such as "my mistake"."""
        return {place for run in runs_above(self._roles[:, Role.MARK], _MARKED) for place in run}

    def asides(self) -> list[range]:
        """Runs at either end that may be only a reason or a remark. They have no value in them."""
        tokens = self.sentence.tokens
        pauses = [place for place in range(1, len(tokens)) if is_pause(self.sentence.traced, tokens[place].start)]
        runs = [range(place, len(tokens)) for place in pauses[::-1][:2]] + [range(place) for place in pauses[:1]]
        runs += [run for run in runs_above(self._roles[:, Role.ASIDE], 0.5) if len(run) < len(tokens)]
        plain = (run for run in dict.fromkeys(runs) if not any(tokens[place].is_value for place in run))
        return [run for run in plain if not opening(self._text(run))[0] or len(run) > 3]

    def take_back(self) -> bool:
        """Whether all of it is one, as "I was only joking" is."""
        tokens = self.sentence.tokens
        telling = [place for place in self.sentence.telling_places if not tokens[place].is_value]
        if len(tokens) < 3 or not telling or any(each.is_value for each in tokens) or stance_of(self.sentence.text):
            return False
        return bool(self._roles[:, Role.MARK].mean() > _SURELY_MARKED)

    def replacement(self) -> tuple[range, bool]:
        """The words that a correction frames, as "no" and "instead" do, and whether it is more than a "sorry"."""
        tokens, count = self.sentence.tokens, len(self.sentence.tokens)
        stance, rest = opening(self.sentence.text)
        is_refusal = stance in ("refuses", "withdraws") and rest and stands_apart(self.sentence.traced, rest)
        refused = sum(each.end <= len(self.sentence.text) - len(rest) for each in tokens) if is_refusal else 0
        idle = padding(self.sentence.text, [(each.start, each.end) for each in tokens])
        idle -= {place for place in idle if tokens[place].text == "the"}
        framing = idle | self.corrections | set(range(refused))
        framing |= {place for place, each in enumerate(tokens) if each.text in lexicon.words("turn_marks")}
        inner = [place for place in range(count) if place not in framing]
        core = range(inner[0], inner[-1] + 1) if inner else range(0)
        lead, tail = (
            [tokens[p].text for p in run if p not in idle] for run in (range(core.start), range(core.stop, count))
        )
        if not core or not (lead or tail) or lexicon.pattern("additions").search(self.sentence.text):
            return range(0), False
        # "Don't go to the lab" must not lose its negator.
        is_ban = negations(self._text(range(refused, core.start))) and not is_pause(
            self.sentence.traced, tokens[core.start].start
        )
        model = kinds(FOLLOW_UPS)
        is_known = all(model.knows("correction", word) for word in (*lead, *tail))
        is_likely = is_refusal or not is_known or model.chance("correction", [*lead, NEW, *tail]) >= LIKELY
        frame = lexicon.blank(" ".join([self._text(range(core.start)), *tail]), lexicon.pattern("hesitant"))
        is_firm = bool(lexicon.blank(frame, lexicon.pattern("courtesy")).strip()) or bool(
            lexicon.pattern("firm").search(frame)
        )
        return (core, is_firm) if is_likely and not is_ban else (range(0), False)

    def _text(self, run: range) -> str:
        tokens = self.sentence.tokens
        return self.sentence.text[tokens[run[0]].start : tokens[run[-1]].end] if run else ""

    @cached_property
    def _roles(self) -> Array:
        """(token, role), for the follow-up's own tokens."""
        if (key := (Marks, self.said)) not in self.sentence.memo:
            lead, origins = f"{self.said}, ", self.sentence.traced.origins
            both = self.engine.read(lead + self.sentence.traced.original)
            ends = [both.traced.origins[each.end - 1][1] - len(lead) for each in both.tokens]
            own = np.searchsorted(ends, [origins[each.start][0] for each in self.sentence.tokens], side="right")
            self.sentence.memo[key] = self.engine.tagger.tags(both).roles[np.minimum(own, len(ends) - 1)]
        return self.sentence.memo[key]
