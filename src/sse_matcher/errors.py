"""The errors that a caller can act on. Each message names the place, the cause and the remedy."""


class MatcherError(Exception):
    """A bad option, model or device."""


class BankError(MatcherError):
    """A bank that cannot be used."""
