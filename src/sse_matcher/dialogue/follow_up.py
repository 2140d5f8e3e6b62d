"""Reads an utterance as going on from an earlier request: "again", "and the lab too", "no, the blue one"."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from sse_matcher.decide.decision import Decision, Draft
from sse_matcher.decide.profile import Profile
from sse_matcher.decide.ranking import Reading
from sse_matcher.decide.speech import prompts
from sse_matcher.decide.verdict import rejection
from sse_matcher.dialogue import rewording
from sse_matcher.dialogue.amend import Amendment
from sse_matcher.dialogue.context import Request, acts, concluded, is_example, meaning
from sse_matcher.dialogue.kinds import FOLLOW_UPS, NEW, kinds
from sse_matcher.dialogue.marks import Marks
from sse_matcher.dialogue.outline import CHANGED, ON_A_COMMAND, SAME, Outline, Outliner
from sse_matcher.dialogue.yes_no import opening, says_to_cancel
from sse_matcher.pipeline import Engine
from sse_matcher.result import Given
from sse_matcher.slots.assignment import Assignment
from sse_matcher.slots.phrases import things
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text import lexicon
from sse_matcher.text.mood import is_remark, is_wish, negations, question_marks
from sse_matcher.text.pauses import is_pause
from sse_matcher.text.traced import Span

_SURE = 0.7
"""With a smaller chance of its kind, a follow-up is asked about."""
_BEYOND_DOUBT = 0.85
_MOST_REFERENTS = 3
_LONGEST = 24
"""Tokens."""


class FollowUp:
    def __init__(self, engine: Engine, sentence: Sentence, fresh: Decision, groups: Collection[str]) -> None:
        """`fresh` is what the words mean by themselves."""
        self._engine, self._sentence, self._fresh, self._groups = engine, sentence, fresh, groups
        self._effort, self._is_example = fresh.effort_left, is_example(fresh, sentence)

    def read(self, requests: Sequence[Request]) -> Decision | None:
        """None if it goes on from none of them. The newest comes first."""
        if len(self._sentence.tokens) > _LONGEST or len(self._fresh.intents) > 1:
            return None
        if not requests:
            return self._unanchored()
        found = next(filter(None, map(self._by_outline, requests, (False, True))), None)
        if found and found.status != "ambiguous":
            return found
        reworded = (not found and self._restated(requests)) or self._by_reference(requests[0])
        return reworded or found or self._taken_back(requests) or self._unanchored()

    def despite_stop(self, requests: Sequence[Request], is_asked: bool) -> Decision | None:
        """For a stop that was only guessed from the meaning."""
        request, sentence = next((each for each in requests if each.acts), None), self._sentence
        if not (is_asked or request):
            return None
        outline = Outliner(sentence, request.drafts[-1] if request else None).best(ON_A_COMMAND)
        if outline is None or outline.thing or outline.chance < _BEYOND_DOUBT:
            return None
        if outline.kind == "withdrawal" and says_to_cancel(sentence.text):
            declined = rejection(self._fresh.text, self._fresh.language, "negated", rule="The speaker declined.")
            return self._retracting(request.given) if request and not is_asked else declined
        goes_on = outline.kind in (*SAME, "also") and not is_asked and not negations(sentence.text)
        return self._by_outline(request, request is not requests[0]) if request and goes_on else None

    def corrected(self, draft: Draft) -> Draft | None:
        """For a command that is still being asked about."""
        outline = Outliner(self._sentence, draft).best(["correction"])
        is_one = outline and outline.chance >= _SURE and not self._stands_alone(outline, draft)
        return Amendment(self._engine, self._sentence, outline, draft).draft() if outline and is_one else None

    def _by_outline(self, request: Request, is_older: bool) -> Decision | None:
        if self._is_example:
            return None
        found = [(place, each) for place in range(len(request.drafts)) if (each := self._outline(request, place))]
        if not found:
            return None
        # Of several commands, those count that leave the fewest words to guess at.
        least = min((len(each.thing), -len(each.old)) for _, each in found)
        found = [(place, each) for place, each in found if (len(each.thing), -len(each.old)) == least]
        place, outline = found[-1]
        if self._stands_alone(outline, request.drafts[place]):
            return None
        if outline.kind == "withdrawal":
            return self._retracting([request.given[place] for place, _ in found]) if request.acts else None
        if outline.kind in SAME and not request.drafts[place].entry.is_command:
            return None
        is_unsure = request.is_blurred or len(found) > 1 or (is_older and outline.kind in (*SAME, "about"))
        if outline.kind == "again" and len(found) > 1:
            return self._decision([replace(request.drafts[place], doubtful=True) for place, _ in found], "again")
        return self._amended(request, place, outline, is_unsure)

    def _outline(self, request: Request, place: int) -> Outline | None:
        """Of the whole utterance, or else with the help of the tagger."""
        said = request.said[place]
        plain = Outliner(self._sentence, request.drafts[place], said)
        whole = plain.best(ON_A_COMMAND)
        if (whole and not whole.thing) or not plain.has_signs():
            return whole
        marks = Marks(self._engine, said, self._sentence)
        helped = replace(plain, marks=marks.corrections).best(["correction"]) if marks.corrections else None
        if helped and len(helped.thing) < len(whole.thing if whole else self._sentence.tokens):
            return helped
        for aside in marks.asides(tagged_too=not self._fresh.matched):
            outline = replace(plain, asides=aside).best(ON_A_COMMAND)
            if outline and outline.kind != "about" and self._is_harmless(aside, outline, request, place):
                return outline
        return whole

    def _is_harmless(self, aside: range, outline: Outline, request: Request, place: int) -> bool:
        """Whether the request would have been carried out all the same, with these words after it."""
        if outline.kind == "withdrawal":
            other = self._decide(self._sentence.heard(aside))
            named = [readings[0].entry for readings in other.clauses if other.reason == "negated"]
            return not _is_clear(other) and all(each is request.drafts[place].entry for each in named)
        parts = [request.said[place], self._sentence.heard(aside)]
        together = self._decide(", ".join(parts if aside.start else parts[::-1]))
        return _is_clear(together) and list(map(meaning, together.drafts)) == [meaning(request.drafts[place])]

    def _amended(self, request: Request, place: int, outline: Outline, is_unsure: bool) -> Decision | None:
        earlier, language = request.drafts[place], self._sentence.language
        draft = Amendment(self._engine, self._sentence, outline, earlier).draft()
        clauses: tuple[Sequence[Reading], ...] = ()
        if draft is None and (other := self._swapped(request.said[place], outline, earlier)):
            draft, clauses = other.drafts[0], other.clauses
        if draft is None:
            return None
        # "What about the lab?" after an order may ask for that too, or instead, or for nothing yet.
        is_asking = question_marks(request.said[place]) or Profile(earlier.entry, language).questions
        is_open = outline.kind == "about" and acts(draft, language) and not (is_asking and draft.entry is earlier.entry)
        is_unsure = is_unsure or is_open or outline.chance < max(_SURE, self._engine.judge.min_confidence)
        is_whole = self._is_same_entry(earlier) and (outline.own or outline.words == (NEW,))
        if (is_unsure or draft.doubtful) and is_whole:
            return None
        doubtful = draft.doubtful or (is_unsure and draft.entry.is_command and not draft.problems)
        shaky = draft.shaky or (is_unsure and bool(draft.problems))
        draft = replace(draft, doubtful=doubtful, shaky=shaky, confidence=min(draft.confidence, outline.chance))
        replaces = request.given[place] if outline.kind == "correction" else None
        return replace(self._decision([draft], outline.kind, replaces), clauses=clauses)

    def _swapped(self, said: str, outline: Outline, earlier: Draft) -> Decision | None:
        """ "And the fan too" may need another entry than "switch on the lamp" did."""
        if not outline.thing or outline.new or outline.kind not in CHANGED or earlier.entry.texts:
            return None
        words = self._sentence.heard(outline.thing)
        for text in rewording.swapped(self._engine, self._engine.read(said), words):
            other = self._decide(text)
            is_new = _is_clear(other) and meaning(other.drafts[0]) != meaning(earlier) and self._uses(other, words)
            if is_new and not (outline.kind == "about" and other.drafts[0].problems):
                return other
        return None

    def _uses(self, decision: Decision, words: str) -> bool:
        """Whether the one command has these words in a slot or in its examples."""
        draft, own = decision.drafts[0], self._engine.cleaner.written
        texts = [*(each.text for each in draft.details), *(each.words for each in draft.problems if each.slot)]
        texts += [each.literal for each in draft.entry.wordings]
        tokens = [each.text for each in self._engine.read(words).tokens if each.text not in lexicon.function_words()]
        return all(any(token.removesuffix("s") in own(text) for text in texts) for token in tokens)

    def _taken_back(self, requests: Sequence[Request]) -> Decision | None:
        """With a word that is not known, if that names no other thing and the tagger agrees."""
        request, sentence = next((each for each in requests if each.acts), None), self._sentence
        if request is None or self._fresh.drafts or things(sentence) or not Outliner(sentence).loosely("withdrawal"):
            return None
        is_one = Marks(self._engine, request.said[-1], sentence).is_take_back()
        return self._retracting(request.given) if is_one else None

    def _restated(self, requests: Sequence[Request]) -> Decision | None:
        """A whole new command in the place of the last: "no, wave instead"."""
        request = next((each for each in requests if each.acts), requests[0])
        is_plain = self._is_example and not lexicon.pattern("turn_marks").search(self._sentence.text)
        if is_plain or request.is_blurred:
            return None
        core, is_firm = Marks(self._engine, request.said[-1], self._sentence).replacement()
        if not core:
            return None
        # What the engine has refused needs a plain "no" or a pause before it.
        is_set_off = opening(self._sentence.text)[0] or is_pause(
            self._sentence.traced, self._sentence.tokens[core.start].start
        )
        if self._fresh.reason in ("negated", "not_a_command") and not (core.start and is_set_off):
            return None
        other = self._fresh if _is_clear(self._fresh) else self._decide(self._sentence.heard(core))
        if not _is_clear(other):
            return None
        draft = other.drafts[0]
        same = [place for place, each in enumerate(request.drafts) if each.entry is draft.entry]
        if not same and not (is_firm and request.acts and acts(draft, other.language) and len(request.drafts) == 1):
            return None if other is self._fresh else self._anew(other, "")
        if same and meaning(request.drafts[same[-1]]) == meaning(draft):
            return None
        return replace(self._anew(other, "correction"), replaces=request.given[same[-1] if same else 0])

    def _by_reference(self, request: Request) -> Decision | None:
        """ "Now bring it to me". It counts where just one of the request's things makes sense for "it"."""
        fresh, text = self._fresh, self._sentence.text
        is_talk = is_remark(text) and not is_wish(text) and self._sentence.language == "en"
        if (self._is_example and fresh.reason != "missing") or fresh.reason in ("negated", "not_allowed") or is_talk:
            return None
        found: dict[str, Decision] = {}
        for name, reworded in list(self._rewordings(request))[:_MOST_REFERENTS]:
            other = self._decide(reworded)
            if _is_clear(other) and not _has_faults(other.drafts[0]) and self._uses(other, name):
                found.setdefault(repr(meaning(other.drafts[0])), other)
        best = max(map(_soundness, found.values()), default=None)
        options = [each for each in found.values() if _soundness(each) == best]
        if not options:
            return None
        chosen, draft = options[0], options[0].drafts[0]
        is_rival = fresh.matched and not self._is_same_entry(draft) and not chosen.clauses[0][0].assignment.repeat
        if is_rival and not self._drops_anaphor():
            return None
        said = [(each.name, each.value) for old in fresh.drafts for each in old.details if each.text]
        kept = [each for each in meaning(draft)[1] if each[0] in dict(said)]
        if self._is_same_entry(draft) and kept != said:
            return None
        is_strange = len(chosen.clauses) > 1 or len(chosen.clauses[0][0].assignment.strange_runs()) > 1
        is_unsure = len(options) > 1 or is_rival or is_strange or (request.is_blurred and draft.entry.is_command)
        return replace(self._decision([replace(draft, doubtful=is_unsure)], "reference"), clauses=chosen.clauses)

    def _drops_anaphor(self) -> bool:
        """Whether the command that the words mean by themselves has no use for their "it"."""
        span = rewording.anaphor(self._sentence)
        word = self._sentence.text[slice(*span)] if span else ""
        return bool(word) and all(
            acts(d, self._fresh.language) and word not in d.entry.words for d in self._fresh.drafts
        )

    def _rewordings(self, request: Request) -> Iterator[tuple[str, str]]:
        engine, sentence = self._engine, self._sentence
        span = rewording.anaphor(sentence)
        if span and any(self._is_quoted(span, readings[0].assignment) for readings in self._fresh.clauses):
            return
        if span or not (self._fresh.matched or self._is_example):
            pairs = reversed(list(zip(request.drafts, request.said, strict=True)))
            names = [
                n for d, said in pairs for n in rewording.referents(engine, d, engine.read(said), sentence.language)
            ]
            names = [name for name in dict.fromkeys(names) if name not in sentence.text]
            yield from rewording.with_referents(engine, sentence, span, names) if span else ()
            yield from () if span else rewording.with_object(engine, sentence, names)

    @staticmethod
    def _is_quoted(span: Span, assignment: Assignment) -> bool:
        tokens = [assignment.sentence.tokens[place] for place in sorted(assignment.quoted())]
        return len(tokens) > 1 and tokens[0].start < span[0] and assignment.repeat is not None

    def _unanchored(self) -> Decision | None:
        """A follow-up to nothing must not be taken for the command that its value happens to suggest."""
        fresh, sentence = self._fresh, self._sentence
        outline = None if self._is_example else Outliner(sentence).best(ON_A_COMMAND)
        if outline is None or outline.chance < _SURE or outline.thing or outline.kind == "withdrawal":
            return None
        words = {each.text for each in sentence.tokens if not each.is_value} - lexicon.words("determiners")
        is_named = any(words & each.entry.words for each in fresh.drafts if _is_clear(fresh) or fresh.matched)
        # "Another tea" and "switch to English" need nothing before them.
        is_whole = outline.kind in ("another", "correction") and any(sentence.tokens[p].listed for p in outline.new)
        if outline.words == (NEW,) or is_named or (fresh.matched and is_whole):
            return None
        if fresh.matched and not any(acts(each, fresh.language) for each in fresh.drafts):
            return None
        if fresh.matched and outline.new:
            return self._decision([replace(each, doubtful=True) for each in fresh.drafts], "")
        refusal = rejection(fresh.text, fresh.language, "off_topic", fresh.candidates, "It follows up on nothing.")
        return replace(refusal, prompt=prompts(fresh.language)["no_context"])

    def _stands_alone(self, outline: Outline, earlier: Draft) -> bool:
        """Whether the utterance is a command by itself, in words that are more than those of a follow-up."""
        if not _is_clear(self._fresh):
            return False
        entry, model, tokens = self._fresh.drafts[0].entry, kinds(FOLLOW_UPS), self._sentence.tokens
        owned = {tokens[place].text for place in outline.own} - lexicon.words("turn_marks")
        is_bare = outline.words == (NEW,)
        if entry is earlier.entry:
            is_weak = is_bare or outline.kind == "withdrawal" or outline.chance < _BEYOND_DOUBT
            return self._fresh.matched and bool(owned) and is_weak
        if self._fresh.matched and (owned or outline.thing or (is_bare and acts(earlier, self._sentence.language))):
            return True
        if any(word not in entry.words for word in owned - lexicon.idle_words()):
            return False
        words = [each.text for each in tokens if not each.is_value and each.text not in lexicon.words("determiners")]
        named = [word for word in words if word in entry.words and not model.knows(outline.kind, word)]
        if any(word not in earlier.entry.words or lexicon.is_verb(word) for word in named):
            return True
        telling = set(words) - lexicon.idle_words()
        return len(telling) > 1 and any(telling <= each.words for each in entry.wordings)

    def _is_same_entry(self, draft: Draft) -> bool:
        return self._fresh.matched and [each.entry for each in self._fresh.drafts] == [draft.entry]

    def _decide(self, text: str) -> Decision:
        """All readings of one utterance share one bound on their work."""
        decision = self._engine.decide(text, self._groups, most_effort=self._effort)
        self._effort = decision.effort_left
        return decision

    def _anew(self, decision: Decision, kind: str) -> Decision:
        return replace(decision, text=self._fresh.text, follow_up=kind)

    def _decision(self, drafts: Sequence[Draft], kind: str, replaces: Given | None = None) -> Decision:
        decision = concluded(self._engine, drafts, self._fresh.text, self._sentence.language, self._groups)
        rule = "It goes on from the last request." if kind else "It reads as a follow-up, and there was no request."
        return replace(decision, candidates=self._fresh.candidates, follow_up=kind, replaces=replaces, rule=rule)

    def _retracting(self, given: Sequence[Given]) -> Decision:
        fresh = self._fresh
        refusal = rejection(fresh.text, fresh.language, "negated", fresh.candidates, "It calls off the last request.")
        commands = tuple(each for each in given if each.intent.kind == "command")
        return replace(refusal, prompt=prompts(fresh.language)["retracted"], follow_up="withdrawal", retracted=commands)


def _is_clear(decision: Decision) -> bool:
    """Whether it is one command or question, and clear which. A stop is never put together from parts."""
    if len(decision.drafts) != 1 or decision.reason == "leftover":
        return False
    draft = decision.drafts[0]
    return not (draft.doubtful or draft.shaky or draft.entry.source.urgent)


def _has_faults(draft: Draft) -> bool:
    return any(each.reason != "missing" for each in draft.problems)


def _soundness(decision: Decision) -> tuple[bool, int, int]:
    draft = decision.drafts[0]
    return not draft.problems, bool(decision.clauses[0][0].is_literal), sum(bool(each.text) for each in draft.details)
