"""The reasons not to carry out a command that an utterance resembles."""

from __future__ import annotations

from itertools import combinations

from sse_matcher.decide.ranking import Reading
from sse_matcher.slots.assignment import Assignment
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.slots.phrases import role_of
from sse_matcher.slots.sentence import Token
from sse_matcher.slots.values import Problem
from sse_matcher.text import lexicon
from sse_matcher.text.amounts import find_amounts
from sse_matcher.text.mood import is_prohibition, is_remark, is_wish, negations, question_marks
from sse_matcher.text.sides import stance, undoes
from sse_matcher.text.words import split_words

_BEYOND_DOUBT = 0.98
_HARMLESS = 0.05
_OPPOSED = 0.25
"""The share of an entry's examples that must say the opposite."""


def refusal(reading: Reading) -> str:
    """`negated`, `not_a_command`, `off_topic` for an opposite, or nothing."""
    if reading.is_literal:
        return ""
    entry, assignment, evidence = reading.entry, reading.assignment, reading.evidence
    # In a new phrasing, what was taken for a thing's name may hold the very word that matters.
    text = assignment.free_text(but=() if assignment.repeat else entry.texts - entry.messages)
    halts = entry.source.urgent and not assignment.spare_values()  # "Don't go any further"
    if not halts and (_differs_in_polarity(text, reading) or negations(_opening_text(reading))):
        return "negated"
    if _asks_unlike(text, reading) or _asks_unlike(_opening_text(reading), reading):
        return "not_a_command"
    if _reports_result(reading):
        return "not_a_command"
    cancels, example = lexicon.pattern("cancellers").search, reading.wording.literal
    if cancels(text) and not (cancels(example) or undoes(example) or assignment.repeat):
        return "off_topic"
    if is_remark(text) and not is_wish(text) and not evidence.reversed:  # A complaint names what is not wanted.
        return "off_topic" if evidence.against >= _OPPOSED and lexicon.pattern("excess").search(text) else ""
    opposed = evidence.reversed or evidence.against >= max(_OPPOSED, evidence.along)
    turned = evidence.leans_against > 2 * _OPPOSED and not evidence.along and not evidence.leans_along
    return "off_topic" if (opposed or turned) and not assignment.repeat else ""


def is_unlike_ban(reading: Reading) -> bool:
    """Whether an order not to do something was taken for a question, as "don't shut down" for how to shut down."""
    text = reading.assignment.sentence.text
    banned = bool(lexicon.expression("bans").search(lexicon.core(text))) and not question_marks(text)
    return banned and not any(is_prohibition(wording.literal) for wording in reading.entry.wordings)


def _asks_unlike(text: str, reading: Reading) -> bool:
    """A question is fine where an example asks in the same way, or where the examples are often questions."""
    said, profile = question_marks(text), reading.profile
    if profile.is_open and profile.questions:
        return False
    return (
        bool(said) and profile.questions < 0.25 and not any(said & question_marks(w.literal) for w in profile.wordings)
    )


def _reports_result(reading: Reading) -> bool:
    """ "The door is open" does not ask to open it, unless the examples are such statements."""
    states, evidence = lexicon.expression("states"), reading.evidence
    state = states.search(lexicon.core(reading.assignment.sentence.text))
    if not state or reading.assignment.has_text or any(states.search(w.literal) for w in reading.profile.wordings):
        return False
    stem = state[0].split()[-1].removesuffix("d")
    return bool(evidence.along or evidence.leans_along or reading.entry.words & {stem, stem[:-1], stem[:-2]})


def _opening_text(reading: Reading) -> str:
    """A text slot that opens the sentence would swallow its "don't" or "did you"."""
    sentence = reading.assignment.sentence
    start, _ = lexicon.core_span(sentence.text)
    for name, places in reading.assignment.taken:
        if reading.entry.slots[name].type == "text" and sentence.tokens[places[0]].start <= start:
            return sentence.text[start : sentence.tokens[places[-1]].end]
    return ""


def _differs_in_polarity(text: str, reading: Reading) -> bool:
    """Negating a word needs an example that negates it too; and so does not negating it, the other way round."""
    examples = [wording.literal for wording in reading.entry.wordings]
    if is_prohibition(text):  # "It will not open" is no excuse for "do not open it".
        examples = [example for example in examples if not is_remark(example)]
    said, known = negations(text), [negations(example) for example in examples]
    negated = {word for scopes in known for scope in scopes for word in scope}
    if said:
        alike = all(any(a.startswith(b) or b.startswith(a) for a in scope for b in negated) for scope in said)
        return not (alike or _calls_off(text, reading) or _complains(text, reading))
    plain = (set(split_words(example)) for example, scopes in zip(examples, known, strict=True) if not scopes)
    words = set(split_words(text)) - lexicon.function_words()
    return bool(words) and words <= negated and not any(words & example for example in plain)


def _calls_off(text: str, reading: Reading) -> bool:
    """ "No more music" means an entry that ends the music, but "don't stop it any more" does not."""
    if lexicon.pattern("excess").search(text) and reading.evidence.along > reading.evidence.against:  # "Not so loud"
        return True
    ends = reading.profile.undoing + reading.profile.negated >= 0.5
    names_an_action = undoes(text) or any(firm for firm, _ in stance(text))
    return ends and not names_an_action and bool(lexicon.pattern("no_more").search(text))


