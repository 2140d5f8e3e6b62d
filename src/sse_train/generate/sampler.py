"""Draws one pair of a given kind.

Every kind follows the same steps and differs only in the one thing that it changes, so that wording, frames and length
say as little as possible about the label.
"""

import random

from sse_train.generate.lexicon import OPEN, Family, Lexicon
from sse_train.generate.speech import is_personal, overlap, render, too_long
from sse_train.generate.template import Meaning, Synonyms, Wording

Binding = dict[str, tuple[Synonyms, str]]

_ANY = {"actions": 54, "questions": 19, "verbs": 13, "adjectives": 10, "senses": 4}
_ORDERS = {"actions": 80, "verbs": 16, "senses": 4}
_SECTIONS = {
    "opposite": {"actions": 55, "verbs": 25, "adjectives": 20},
    "negation": _ORDERS,
    "both_negated": _ORDERS,
    "reminder": _ORDERS,
    "question_vs_order": _ORDERS,
    "report_vs_order": _ORDERS,
    "swapped_roles": {"roles": 1},
    "same_roles": {"roles": 1},
    "other_action": {"actions": 1},
    "other_sense": {"senses": 1},
    "other_question": {"questions": 1},
}
_ALWAYS_REWORDED = {"paraphrase", "same_roles"}
_NEVER_REWORDED = {"identical", "wrapper", "synonym"}
_OTHER_SUBJECT = ("tell_", "ask_how", "ask_who", "ask_what_if")
_REWORDED = 0.5
_SHARED_MOOD = 0.14
_SHARED_FRAME = 0.35
_OPEN_SHARE = 0.3


