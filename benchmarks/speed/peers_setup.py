"""What the peers need before they start: a virtual environment, the encoder's files, and their thread settings."""

from __future__ import annotations

import subprocess
import sys
import venv
from functools import cache
from pathlib import Path

from huggingface_hub import snapshot_download
from huggingface_hub.utils import disable_progress_bars

from sse_matcher.models.encoder.hub import ENGLISH, MULTILINGUAL, with_revision

_ROOT = Path(__file__).resolve().parents[2]
_VENV, _REQUIREMENTS = _ROOT / "runs" / "peers", _ROOT / "scripts" / "requirements" / "peers.txt"


def peers_python() -> str:
    """Makes the environment if it is missing, unfinished, or made from other requirements."""
    python, stamp, wanted = _VENV / "bin" / "python", _VENV / "installed.txt", _REQUIREMENTS.read_text("utf-8")
    if not (python.exists() and stamp.exists() and stamp.read_text("utf-8") == wanted):
        print(f"Installing the peers in {_VENV}. This is done once, and takes a few minutes.", file=sys.stderr)
        venv.create(_VENV, symlinks=True, with_pip=not python.exists())
        command = [str(python), "-I", "-m", "pip", "install", "--disable-pip-version-check", "-r", str(_REQUIREMENTS)]
        if subprocess.run(command, stdout=sys.stderr, check=False).returncode:
            sys.exit(f"pip could not install {_REQUIREMENTS}. Mend what it reports, or delete {_VENV}, and run again.")
        stamp.write_text(wanted, "utf-8")
    return str(python)


@cache
def peers_encoder(language: str) -> str:
    """The folder of the weights that ours uses, with the settings files that only the peers read."""
    repository, _, revision = with_revision(ENGLISH if language == "en" else MULTILINGUAL).partition("@")
    files = ["*config*.json", "modules.json", "special_tokens_map.json", "tokenizer.json", "model.safetensors"]
    disable_progress_bars()  # They would come between the table's rows.
    return str(snapshot_download(repository, revision=revision, allow_patterns=files))


def peers_variables(threads: int) -> dict[str, str]:
    """Torch gets every thread. The pools of NumPy and the tokenizer would spin on the cores that it needs next."""
    return {
        "OMP_NUM_THREADS": str(threads),
        "OPENBLAS_NUM_THREADS": "1",
        "TOKENIZERS_PARALLELISM": "false",
        "HF_HUB_OFFLINE": "1",
        "PYTHONPATH": "",
    }
