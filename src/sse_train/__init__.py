"""Offline training and evaluation of sse-matcher's models. Its interface is the `sse-train` command."""

__all__: list[str] = []
