"""Progress on standard error."""

from rich.console import Console
from rich.progress import Progress


def progress_bar(show: bool = True) -> Progress:
    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not (show and console.is_terminal))
