"""What the held-out examples show: entries that are confused, examples that are misplaced, entries that are scattered.

Good examples are varied, so in a good bank one in ten is not found by the others. Only a pattern is worth a warning.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from sse_matcher.bank.messages import quote
from sse_matcher.bank.model import Entry
from sse_matcher.tools.check.findings import Finding, some
from sse_matcher.tools.check.trials import Trial

_TAKEN_FROM = 0.35
"""Two entries that mean the same share the confidence, so it need not be high."""
_FOUND_FROM = 0.1
"""Some entry always comes first."""
_SURE = 0.97
_SHOWN = 2


def judge(trials: Sequence[Trial], entries: Sequence[Entry]) -> list[Finding]:
    by_name = {entry.name: entry for entry in entries}
    confused = list(_confused(trials, by_name))
    pairs = {frozenset(finding.entries) for finding in confused}
    # Two sentences that read like each other are one finding, told at the later one, which is likelier the slip.
    order = {entry.name: number for number, entry in enumerate(entries)}
    strays = {
        frozenset((each.probe.example.text, each.result.candidates[0].example)): _stray(each, by_name)
        for each in sorted(trials, key=lambda trial: order[trial.owner])
        if _is_stray(each) and each.pair not in pairs
    }
    return [*confused, *strays.values(), *_scattered(trials, {name for pair in pairs for name in pair})]


def _confused(trials: Sequence[Trial], entries: Mapping[str, Entry]) -> Iterator[Finding]:
    tried = Counter((trial.owner, trial.probe.language) for trial in trials)
    taken: dict[frozenset[str], list[Trial]] = defaultdict(list)
    for trial in trials:
        if trial.best != trial.owner and trial.confidence >= _TAKEN_FROM and not trial.probe.is_alone:
            taken[trial.pair].append(trial)
    for pair, own in taken.items():
        if _is_pattern(own, tried):
            first = Counter(trial.owner for trial in own).most_common(1)[0][0]
            (second,) = pair - {first}
            surest = sorted(own, key=lambda trial: -trial.confidence)[:_SHOWN]
            total = sum(count for (name, _), count in tried.items() if name in pair)
            message = (
                f"{first} and {second} ({entries[second].place}) get confused: {len(own)} of {total} held-out examples "
                f"were taken for the other, such as {' and '.join(quote(t.probe.example.text) for t in surest)}. "
                "Join the two, or give each more examples with the words that tell them apart."
            )
            yield Finding("confused", entries[first].place, message, (first, second))


def _is_pattern(taken: Sequence[Trial], tried: Mapping[tuple[str, str], int]) -> bool:
    """In one language: most examples of one entry, or two fifths of those of both."""
    counts = Counter((trial.owner, trial.probe.language) for trial in taken)
    for (name, language), count in counts.items():
        (other,) = taken[0].pair - {name}
        both = count + counts[other, language]
        if count >= 2 and 2 * count > tried[name, language]:
            return True
        if both >= 3 and 5 * both >= 2 * (tried[name, language] + tried[other, language]):
            return True
    return False


def _is_stray(trial: Trial) -> bool:
    understood = trial.result.status in ("matched", "unconfirmed") and len(trial.result.intents) < 2
    return understood and trial.best != trial.owner and trial.confidence >= _SURE


def _stray(trial: Trial, entries: Mapping[str, Entry]) -> Finding:
    example, nearest = trial.probe.example, trial.result.candidates[0].example
    place = next((each.place for each in entries[trial.best].examples if each.text == nearest), "")
    remedy = "Join the two entries" if trial.probe.is_alone else "Move it there"
    message = (
        f"{quote(example.text)} under {trial.owner} reads like {quote(nearest)} under {trial.best} "
        f"({place or entries[trial.best].place}). {remedy}, or add examples like it that show the difference."
    )
    return Finding("stray", example.place or trial.probe.entry.source.place, message, (trial.owner, trial.best))


def _scattered(trials: Sequence[Trial], explained: Collection[str]) -> Iterator[Finding]:
    by_owner: dict[str, list[Trial]] = defaultdict(list)
    for trial in trials:
        by_owner[trial.owner].append(trial)
    for name, own in by_owner.items():
        lost = [trial for trial in own if trial.best != name or trial.confidence < _FOUND_FROM]
        if name not in explained and len(own) >= 3 and 4 * len(lost) >= 3 * len(own):
            message = (
                f"{name} is hard to find: {len(lost)} of {len(own)} held-out examples were not found by its others "
                f"({some((quote(trial.probe.example.text) for trial in lost), _SHOWN)}). "
                "Add examples like each, or split the entry if it means several things."
            )
            yield Finding("scattered", own[0].probe.entry.source.place, message, (name,))