class Sampler:
    def __init__(self, lexicon: Lexicon, rng: random.Random) -> None:
        self._lexicon = lexicon
        self._rng = rng
        everything = [family for families in lexicon.families.values() for family in families]
        roles = [family for family in everything if any(s.endswith("2") for s in family.meanings[0][0][0].slots)]
        self._pools = lexicon.families | {"roles": roles}
        self._asking = [mood for mood in lexicon.frames if mood.startswith("ask_")]
        self._telling = [mood for mood in lexicon.frames if mood.startswith("tell_")]

    def draw(self, kind: str) -> tuple[str, str] | None:
        """A pair, or None where the family drawn cannot give one of this kind."""
        rng = self._rng
        family = self._family(kind)
        meaning = rng.choice(family.meanings)
        other = self._counterpart(kind, family, meaning)
        if other is None:
            return None
        first = self._wording(meaning)
        second = self._second_wording(kind, first, other[1], same=other[1] is meaning)
        if second is None:
            return None
        left = self._bind(family, first.slots | second.slots if kind != "unrelated" else first.slots)
        right = self._rebind(kind, other[0], left, first, second)
        moods = self._moods(kind, family, first, second)
        if right is None or moods is None:
            return None
        frames = self._frames(kind, moods, (family, other[0]), (first, second))
        one, two = self._say(first, left, frames[0]), self._say(second, right, frames[1])
        language = self._lexicon.language
        if (one == two) != (kind == "identical") or too_long(one, language) or too_long(two, language):
            return None
        return (one, two) if rng.random() < 0.5 else (two, one)

    def _family(self, kind: str) -> Family:
        weights = _SECTIONS.get(kind, _ANY)
        wider = {OPEN + name: weight for name, weight in weights.items() if OPEN + name in self._pools}
        if wider and self._rng.random() < _OPEN_SHARE:
            weights = wider
        return self._rng.choice(self._pools[self._rng.choices(list(weights), list(weights.values()))[0]])

    def _wording(self, meaning: Meaning) -> Wording:
        return self._rng.choice(self._rng.choice(meaning))

    def _counterpart(self, kind: str, family: Family, meaning: Meaning) -> tuple[Family, Meaning] | None:
        if kind in ("opposite", "other_sense"):
            options = [(family, side) for side in family.meanings if side is not meaning]
        elif kind in ("other_action", "other_question"):
            neighbours = self._lexicon.topics[family.topic]
            options = [(near, side) for near in neighbours if near is not family for side in near.meanings]
        elif kind == "unrelated":
            far = self._family(kind)
            # Topics that share an object or a wording could hold the same meaning twice.
            shared = {word for item in family.objects for word in item} & {w for item in far.objects for w in item}
            side = self._rng.choice(far.meanings)
            clash = not far.objects and not {group[0].text for group in side}.isdisjoint(g[0].text for g in meaning)
            options = [] if far.topic == family.topic or shared or clash else [(far, side)]
        else:
            return family, meaning
        return self._rng.choice(options) if options else None

    def _second_wording(self, kind: str, first: Wording, meaning: Meaning, same: bool) -> Wording | None:
        reworded = kind in _ALWAYS_REWORDED or kind == "unrelated" or self._rng.random() < _REWORDED
        if kind in _NEVER_REWORDED or (same and not reworded and kind != "near_paraphrase"):
            return first
        if kind in _ALWAYS_REWORDED and len(meaning) > 1:
            others = tuple(group for group in meaning if first not in group) or meaning
            # The further of two draws, to offset unrelated pairs, which share few words.
            return min(self._wording(others), self._wording(others), key=lambda w: overlap(first.text, w.text))
        if reworded and kind != "near_paraphrase":
            second = self._wording(meaning)
            return None if kind in _ALWAYS_REWORDED and second == first else second
        options = [wording for group in meaning for wording in group if wording != first]
        options = self._rng.sample(options, min(len(options), 10))
        return max(options, key=lambda wording: overlap(first.text, wording.text), default=None)

    def _choices(self, family: Family, slot: str) -> tuple[Synonyms, ...]:
        fillers, name = self._lexicon.fillers, slot.removesuffix("2")
        if OPEN + name in fillers and self._rng.random() < _OPEN_SHARE:
            return fillers[OPEN + name]
        return family.objects if slot == "x" else fillers[name]

    def _bind(self, family: Family, slots: frozenset[str]) -> Binding:
        binding: Binding = {}
        for slot in sorted(slots):
            item = self._rng.choice(self._choices(family, slot))
            while slot.endswith("2") and slot[:-1] in binding and item == binding[slot[:-1]][0]:
                item = self._rng.choice(self._choices(family, slot))
            binding[slot] = item, self._rng.choice(item)
        return binding

    def _rebind(self, kind: str, family: Family, left: Binding, first: Wording, second: Wording) -> Binding | None:
        rng = self._rng
        if kind == "unrelated":
            return self._bind(family, second.slots)
        right = dict(left)
        if kind not in ("identical", "wrapper", "near_paraphrase") and (kind == "synonym" or rng.random() < 0.5):
            right = {slot: (item, rng.choice(item)) for slot, (item, _) in left.items()}
        shared = sorted(first.slots & second.slots)
        if kind == "synonym" and right == left:
            return None
        if kind == "swapped_roles":
            slot = next((slot for slot in shared if slot.endswith("2")), None)
            if slot is None:
                return None
            right[slot], right[slot[:-1]] = right[slot[:-1]], right[slot]
        elif kind in ("other_object", "other_number"):
            shared = [slot for slot in shared if (slot.removesuffix("2") in ("n", "time")) == (kind == "other_number")]
            if not shared:
                return None
            slot = rng.choice(shared)
            item = rng.choice(self._choices(family, slot))
            if any(not set(item).isdisjoint(used) for used, _ in left.values()):
                return None
            right[slot] = item, rng.choice(item)
        return right

    def _moods(self, kind: str, family: Family, first: Wording, second: Wording) -> tuple[str, str] | None:
        rng = self._rng
        moods = ("order", "order")
        if kind == "negation":
            moods = ("reminder" if rng.random() < 0.12 else "order", "negated")
        elif kind == "both_negated":
            moods = ("negated", "negated")
        elif kind == "reminder":
            moods = ("order", "reminder")
        elif kind == "question_vs_order":
            moods = ("order", rng.choice(self._asking))
        elif kind == "report_vs_order":
            moods = ("order", rng.choice(self._telling))
        elif not (first.whole or second.whole or family.section == "adjectives") and rng.random() < _SHARED_MOOD:
            # Without these, a negator or a question word would tell the label by itself.
            mood = rng.choice(["negated", "reminder", *self._asking, *self._telling])
            moods = (mood, mood)
        for mood, wording in zip(moods, (first, second), strict=True):
            if wording.whole and mood != "order":
                return None
            if mood.startswith(_OTHER_SUBJECT) and is_personal(wording.text):
                return None
        return moods

    def _frames(
        self, kind: str, moods: tuple[str, str], families: tuple[Family, Family], wordings: tuple[Wording, Wording]
    ) -> tuple[str, str]:
        rng = self._rng
        names = [
            ("question" if family.section == "questions" else "whole") if wording.whole else mood
            for mood, family, wording in zip(moods, families, wordings, strict=True)
        ]
        one, two = (rng.choice(rng.choice(self._lexicon.frames[name])) for name in names)
        shared = kind == "identical" or (kind != "wrapper" and rng.random() < _SHARED_FRAME)
        return (one, one) if shared and names[0] == names[1] else (one, two)

    def _say(self, wording: Wording, binding: Binding, frame: str) -> str:
        phrase = wording.text.format_map({slot: word for slot, (_, word) in binding.items()})
        if wording.whole and wording.text.startswith("{x} ") and wording.text.count(" ") == 1:
            # Clipped orders take no article: "volume up".
            phrase = phrase.removeprefix("the ")
        return render(phrase, frame, self._lexicon.language, self._lexicon.past)
