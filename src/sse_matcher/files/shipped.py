"""Where the files of models/ are."""

from pathlib import Path


def shipped(name: str) -> Path:
    """A file or folder of models/, which a wheel holds inside the package."""
    package = Path(__file__).resolve().parents[1]
    return package / "_shipped" / name if (package / "_shipped").is_dir() else package.parents[1] / "models" / name
