"""The flags that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

BankPath = Annotated[Path, typer.Option(help="A YAML file, a table, or a folder of them.")]
Encoder = Annotated[str, typer.Option(help="auto, none, a Hugging Face name or a folder.")]
PairModel = Annotated[str, typer.Option(help="3dssm, sscnn, none or a folder from sse-train.")]
Device = Annotated[str, typer.Option(help="auto, cpu, cuda or cuda:N.")]
Threads = Annotated[int, typer.Option(help="The most cores to keep busy. 0 stands for half of them, from two to four.")]
MinConfidence = Annotated[float, typer.Option(help="Below this the robot asks back or declines.")]
