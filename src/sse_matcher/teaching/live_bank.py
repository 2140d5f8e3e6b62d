"""A bank that changes while it is in use: read again, taught, or given new values for a list."""

from __future__ import annotations

import contextlib
import dataclasses
import os
import threading
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from filelock import FileLock

from sse_matcher.bank import Bank, load_bank
from sse_matcher.bank.collector import collector_paused
from sse_matcher.bank.lists import Lists
from sse_matcher.bank.messages import logger, quote, suggest
from sse_matcher.bank.model import ListValue
from sse_matcher.bank.taught import Taught, following, read_taught, taught_file, with_taught, write_taught
from sse_matcher.decide.facts import Facts
from sse_matcher.errors import BankError, MatcherError
from sse_matcher.models.loaded import Models
from sse_matcher.pipeline import Engine
from sse_matcher.slots.clashes import clashes
from sse_matcher.teaching.lessons import check_not_urgent, is_same, lesson, written_owner

_LOCK_SECONDS = 60
_MOST_CLASHES = 3


class LiveBank:
    """`engine` may be used at any time from any thread. A change that raises MatcherError has changed nothing.

    Each change returns a sentence that says what was done.
    """

    @collector_paused()
    def __init__(
        self,
        path: str | os.PathLike[str],
        encoder: str = "auto",
        pair_model: str = "3dssm",
        device: str = "auto",
        min_confidence: float = 0.6,
        threads: int = 0,
    ) -> None:
        if not 0 <= min_confidence <= 1:
            raise MatcherError(f"min_confidence is {min_confidence}. Give a number from 0 to 1.")
        self._written = load_bank(path)
        self.path = Path(os.path.expanduser(path))  # noqa: PTH111 - Path.expanduser raises on an unknown user
        self.taught_file = taught_file(self.path)
        self._seen = self._signature()
        self._taught = read_taught(self.taught_file)
        self._lists: Lists = {}
        self._facts = Facts()
        self._models, self._min_confidence = Models(encoder, pair_model, device, threads), min_confidence
        self._changing = threading.Lock()
        self.needs_wake_words = False
        """Whether to refuse a bank that has none."""
        self.needed_groups: Collection[str] = ()
        """A bank that lacks one of these is refused."""
        self.engine = self._build(self._written, self._taught, self._lists)
        self._note_bank()

    def set_min_confidence(self, value: float) -> None:
        self._min_confidence = self.engine.judge.min_confidence = value

    @collector_paused()
    def reload(self) -> str:
        """Lists that were set stay as they were set."""
        with self._changing:
            written, taught = load_bank(self.path), read_taught(self.taught_file)
            if self.needs_wake_words and not written.wake_words:
                raise BankError(f"{self.path}: the bank has no wake_words, and one is required. Add some.")
            lists = {name: values for name, values in self._lists.items() if name in written.lists}
            engine = self._build(written, taught, lists)
            engine.check_groups(self.needed_groups)
            self._adopt(engine)
            self._written, self._taught, self._lists = written, taught, lists
            self._note_bank()
        read = f"Read {self.path}: {len(written.entries)} entries and {len(taught)} taught sentences."
        return " ".join([read, *(f"List {name} keeps the values from set_list, not the bank's." for name in lists)])

    @property
    def is_behind(self) -> bool:
        """Whether the taught sentences' file has changed since it was last looked at."""
        return self._seen != self._signature()

    def catch_up(self) -> str:
        """Takes up what another program has taught."""
        with self._changing:
            self._seen = self._signature()
            taught = read_taught(self.taught_file)
            if taught != self._taught:
                self._adopt(self._build(self._written, taught, self._lists))
                self._taught = taught
        return f"Read {self.taught_file}: {len(taught)} taught sentences."

    def set_list(self, name: str, values: Sequence[ListValue]) -> str:
        """Until the bank is loaded anew; nothing is stored."""
        with self._changing:
            if name not in self._written.lists:
                remedy = suggest(name, self._written.lists, "Add it under lists in the bank; it may be empty.")
                raise BankError(f"the bank has no list {quote(name)}. {remedy}")
            lists = {**self._lists, name: _by_name(values, name)}
            self._adopt(self._build(self._written, self._taught, lists))
            self._lists = lists
            shared = [clash.message(name) for clash in clashes(lists[name], self.engine.cleaner)]
        more = [f"{len(shared) - _MOST_CLASHES} more are shared."] * (len(shared) > _MOST_CLASHES)
        return " ".join([f"List {name} now has {len(values)} values.", *shared[:_MOST_CLASHES], *more])

    def teach(self, text: str, intent: str, *more: str) -> str:
        """With an empty `intent`, the sentences must match nothing. Each replaces what was taught for it before."""
        with self._changing:
            lessons = [lesson(self.engine, each, intent) for each in (text, *more)]
            for new in lessons:
                self._check_unclaimed(new)
            with self._stored() as stored:
                for new in lessons:
                    stored = [*(each for each in stored if not is_same(each.text, new.text)), new]
                self._store(stored)
        meaning = f"means {intent}" if intent else "matches nothing"
        return " ".join(f"{quote(new.example or new.text)} now {meaning}." for new in lessons)

    def forget(self, text: str) -> str:
        with self._changing, self._stored() as stored:
            kept = [each for each in stored if not any(is_same(own, text) for own in (each.text, each.example) if own)]
            if len(kept) == len(stored):
                raise BankError(f"{quote(text)} was not taught. {self.taught_file} lists the sentences that were.")
            self._store(kept)
        return f"{quote(text)} is forgotten."

    def _note_bank(self) -> None:
        """Says what the bank cannot do, and stores by which questions a taught sentence will find its entry again."""
        if warning := self.engine.other_languages.warning:
            logger.warning("%s: %s", self.path, warning)
        if following(self._written, self._taught) != self._taught:
            # Where the file cannot be written, what it holds already must do.
            with contextlib.suppress(BankError), self._stored() as stored:
                write_taught(self.taught_file, following(self._written, stored))

    def _signature(self) -> tuple[int, ...]:
        try:
            found = self.taught_file.stat()
        except OSError:
            return ()
        return found.st_ino, found.st_mtime_ns, found.st_size

    def _check_unclaimed(self, new: Taught) -> None:
        """Under two entries a sentence would only be asked about, and teaching it would seem to do nothing."""
        owners = [(entry.name, each.forms) for entry in self._written.entries for each in entry.examples]
        for name, forms in [*owners, ("", tuple((text,) for text in self._written.ignore))]:
            literal = (form[0] for form in forms if len(form) == 1 and isinstance(form[0], str))
            if name != new.intent and any(is_same(text, new.text) for text in literal):
                raise BankError(f"{quote(new.text)} stands under {name or 'ignore'} in {self.path}. Change it there.")
        check_not_urgent(self.engine, new)
        if owner := written_owner(self.engine, self._written, new):
            raise BankError(
                f"{quote(new.text)} is the example {quote(owner[1])} of {owner[0]} in {self.path}. "
                "Change it there, or teach other words."
            )

    @contextlib.contextmanager
    def _stored(self) -> Iterator[list[Taught]]:
        """What the file holds now, locked: a node and a command line may both be teaching."""
        try:
            with FileLock(self.taught_file.with_name(f".{self.taught_file.name}.lock"), _LOCK_SECONDS):
                yield read_taught(self.taught_file)
        except OSError as error:
            cause = error.strerror or "another program is teaching"
            raise BankError(
                f"{self.taught_file}: cannot be written ({cause}). Keep the bank in a folder that you may write to."
            ) from None

    def _store(self, taught: list[Taught]) -> None:
        taught = following(self._written, taught)
        engine = self._build(self._written, taught, self._lists)
        write_taught(self.taught_file, taught)
        self._adopt(engine)
        self._taught = taught

    def _adopt(self, engine: Engine) -> None:
        self.engine = engine
        engine.judge.min_confidence = self._min_confidence  # It may have been set meanwhile.

    @collector_paused()
    def _build(self, written: Bank, taught: Sequence[Taught], lists: Lists) -> Engine:
        bank = with_taught(dataclasses.replace(written, lists={**written.lists, **lists}), taught, self.taught_file)
        try:
            _check_named_values(bank)
            return Engine(bank, self._models, self._min_confidence, self._facts)
        except BankError as error:
            raise BankError(f"{self.path}: {error}") from None


def _by_name(values: Sequence[ListValue], list_name: str) -> Mapping[str, ListValue]:
    named: dict[str, ListValue] = {}
    for number, value in enumerate(values, start=1):
        if not value.value.strip():
            raise BankError(f"value {number} for list {list_name} is empty. Give it a name, or leave it out.")
        if named.setdefault(value.value, value) is not value:
            raise BankError(f"list {list_name} would have {quote(value.value)} twice. Give each value once.")
    return named


def _check_named_values(bank: Bank) -> None:
    for entry in bank.entries:
        fixed = [pair for example in entry.examples for pair in example.fixed.items()]
        for name, value in [*fixed, *((slot.name, slot.default) for slot in entry.slots.values())]:
            own = entry.slots[name].list_name
            if own and value is not None and value not in bank.lists[own]:
                raise BankError(
                    f"command {entry.name} names {quote(str(value))} as a default or in an example, so list {own} "
                    "needs that value. Keep it in the list, or change the command."
                )
