"""Runs every check on a bank."""

from __future__ import annotations

import logging
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from logging.handlers import BufferingHandler
from pathlib import Path
from sys import maxsize
from typing import Any, NamedTuple

from sse_matcher.bank import Bank
from sse_matcher.bank.load import read_bank
from sse_matcher.bank.messages import logger
from sse_matcher.bank.taught import read_taught, taught_file, with_taught
from sse_matcher.decide.other_languages import OtherLanguages
from sse_matcher.errors import BankError
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.text.clean import Cleaner
from sse_matcher.tools.check.duplicates import duplicates, shared_ways
from sse_matcher.tools.check.findings import Finding, Kind
from sse_matcher.tools.check.languages import missing_languages
from sse_matcher.tools.check.places import Places
from sse_matcher.tools.check.weak import weak_entries

_PLACED = re.compile(r"(.+?:\d+): (.*)", re.DOTALL)


class ModelOptions(NamedTuple):
    encoder: str = "auto"
    pair_model: str = "3dssm"
    device: str = "auto"
    threads: int = 0


@dataclass(frozen=True)
class Review:
    findings: list[Finding]
    entries: int = 0
    examples: int = 0
    tried: int = 0
    """How many examples were held out and said to the rest of the bank."""

    @property
    def errors(self) -> int:
        return sum(finding.severity == "error" for finding in self.findings)

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        sizes = {"entries": self.entries, "examples": self.examples, "tried": self.tried}
        counts = {"errors": self.errors, "warnings": len(self.findings) - self.errors}
        return {**counts, **sizes, "findings": [finding.to_dict() for finding in self.findings]}


def review(path: Path, options: ModelOptions, max_trials: int) -> Review:
    """What is wrong with the bank is a finding. A bad model or device raises MatcherError."""
    with _logged() as logged:
        try:
            written, repeated, left_out = read_bank(path)
            taught = taught_file(Path(os.path.expanduser(path)))  # noqa: PTH111 - Path.expanduser raises on an unknown user
            bank = with_taught(written, read_taught(taught), taught)
        except BankError as error:
            return Review([_finding("error", str(error), path)])
        cleaner = Cleaner(bank.wake_words, bank.synonyms)
        entries = [PreparedEntry(entry, cleaner) for entry in bank.entries]
        if wordless := [_wordless(entry) for entry in entries if not entry.wordings]:
            return Review(wordless)
        places = Places(path)
        languages = list(missing_languages(entries, bank.lists, places))
        if warning := OtherLanguages(entries).warning:
            languages.append(Finding("language", str(path), warning))
        shared = list(shared_ways(bank.lists, cleaner, places))
        remarks = dict.fromkeys([*left_out, *(record.getMessage() for record in logged)])
    twice = [*duplicates(repeated, entries, bank.ignore, cleaner), *shared]
    findings = [*(_finding("reading", each, path) for each in remarks), *twice, *weak_entries(entries), *languages]
    tried, held_out = _held_out(bank, entries, cleaner, options, max_trials) if max_trials else (0, [])
    findings = sorted([*findings, *held_out], key=lambda each: (each.position[0], each.position[1] or 0))
    return Review(findings, len(entries), sum(len(entry.examples) for entry in bank.entries), tried)


def _held_out(
    bank: Bank, entries: Sequence[PreparedEntry], cleaner: Cleaner, options: ModelOptions, most: int
) -> tuple[int, list[Finding]]:
    # These load the runtimes, which a bad bank need not wait for.
    from sse_matcher.models.loaded import Models
    from sse_matcher.search.samples import StandIns
    from sse_matcher.tools.check.confusions import judge
    from sse_matcher.tools.check.trials import choose_probes, run_trials
    from sse_matcher.tools.evaluate.progress import tracked

    probes = choose_probes(entries, StandIns(bank.lists, entries, cleaner), most)
    trials = list(tracked(run_trials(bank, probes, Models(*options)), "Trying the examples", len(probes)))
    return len(trials), judge(trials, bank.entries)


def _wordless(entry: PreparedEntry) -> Finding:
    message = (
        f"{entry.name} has only punctuation, fillers or wake words in its examples, "
        "and these are dropped from what is heard. Add an example with other words."
    )
    return Finding("error", entry.source.place, message, (entry.name,))


def _finding(kind: Kind, message: str, path: Path) -> Finding:
    """Of a message from the bank's readers, which starts with its place."""
    found = _PLACED.fullmatch(message)
    if found and ": " not in found[1].removeprefix(str(path)):
        return Finding(kind, found[1], found[2])
    file, _, rest = message.partition(": ")
    return Finding(kind, file, rest) if rest and path.name in file else Finding(kind, str(path), message)


@contextmanager
def _logged() -> Iterator[list[logging.LogRecord]]:
    """The readers' warnings are findings here, and are not printed twice."""
    keeper = BufferingHandler(maxsize)
    handlers, logger.handlers = logger.handlers, [keeper]
    try:
        yield keeper.buffer
    finally:
        logger.handlers = handlers