def _complains(text: str, reading: Reading) -> bool:
    """Where the examples report that something is not so ("it does not work"), other such reports are no ban."""
    profile = reading.profile
    reports = any(negations(w.literal) and not is_prohibition(w.literal) for w in profile.wordings)
    return reports and profile.remarks + profile.questions >= 0.5 and not is_prohibition(text)


def doubt(reading: Reading) -> str:
    """Why to ask although the confidence would do; empty if there is no cause."""
    assignment = reading.assignment
    if assignment.repeat:
        return ""
    free = assignment.free_words()
    # A bare verb, like "open", names nothing to act on.
    words = free - lexicon.function_words()
    bare = not assignment.taken and words <= lexicon.words("actions") and reading.evidence.keyed < 0.6
    bare = bare and bool(stance(assignment.sentence.text))
    # Where slots have taken the roles, their order says nothing more.
    near_miss = len(assignment.taken) < 2 and reading.confidence < _BEYOND_DOUBT and reading.near_miss
    is_idle = free <= lexicon.idle_words()
    only_text = assignment.has_text and is_idle
    has_role = not lexicon.roles().keys().isdisjoint(free)  # "To the kitchen" says what to do.
    only_value = len({name for name, _ in assignment.taken}) == 1 and is_idle and not has_role
    other_topic = bool(assignment.strange_runs()) and reading.hit.is_other_topic()
    causes = {
        "It is almost an example, and the pair model finds that the difference matters.": near_miss,
        "It is plainly about a kindred thing.": other_topic,
        "It has no words but the value of a text slot.": only_text,
        "It has no words but one value.": only_value,
        "No word says which of the two values has which role.": _roles_are_guessed(assignment),
        "A bare verb names nothing to act on.": bare and reading.profile.keys.isdisjoint(words),
    }
    return next((cause for cause, holds in causes.items() if holds), "")


def _roles_are_guessed(assignment: Assignment) -> bool:
    """Two values of one list, and no word that tells them apart. "Pick it up at A and leave it at B" is in order."""
    slots, tokens = assignment.entry.slots, assignment.sentence.tokens
    for (one, here), (other, there) in combinations(assignment.taken, 2):
        if one != other and slots[one].list_name and slots[one].list_name == slots[other].list_name:
            roles = {role_of(tokens, here[0]), role_of(tokens, there[0])}
            cued = max(assignment.cue_score(here, slots[one]), assignment.cue_score(there, slots[other])) > 0
            return roles == {"target"} or not (cued or roles == {"place"})
    return False


def leftover(reading: Reading, is_verified: bool) -> Problem | None:
    """A value, time, condition or exception that no slot took. These are closed classes, for which a rule is surer."""
    if reading.is_literal:
        return None
    assignment, entry = reading.assignment, reading.entry
    sentence = assignment.sentence
    if owner := _owner_of_message(assignment):
        return Problem("leftover", sentence.heard(owner))
    # In "I cannot hear the television" the value is a part of the complaint.
    complains = is_remark(sentence.text) and not is_wish(sentence.text) and not assignment.taken
    own = {slot.list_name for slot in entry.slots.values()}
    for place in assignment.spare_values():
        token = sentence.tokens[place]
        # So is a word that only happens to be in another entry's list, as "lights" in "dim the lights".
        is_wording = (
            is_verified and own.isdisjoint(token.listed) and reading.check and reading.check.leftover[place] < _HARMLESS
        )
        if not (token.listed and (complains or is_wording)) and not _belongs(token, entry, reading.profile.is_open):
            return Problem("leftover", sentence.heard(range(place, place + 1)))
    if reading.profile.is_open:
        return None
    # Unless it is a message, a text slot's value ends before a condition: "bring me the cup if it is clean".
    last = {name for name, places in assignment.taken if places.stop > max(assignment.free_places(), default=0)}
    text = assignment.free_text(but=(entry.texts & last if assignment.repeat else entry.texts) - entry.messages)
    if condition := lexicon.expression("conditions").search(text):
        return Problem("leftover", sentence.traced.heard(*condition.span()))
    for found in lexicon.pattern("qualifiers").finditer(lexicon.blank(text, lexicon.pattern("courtesy"))):
        if not any(found[0] in lexicon.pattern("qualifiers").findall(w.literal) for w in entry.wordings):
            return Problem("leftover", sentence.traced.heard(found.start(), len(sentence.text)))
    return None


def _owner_of_message(assignment: Assignment) -> range | None:
    """A message begins with no possessive and no "and": "tell Ann's driver to wait" is not for Ann."""
    sentence = assignment.sentence
    for run in (run for name, run in assignment.taken if name in assignment.entry.dictated and run.start):
        first = sentence.tokens[run.start]
        if first.text in lexicon.words("attributive") | lexicon.words("pairers") or sentence.text.startswith(
            "'s ", sentence.tokens[run.start - 1].end
        ):
            return range(run.start - 1, min(run.start + 2, run.stop))
    return None


def _belongs(token: Token, entry: PreparedEntry, is_open: bool) -> bool:
    """A value is no leftover where the examples spell it out, or spell out so many amounts that none matters."""
    literals = [wording.literal for wording in entry.wordings]
    if any(token.text in literal and lexicon.any_of([token.text]).search(literal) for literal in literals):
        return True
    if token.amount is None or token.listed:
        return False
    amounts = {tuple(a.readings.items()) for literal in literals for a in find_amounts(literal) if not a.weak}
    return tuple(token.amount.readings.items()) in amounts or (len(amounts) > (0 if is_open else 2) and not entry.slots)
