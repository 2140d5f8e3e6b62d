"""Each step from an utterance to its result."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from sse_matcher.bank.messages import printable
from sse_matcher.decide import guards
from sse_matcher.decide.decision import Decision
from sse_matcher.decide.ranking import Reading
from sse_matcher.pipeline import MAX_CHARACTERS, Engine
from sse_matcher.slots.sentence import Sentence, Token
from sse_matcher.structure.runs import runs_above
from sse_matcher.structure.tagger import Role
from sse_matcher.text.amounts import UNITS

_RULES = {
    "unconfirmed": "The entry has confirm: true.",
    "missing": "A required slot has no value, or a number has no unit.",
    "unknown_value": "The words in a slot's place are not in its list.",
    "out_of_range": "A value is beyond its slot's limits.",
    "leftover": "Nothing accounts for some of its words, and they may not be dropped.",
    "negated": "It says not to, and the entry's examples do not.",
    "not_a_command": "It asks about the action or reports it, and the entry's examples do not.",
    "not_allowed": "The best entry is outside the groups that may match.",
    "noise": "It has no words, or only those that recognisers make of noise.",
    "echo": "It is one of the bank's own answers.",
    "too_long": f"It is over {MAX_CHARACTERS} characters.",
    "too_many": "It has too many commands or alternatives.",
}


def explain(engine: Engine, decision: Decision) -> dict[str, Any]:
    """As plain JSON types. `parts` is empty unless the utterance was split, corrected or respelled."""
    sentence = engine.read(decision.text[:MAX_CHARACTERS])
    ranked = {readings[0].assignment.sentence.text: readings for readings in decision.clauses}
    whole = ranked.get(sentence.text) or (
        engine.ranker.rank(sentence) if decision.candidates and sentence.tokens else []
    )
    parts = [] if list(ranked) == [sentence.text] else decision.clauses
    rule = decision.rule or _RULES.get(decision.reason or decision.status, "")
    if decision.reason == "off_topic" and whole and (aside := _set_aside(whole)):
        rule = f"{rule} {aside}"
    if len(parts) > 1:
        rule = "Each part matches." if decision.matched else f"The parts count whole or not at all. {rule}"
    return {
        **_steps(sentence, whole),
        "structure": _structure(engine, sentence) if whole else [],
        "parts": [_steps(readings[0].assignment.sentence, readings) for readings in parts],
        "rule": rule,
    }


def describe_steps(steps: dict[str, Any]) -> str:
    lines = _lines(steps)
    if any(each["role"] != "plain" or each["starts"] for each in steps["structure"]):
        lines.insert(2, f"structure: {' '.join(map(_marked, steps['structure']))}")
    for number, part in enumerate(steps["parts"], start=1):
        lines += [f"part {number}:", *(f"  {line}" for line in _lines(part))]
    return "\n".join(map(printable, [*lines, f"rule: {steps['rule']}"]))


def _set_aside(readings: Sequence[Reading]) -> str:
    """Why the entry that the search liked best has lost its lead."""
    found = max(readings, key=lambda reading: reading.search_score)
    if found is readings[0] or not found.profile.acts or not (reason := guards.refusal(found)):
        return ""
    return f"It asks for the opposite of {found.entry.name}." if reason == "off_topic" else _RULES[reason]


def _steps(sentence: Sentence, readings: Sequence[Reading]) -> dict[str, Any]:
    values = [{"text": token.text, "meanings": _meanings(token)} for token in sentence.tokens if token.is_value]
    candidates = [
        {
            "name": reading.entry.name or "(ignore)",
            "search_score": reading.search_score,
            "pair_score": reading.pair_score,
            "confidence": reading.confidence,
            "example": reading.wording.example.text,
        }
        for reading in readings
    ]
    best = readings[0] if readings else None
    slots = [{"name": name, "text": sentence.heard(places)} for name, places in best.assignment.taken] if best else []
    return {"cleaned": sentence.text, "values": values, "candidates": candidates, "slots": slots, "check": _check(best)}


def _structure(engine: Engine, sentence: Sentence) -> list[dict[str, Any]]:
    """Runs of words with one role."""
    tags, runs = engine.tagger.tags(sentence), list[dict[str, Any]]()
    for place, token in enumerate(sentence.tokens):
        role, starts = Role(tags.roles[place].argmax()).name.lower(), bool(place and tags.starts[place] > 0.5)
        if starts or not runs or runs[-1]["role"] != role:
            start = token.start
            runs.append({"role": role, "starts": starts})
        runs[-1]["text"] = sentence.text[start : token.end]
    return runs


def _marked(run: dict[str, Any]) -> str:
    return "| " * run["starts"] + (run["text"] if run["role"] == "plain" else f"[{run['role']}: {run['text']}]")


def _check(best: Reading | None) -> dict[str, Any] | None:
    """None where the verifier was not asked."""
    if best is None or best.check is None:
        return None
    runs = runs_above(best.check.leftover, 0.5)
    return {"same": best.check.same, "leftover": list(map(best.assignment.sentence.heard, runs))}


def _meanings(token: Token) -> list[str]:
    meanings = [f"{name} {value}" for name, value in token.listed.items()]
    for kind, value in token.amount.readings.items() if token.amount else ():
        shown = f"{value:.6g}" if isinstance(value, float) else value
        meanings.append(f"{kind} {shown} {UNITS.get(kind, '')}".rstrip())
    return meanings


def _lines(steps: dict[str, Any]) -> list[str]:
    values = [f'"{each["text"]}" = {" or ".join(each["meanings"]) or "unclear"}' for each in steps["values"]]
    lines = [f"cleaned: {steps['cleaned']}", f"values: {'; '.join(values) or 'none'}"]
    if not steps["candidates"]:
        return lines
    width = max(len("candidate"), *(len(each["name"]) for each in steps["candidates"]))
    lines.append(f"{'candidate':{width}}  search  pair  confidence  nearest example")
    for each in steps["candidates"]:
        pair = "" if each["pair_score"] is None else f"{each['pair_score']:.2f}"
        scores = f"{each['search_score']:6.2f}  {pair:>4}  {each['confidence']:10.2f}"
        lines.append(f"{each['name']:{width}}  {scores}  {each['example']}")
    if steps["slots"]:
        lines.append("slots: " + "; ".join(f'{each["name"]} = "{each["text"]}"' for each in steps["slots"]))
    if check := steps["check"]:
        leftover = ", ".join(f'"{words}"' for words in check["leftover"]) or "nothing"
        lines.append(f"verifier: the same request {check['same']:.2f}; left over: {leftover}")
    return lines
