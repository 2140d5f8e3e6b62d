"""A tuned encoder's folder: for each language, a base encoder and low-rank changes to its weights."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sse_matcher.errors import MatcherError
from sse_matcher.files.shipped import shipped
from sse_matcher.text.languages import LANGUAGES

FORMAT_VERSION = 2
"""Format 1 had no base inside the folder."""
KIND = "tuned-encoder"
_CONFIG = "config.json"


class Choice(NamedTuple):
    """One language's encoder."""

    base: str
    """`none`, a Hugging Face name or a folder."""
    changes: Path | None = None


def changes_file(folder: Path, language: str) -> Path:
    return folder / f"{language}.safetensors"


def choose_encoders(option: str, languages: Sequence[str]) -> dict[str, Choice]:
    """What the `encoder` option means for each language. A language that was not tuned gets `auto`'s."""
    tuned = {} if option in ("auto", "none") else _read(Path(option).expanduser())
    if option == "none" or tuned is None:
        return dict.fromkeys(languages, Choice(option))
    return {language: tuned.get(language, Choice(str(shipped("encoders") / language))) for language in languages}


def write_config(folder: Path, bases: Mapping[str, str]) -> None:
    """A base that is named as its language lies in the folder."""
    config = {"format_version": FORMAT_VERSION, "model": KIND, "bases": dict(bases)}
    (folder / _CONFIG).write_text(json.dumps(config, indent=2) + "\n", "utf-8")


def _read(folder: Path) -> dict[str, Choice] | None:
    """None if it is no tuned encoder's folder."""
    if not any(changes_file(folder, language).is_file() for language in LANGUAGES) and not _says_tuned(folder):
        return None
    try:
        config = json.loads((folder / _CONFIG).read_text("utf-8-sig"))
        if config["format_version"] not in range(1, FORMAT_VERSION + 1):
            raise MatcherError(
                f"{folder}: this tuned encoder has format {config['format_version']}, and this release reads "
                f"formats up to {FORMAT_VERSION}. Upgrade sse-matcher."
            )
        bases = {
            code: (folder / base).resolve(strict=True) if base == code else base
            for code, base in config["bases"].items()
        }
        return {language: Choice(str(base), changes_file(folder, language)) for language, base in bases.items()}
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise MatcherError(
            f"{folder / _CONFIG}: the tuned encoder cannot be read ({cause}). "
            "Copy the whole folder that `sse-train adapt` wrote, or run that again."
        ) from error


def _says_tuned(folder: Path) -> bool:
    try:
        return KIND.encode() in (folder / _CONFIG).read_bytes()
    except (OSError, ValueError):
        return False
