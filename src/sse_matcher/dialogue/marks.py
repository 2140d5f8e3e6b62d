"""What the tagger makes of a follow-up, when it is put behind the request that it goes on from."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sse_matcher.arrays import Array
from sse_matcher.dialogue.kinds import FOLLOW_UPS, NEW, kinds, padding
from sse_matcher.dialogue.outline import LIKELY
from sse_matcher.dialogue.yes_no import opening, stands_apart
from sse_matcher.pipeline import Engine
from sse_matcher.slots.sentence import Sentence
from sse_matcher.structure.runs import runs_above
from sse_matcher.structure.tagger import Role
from sse_matcher.text import lexicon
from sse_matcher.text.mood import is_remark, negations
from sse_matcher.text.pauses import is_pause

_MARKED, _CUE = 0.6, 0.8


@dataclass(frozen=True)
class Marks:
    engine: Engine
    said: str
    sentence: Sentence

    @cached_property
    def corrections(self) -> set[int]:
        """The places of words such as "sorry, my fault". One of a run must be known to open a correction."""
        model, words = kinds(FOLLOW_UPS), [each.text for each in self.sentence.tokens]
        pairs = (range(place, min(place + size, len(words))) for place in range(len(words)) for size in (1, 2))
        known = (run for run in pairs if all(model.knows("correction", words[place]) for place in run))
        cues = {run.start for run in known if model.chance("correction", [*words[run.start : run.stop], NEW]) > _CUE}
        runs = runs_above(self._roles[:, Role.MARK], _MARKED) if cues else []
        return {place for run in runs if not cues.isdisjoint(run) for place in run}

    def asides(self, tagged_too: bool) -> list[range]:
        """Runs at either end that may be only a reason or a remark. They have no value in them."""
        tokens = self.sentence.tokens
        pauses = [place for place in range(1, len(tokens)) if is_pause(self.sentence.traced, tokens[place].start)]
        runs = [range(place, len(tokens)) for place in pauses[::-1][:2]] + [range(place) for place in pauses[:1]]
        tagged = runs_above(self._roles[:, Role.ASIDE], 0.5) if tagged_too else []
        runs += [run for run in tagged if is_remark(self._text(run)) and (run.start == 0) != (run.stop == len(tokens))]
        plain = (run for run in dict.fromkeys(runs) if not any(tokens[place].is_value for place in run))
        return [run for run in plain if not opening(self._text(run))[0] or len(run) > 3]

    def is_take_back(self) -> bool:
        return bool(self._roles[:, Role.MARK].mean() > _MARKED)

    def replacement(self) -> tuple[range, bool]:
        """The words that a correction frames, as "no" and "instead" do, and whether it is more than a "sorry"."""
        tokens, refused = self.sentence.tokens, self._refused()
        idle = padding(self.sentence.text, [(each.start, each.end) for each in tokens])
        idle -= {place for place in idle if tokens[place].text == "the"}
        marks = {place for place, each in enumerate(tokens) if each.text in lexicon.words("turn_marks")}
        framing = idle | marks | self.corrections | set(range(refused))
        inner = [place for place in range(len(tokens)) if place not in framing]
        if not inner or lexicon.pattern("additions").search(self.sentence.text):
            return range(0), False
        core = range(inner[0], inner[-1] + 1)
        lead = [tokens[place].text for place in range(core.start) if place not in idle]
        tail = [tokens[place].text for place in range(core.stop, len(tokens)) if place not in idle]
        model = kinds(FOLLOW_UPS)
        if all(model.knows("correction", word) for word in (*lead, *tail)):
            is_refusal = refused and not tail and idle.issuperset(range(refused, core.start))
            is_frame = is_refusal or model.chance("correction", [*lead, NEW, *tail]) >= LIKELY
        else:  # On the tagger's word alone, only what a pause sets off.
            is_frame = not tail and is_pause(self.sentence.traced, tokens[core.start].start)
        mends_itself = any(tokens[place].text not in lexicon.idle_words() for place in self.corrections & set(core))
        if not (lead or tail) or not is_frame or mends_itself or self._is_governed(core):
            return range(0), False
        frame = lexicon.blank(" ".join([self._text(range(core.start)), *tail]), lexicon.pattern("hesitant"))
        is_firm = lexicon.blank(frame, lexicon.pattern("courtesy")).strip() or lexicon.pattern("firm").search(frame)
        return core, bool(is_firm)

    def _refused(self) -> int:
        """How many tokens an opening "no" or "never mind" has."""
        stance, rest = opening(self.sentence.text)
        if stance not in ("refuses", "withdraws") or not rest or not stands_apart(self.sentence.traced, rest):
            return 0
        return sum(each.end <= len(self.sentence.text) - len(rest) for each in self.sentence.tokens)

    def _is_governed(self, core: range) -> bool:
        """ "Don't go to the lab" and "no music" must not lose their negators, nor 书房不要 its own."""
        first, count = self.sentence.tokens[core.start], len(self.sentence.tokens)
        found = lexicon.pattern("negators").finditer(self.sentence.text)
        leading = [each for each in found if each.start() < first.start]
        refused = self.sentence.tokens[self._refused() - 1].end if self._refused() else 0
        is_led = any(each.end() > refused or (each[0] == "no" and not lexicon.is_verb(first.text)) for each in leading)
        is_followed = negations(self._text(range(core.stop, count)))
        return bool(is_followed or (is_led and not is_pause(self.sentence.traced, first.start)))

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
