"""Puts a reading before the verifier."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from sse_matcher.decide.coverage import Coverage
from sse_matcher.decide.evidence import Evidence
from sse_matcher.decide.ranking import Reading
from sse_matcher.models.loaded import Models
from sse_matcher.search.samples import Sample
from sse_matcher.slots.cube import Cubes
from sse_matcher.slots.entry import PreparedEntry, Wording
from sse_matcher.slots.sentence import Sentence
from sse_matcher.verify.inputs import Inputs, token_signs

_EXAMPLES = 5
PAIR_FACTS = [*map(Evidence._fields.index, ("pair", "usual_pair")), len(Evidence._fields) + 1, -2]
"""The pair model's scores, its lead, and a mark. The verifier knows the shipped 3DSSM's, and does without another's."""


class Briefing:
    def __init__(
        self, entries: Sequence[PreparedEntry], samples: Sequence[Sequence[Sample]], cubes: Cubes, models: Models
    ) -> None:
        self._entries, self._cubes, self.coverage = entries, cubes, Coverage(models.vectors)
        self._knows_pair_model = models.pair_option == "3dssm"
        self._texts = {id(sample.wording): sample.text for own in samples for sample in reversed(own)}
        """One sentence for each wording."""

    def examples(self, language: str) -> list[str]:
        wordings = (
            each for entry in self._entries if entry.name and not entry.source.urgent for each in entry.wordings
        )
        return self._sentences([each for each in wordings if each.language == language])

    def has_encoder(self, sentence: Sentence) -> bool:
        """Whether the verifier can read the vectors of the one in use."""
        return self._cubes.of(sentence).is_familiar

    def inputs(self, reading: Reading) -> Inputs:
        assignment, profile = reading.assignment, reading.profile
        sentence, cube = assignment.sentence, self._cubes.of(assignment.sentence)
        near = [reading.wording, *(sample.wording for sample, _ in reading.hit.nearest)]
        spread = profile.wordings[:: max(1, len(profile.wordings) // _EXAMPLES)]
        own = [each for each in near if each.language == sentence.language] + spread
        likeness = self.coverage.between(frozenset(token.text for token in sentence.tokens), reading.entry.words).said
        about = [profile.acts, profile.is_open, profile.questions, profile.remarks, True, cube.is_familiar]
        facts = np.array([*reading.evidence, *reading.standing, *about], np.float32)
        facts[PAIR_FACTS] *= self._knows_pair_model
        return Inputs(self._sentences(own)[:_EXAMPLES], token_signs(assignment, cube, profile.units, likeness), facts)

    def _sentences(self, wordings: Sequence[Wording]) -> list[str]:
        return list(dict.fromkeys(filter(None, (self._texts.get(id(each)) for each in wordings))))
