"""The errors that a caller can act on. Each message names the place, the cause and the remedy."""

import contextlib
from collections.abc import Iterator


class MatcherError(Exception):
    """A bad option, model or device."""


class BankError(MatcherError):
    """A bank that cannot be used."""


def install_command(extra: str) -> str:
    return f'In the sse-matcher repository, run: pip install ".[{extra}]"'


@contextlib.contextmanager
def needing(extra: str, feature: str, otherwise: str = "") -> Iterator[None]:
    """Around the imports that a plain install lacks."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = f"{feature} needs {error.name}, which is not installed. {install_command(extra)}"
        raise MatcherError(f"{message}. {otherwise}" if otherwise else message) from error


def cause_of(error: Exception, most: int) -> str:
    """Why a file could not be read, on one line. A library's message is cut to `most` characters."""
    return f"{error} is missing" if isinstance(error, KeyError) else " ".join(str(error).split())[:most]
