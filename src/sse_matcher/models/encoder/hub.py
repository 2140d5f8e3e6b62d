"""Finds an encoder's files: a folder, the cache, or one download from Hugging Face."""

from __future__ import annotations

import contextlib
import logging
import textwrap
from pathlib import Path

from sse_matcher.errors import MatcherError
from sse_matcher.models.encoder.modules import LIST, module_files
from sse_matcher.models.encoder.reach import PATIENCE, reach_hub

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

_REVISIONS = {
    ENGLISH: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    MULTILINGUAL: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}
_NEEDED = ("config.json", "tokenizer.json", "model.safetensors")

logger = logging.getLogger("sse_matcher")


def with_revision(name: str) -> str:
    """A name that stands for the same weights in every release, and from every working folder."""
    if Path(name).expanduser().is_dir():
        return str(Path(name).expanduser().resolve())
    repository, revision = _pinned(name)
    return f"{repository}@{revision or encoder_folder(name).name}"


def encoder_folder(name: str, wait: float = PATIENCE) -> Path:
    """`name` is a folder or `owner/model[@revision]`. The network is used only if there is no whole cached copy.

    `wait` is the seconds that the hub has to show that it is there.
    """
    folder = Path(name).expanduser()
    if not name or not folder.is_dir():
        if name.count("/") != 1 or name.startswith((".", "/", "~")):
            raise _no_such(name)
        folder = _cached(name) or _download(name, wait)
    missing = [file for file in _NEEDED if not (folder / file).is_file()]
    if missing:
        raise MatcherError(
            f'encoder "{name}" has no {" or ".join(missing)}. Use a sentence encoder with {", ".join(_NEEDED)}.'
        )
    return folder


def _no_such(name: str) -> MatcherError:
    return MatcherError(
        f'encoder "{name}" is neither a folder nor a Hugging Face name. Use auto, none, owner/model or a folder.'
    )


def _pinned(name: str) -> tuple[str, str | None]:
    repository, _, revision = name.partition("@")
    return repository, revision or _REVISIONS.get(repository)


def _cached(name: str) -> Path | None:
    from huggingface_hub.constants import HF_HUB_CACHE

    repository, revision = _pinned(name)
    # The hub's documented layout. Importing its client takes a fifth of the start.
    snapshot = Path(HF_HUB_CACHE, f"models--{repository.replace('/', '--')}", "snapshots", revision or "main")
    if revision == _REVISIONS.get(repository, "") and all((snapshot / file).is_file() for file in _NEEDED):
        return snapshot
    from huggingface_hub import try_to_load_from_cache

    unknown = []

    def find(file: str) -> Path | None:
        """The cache also remembers which files a model does not have."""
        found = try_to_load_from_cache(repository, file, revision=revision)
        if found is None:
            unknown.append(file)
        return Path(found) if isinstance(found, str) else None

    try:
        config, *_ = map(find, _NEEDED)
    except ValueError as error:
        raise _no_such(name) from error
    with contextlib.suppress(ValueError, LookupError, TypeError, AttributeError):  # Loading it names the damage.
        module_files(find, lambda _: None)
    return None if unknown or config is None else config.parent


def _download(name: str, wait: float) -> Path:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import EntryNotFoundError, LocalEntryNotFoundError

    repository, revision = _pinned(name)

    absent = []

    def fetch(file: str) -> Path | None:
        try:
            return Path(hf_hub_download(repository, file, revision=revision))
        except EntryNotFoundError as error:
            # A mirror's plain 404 comes as the error for a lost connection.
            reply = getattr(error.__cause__, "response", None)
            if isinstance(error, LocalEntryNotFoundError) and getattr(reply, "status_code", None) != 404:
                raise
            absent.append(file)
            return None

    try:
        reach_hub(wait)
        logger.warning("Downloading the encoder %s from huggingface.co. This is done once.", repository)
        if revision != _REVISIONS.get(repository, ""):  # The default ones take the mean, and need no file to say so.
            module_files(fetch, fetch)
        folder, *_ = [Path(hf_hub_download(repository, file, revision=revision)).parent for file in _NEEDED]
        if LIST in absent:  # Nor does the cache remember such a 404 by itself.
            marks = folder.parents[1] / ".no_exist" / folder.name
            marks.mkdir(parents=True, exist_ok=True)
            (marks / LIST).touch()
    except Exception as error:  # The hub's client raises its HTTP library's errors, which differ by version.
        cause = textwrap.shorten(str(error), 160, placeholder=" ...")
        raise MatcherError(
            f'encoder "{name}" is not on this machine, or only in part, and cannot be downloaded ({cause}). '
            "Check the name and run `sse-matcher download` with a network, or use encoder auto."
        ) from error
    return folder
