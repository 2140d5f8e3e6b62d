"""The errors that a caller can act on. Each message names the place, the cause and the remedy."""


class MatcherError(Exception):
    """A bad option, model or device."""


class BankError(MatcherError):
    """A bank that cannot be used."""


def cause_of(error: Exception, most: int) -> str:
    """Why a file could not be read, on one line. A library's message is cut to `most` characters."""
    return f"{error} is missing" if isinstance(error, KeyError) else " ".join(str(error).split())[:most]
