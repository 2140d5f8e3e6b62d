"""`sse-matcher teach`."""

from __future__ import annotations

from typing import Annotated

import typer

from sse_matcher.bank.messages import printable
from sse_matcher.cli.options import BankPath
from sse_matcher.errors import MatcherError


def teach(
    bank: BankPath,
    text: Annotated[list[str], typer.Argument(help="The sentence. It may name a command's slots, as {room}.")],
    intent: Annotated[str, typer.Option(help="The entry that the sentence means.")] = "",
    nothing: Annotated[bool, typer.Option("--nothing", help="The sentence must match nothing.")] = False,
    forget: Annotated[bool, typer.Option("--forget", help="Take back what was taught for the sentence.")] = False,
) -> None:
    """Add a sentence to an entry, or forbid it. It is stored beside the bank, which stays as it is."""
    if bool(intent) + nothing + forget != 1:
        raise MatcherError("teach needs to know what the sentence means. Give one of --intent, --nothing and --forget.")
    from sse_matcher.teaching.live_bank import LiveBank

    # What is stored does not depend on the models.
    live = LiveBank(bank, encoder="none", pair_model="none", device="cpu")
    print(printable(live.forget(" ".join(text)) if forget else live.teach(" ".join(text), intent)))
