"""Reads a reply as values for a draft's slots."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from sse_matcher.bank.model import Slot
from sse_matcher.decide.decision import Draft
from sse_matcher.dialogue.outline import Outline, Outliner
from sse_matcher.pipeline import Engine
from sse_matcher.slots.assign import take_values
from sse_matcher.slots.assignment import Assignment
from sse_matcher.slots.entry import cue_before
from sse_matcher.slots.phrases import role_of
from sse_matcher.slots.sentence import Sentence
from sse_matcher.slots.values import Problem, SlotFiller
from sse_matcher.text import lexicon
from sse_matcher.text.mood import has_condition, is_remark, negations, question_marks

_LONGEST_NAME = 6
"""Words, in the name of a thing."""
_SURE = 0.7


@dataclass(frozen=True)
class Values:
    read: Callable[[str], Sentence]
    filler: SlotFiller
    prompt: str = ""
    """The cleaned question, whose words a reply may use."""

    @classmethod
    def of(cls, engine: Engine, prompt: str = "") -> Values:
        return cls(engine.read, engine.filler, engine.cleaner.written(prompt))

    def with_values(self, draft: Draft, asked: Problem | None, sentence: Sentence) -> Draft | None:
        """None unless the reply holds list values or amounts for the draft, and only words that go with a reply."""
        readings = [sentence]
        if asked and asked.reason == "missing" and asked.words:  # "Five" was said, and now "metres".
            readings.append(self.read(f"{asked.words} {sentence.text}"))
        for reading in readings:
            take_values(assignment := Assignment(reading, draft.entry))
            if asked and asked.slot:
                _prefer(assignment, asked.slot)
            is_whole = not _content(assignment) or (
                asked and reading is sentence and self._is_framed(draft, assignment)
            )
            if assignment.taken and is_whole and not _is_relative(assignment):
                return self.merged(draft, assignment)
        return None

    def with_run(self, draft: Draft, slot: Slot, sentence: Sentence, run: range) -> Draft:
        assignment = Assignment(sentence, draft.entry)
        assignment.taken = ((slot.name, run),)
        return self.merged(draft, assignment)

    def with_thing(self, draft: Draft, slot: Slot, sentence: Sentence) -> Draft | None:
        """None if the reply cannot be the value of this text slot."""
        assignment, tokens = Assignment(sentence, draft.entry), sentence.tokens
        outline = self._outline(draft, sentence)
        is_framed = outline and outline.thing and len(outline.words) > 1 and not (outline.new or outline.own)
        # "It is a nice day" is not framed as "I need a cup" is.
        if outline and is_framed and outline.words[0] not in lexicon.words("subjects"):
            return self.with_run(draft, slot, sentence, outline.thing)
        if slot.name in draft.entry.messages:
            return self.with_run(draft, slot, sentence, range(len(tokens)))
        # "The cup from the kitchen" has a room as well, and "the kitchen knife" has none.
        take_values(assignment)
        assignment.taken = tuple(
            (name, run) for name, run in assignment.taken if role_of(tokens, run[0]) or _is_owner(sentence, run)
        )
        places = _content(assignment)
        if not places:
            return None
        run = range(places[0], places[-1] + 1)
        if not is_name(sentence, run) or not set(run) <= set(assignment.free_places()):
            return None
        assignment.taken += ((slot.name, run),)
        return self.merged(draft, assignment)

    def with_unknown(self, draft: Draft, slot: Slot, sentence: Sentence) -> Draft | None:
        """The draft, if the reply looks like a value though the slot does not take it."""
        places, outline = _content(Assignment(sentence, draft.entry)), self._outline(draft, sentence)
        run = outline.thing if outline and outline.thing else range(places[0], places[-1] + 1) if places else None
        if not run or not ((outline and outline.thing) or is_name(sentence, run)):
            return None
        problem = Problem("unknown_value", sentence.heard(run), slot)
        is_new = slot.type == "list" and not draft.problems[0].options
        return replace(draft, problems=(problem if is_new else draft.problems[0], *draft.problems[1:]))

    def merged(self, draft: Draft, assignment: Assignment, chosen: dict[str, str] | None = None) -> Draft:
        """With the assignment's values, and the `chosen` ones, in the place of the draft's own."""
        named = {name for name, _ in assignment.taken} | set(chosen or ())
        details, problems = self.filler.fill(assignment, chosen or {})
        asked = {each.slot.name for each in draft.problems if each.slot}
        # "The hall and the loft" keeps its hall while the loft is asked about.
        adds = {name for name in named & asked if draft.entry.slots[name].many}
        new = [each for each in details if each.name in named]
        said = {(each.name, each.value) for each in new}
        kept = [each for each in draft.details if each.name not in named - adds and (each.name, each.value) not in said]
        order = list(draft.entry.slots)
        # Of two names that are each shared, the reply settles the first.
        later = [each for each in draft.problems[1:] if each.options and each.slot and each.slot.name in adds]
        return replace(
            draft,
            details=tuple(sorted([*kept, *new], key=lambda detail: order.index(detail.name))),
            problems=(
                *(each for each in problems if each.slot and each.slot.name in named),
                *(each for each in draft.problems if not each.slot or each.slot.name not in named or each in later),
            ),
        )

    def _outline(self, draft: Draft, sentence: Sentence) -> Outline | None:
        outline = Outliner(sentence, replace(draft, details=()), prompt=self.prompt).best(["value", "name"])
        return outline if outline and outline.chance >= _SURE else None

    def _is_framed(self, draft: Draft, assignment: Assignment) -> bool:
        """As in "I'll have a cola" and 那就可乐吧."""
        outline = self._outline(draft, assignment.sentence) if assignment.taken else None
        return bool(outline and not outline.thing and {*outline.new} == {run[0] for _, run in assignment.taken})


def _is_relative(assignment: Assignment) -> bool:
    """A delay or a change, such as "in ten minutes" or "five more degrees", where no example has one."""
    entry, tokens = assignment.entry, assignment.sentence.tokens
    for name, places in assignment.taken:
        if entry.slots[name].type in ("list", "date", "time", "code"):
            continue
        cue = cue_before(token.text for token in tokens[: places[0]])
        is_led = lexicon.roles().get(cue) in ("place", "source") and cue not in entry.cues_before[name]
        steps = lexicon.pattern("increments").findall(tokens[places[0]].text)
        if (is_led and cue not in ("at", "on")) or not entry.words.issuperset(steps):
            return True
    return False


def is_name(sentence: Sentence, run: Sequence[int]) -> bool:
    """Whether these words could name a thing, and are no remark, question or order."""
    text, first = sentence.text, sentence.tokens[run[0]]
    talk = negations(text) or question_marks(text) or is_remark(text) or has_condition(text)
    orders = (
        run[0] == 0 and len(run) > 1 and lexicon.is_verb(first.text) and sentence.tokens[1].text in lexicon.idle_words()
    )
    vague = all(sentence.tokens[place].text in lexicon.idle_words() | lexicon.words("vague") for place in run)
    return len(run) <= _LONGEST_NAME and not (talk or orders or vague or lexicon.pattern("qualifiers").search(text))


def _is_owner(sentence: Sentence, places: range) -> bool:
    return any(token.text in lexicon.words("attributive") for token in sentence.tokens[places.stop : places.stop + 1])


def _prefer(assignment: Assignment, slot: Slot) -> None:
    """A value goes to the slot that was asked for, unless the words around it give it another role."""
    tokens = assignment.sentence.tokens
    fitting = [range(place, place + 1) for place, token in enumerate(tokens) if token.suits(slot)]
    sure = [places for places in fitting if tokens[places[0]].is_value] or fitting[-1:]
    if (len(sure) == 1 or slot.many) and all(assignment.cue_score(places, slot) >= 0 for places in sure):
        others = tuple(each for each in assignment.taken if each[1] not in sure)
        assignment.taken = (*others, *((slot.name, places) for places in sure))


def _content(assignment: Assignment) -> list[int]:
    """The words that no slot took, but for those that are usual around a value."""
    entry, sentence = assignment.entry, assignment.sentence
    usual = {*lexicon.roles(), *lexicon.words("determiners"), *lexicon.words("attributive")}
    for name, _ in assignment.taken:
        # The word after a slot may be its unit, but "off" after a room is a whole command.
        around = entry.cues_before[name] | entry.units[name] | {name}
        usual |= around - lexicon.function_words() - lexicon.words("actions")
    rest = lexicon.blank(sentence.text, lexicon.pattern("courtesy"), lexicon.pattern("reply_padding"))
    tokens = ((place, sentence.tokens[place]) for place in assignment.free_places())
    return [
        place
        for place, token in tokens
        if token.is_value or (token.text not in usual and rest[token.start : token.end].strip())
    ]
