"""What the peers need before they start: a virtual environment, the encoder's files, and their thread settings."""

from __future__ import annotations

import hashlib
import shutil
import subprocess
import sys
import venv
from functools import cache
from pathlib import Path

import peers
from huggingface_hub import snapshot_download
from huggingface_hub.utils import disable_progress_bars
from peers import ONNX, Task

from sse_matcher.models.encoder.hub import ENGLISH, MULTILINGUAL, with_revision

_HERE = Path(__file__).resolve().parent
_RUNS, _EXPORT = _HERE.parents[1] / "runs", _HERE / "onnx_export.py"
_KEPT = _RUNS / "peers-kept"


def _requirements(system: str) -> Path:
    return _HERE / "peers-onnx.txt" if system == ONNX else _HERE.parents[1] / "scripts" / "requirements" / "peers.txt"


def peers_python(system: str) -> str:
    """Makes the environment if it is missing, unfinished, or made from other requirements."""
    requirements = _requirements(system)
    folder, wanted = _RUNS / requirements.stem, requirements.read_text("utf-8")
    python, stamp = folder / "bin" / "python", folder / "installed.txt"
    if not (python.exists() and stamp.exists() and stamp.read_text("utf-8") == wanted):
        print(f"Installing the peers in {folder}. This is done once, and takes a few minutes.", file=sys.stderr)
        venv.create(folder, symlinks=True, with_pip=not python.exists())
        command = [str(python), "-I", "-m", "pip", "install", "--disable-pip-version-check", "-r", str(requirements)]
        if subprocess.run(command, stdout=sys.stderr, check=False).returncode:
            sys.exit(f"pip could not install {requirements}. Mend what it reports, or delete {folder}, and run again.")
        stamp.write_text(wanted, "utf-8")
    return str(python)


@cache
def peers_encoder(language: str) -> str:
    """The folder of the weights that ours is made from, with the settings files that only the peers read."""
    repository, _, revision = with_revision(ENGLISH if language == "en" else MULTILINGUAL).partition("@")
    files = ["*config*.json", "modules.json", "special_tokens_map.json", "tokenizer.json", "model.safetensors"]
    disable_progress_bars()  # They would come between the table's rows.
    return str(snapshot_download(repository, revision=revision, allow_patterns=files))


def onnx_encoder(language: str) -> str:
    """The folder of the same encoder in 8 bits, which is exported once."""
    source = peers_encoder(language)
    digest = _digest(Path(source).name, _EXPORT.read_bytes(), _requirements(ONNX).read_bytes())
    folder, draft = _KEPT / f"{language}-int8-{digest}", _KEPT / "draft"
    if not folder.exists():
        command = [peers_python(ONNX), "-I", str(_EXPORT), source, str(draft)]
        print(f"Exporting the encoder to {folder}. This is done once.", file=sys.stderr)
        shutil.rmtree(draft, ignore_errors=True)
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode:
            sys.exit(f"{done.stderr}\n{_EXPORT} failed. Mend what it reports, or leave {ONNX} out of --peers.")
        draft.rename(folder)
    return str(folder)


def kept_folder(system: str, task: Task, device: str) -> Path:
    """Where a peer's embeddings or trained model stay between runs. Any change of its task or code gives another."""
    code = Path(peers.__file__).read_bytes(), _requirements(system).read_bytes()
    return _KEPT / f"{task.language}-{system}-{_digest(task, device, *code)}"


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def peers_variables(threads: int) -> dict[str, str]:
    """The network gets every thread. The pools of NumPy and the tokenizer would spin on the cores that it needs."""
    return {
        "OMP_NUM_THREADS": str(threads),
        "OPENBLAS_NUM_THREADS": "1",
        "TOKENIZERS_PARALLELISM": "false",
        "HF_HUB_OFFLINE": "1",
    }
