"""Lets `torchrun -m sse_train` start the command."""

from sse_train.cli import main

if __name__ == "__main__":
    main()
