"""Finds the models in a folder of stanza's layout: LANGUAGE/PROCESSOR/NAME.pt."""

from __future__ import annotations

from pathlib import Path

from sse_matcher.errors import MatcherError

STANZA_CODES = {"en": "en", "zh": "zh-hans"}
_SHARED_MODELS = ("pretrain", "forward_charlm", "backward_charlm")


def language_folders(folder: Path) -> dict[str, Path]:
    """For each of the engine's languages that has a parser here, its folder."""
    return {
        language: folder / name
        for language, code in STANZA_CODES.items()
        for name in (language, code)
        if (folder / name / "depparse").is_dir()
    }


def model_options(folder: Path) -> dict[str, str | bool]:
    """The options of a stanza pipeline that name the models in one language's folder."""
    models = {kind: _only_model(folder / kind) for kind in ("pos", "lemma", "depparse", *_SHARED_MODELS)}
    for kind in ("pos", "depparse"):
        if not models[kind]:
            raise MatcherError(f"{folder / kind}: there is no .pt file. Put stanza's {kind} model there.")
    options: dict[str, str | bool] = {"lemma_use_identity": not models["lemma"]}
    for processor in ("pos", "lemma", "depparse"):
        if models[processor]:
            options[f"{processor}_model_path"] = models[processor]
            options |= {f"{processor}_{kind}_path": models[kind] for kind in _SHARED_MODELS if models[kind]}
    return options


def _only_model(folder: Path) -> str:
    # stanza's trainers leave a checkpoint beside the model.
    paths = sorted(path for path in folder.glob("*.pt") if not path.stem.endswith("_checkpoint"))
    if len(paths) > 1:
        raise MatcherError(f"{folder}: there are {' and '.join(path.name for path in paths)}. Keep the one to use.")
    return str(paths[0]) if paths else ""
