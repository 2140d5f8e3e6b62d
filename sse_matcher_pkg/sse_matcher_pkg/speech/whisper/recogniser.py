"""From the sound of one utterance to its words, with Whisper."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch
import transformers

from sse_matcher import MatcherError, choose_device
from sse_matcher_pkg.options import OptionError
from sse_matcher_pkg.speech.whisper.sources import RATE

_MAX_TOKENS = 200
_MAX_NO_SPEECH = 0.6


class Recogniser:
    """A Whisper model from the hub or from a folder."""

    def __init__(self, model: str, language: str, device: str) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            self._device = choose_device(device)
        except MatcherError as error:
            raise OptionError(str(error)) from None
        self._processor, network = _load(model)
        self._network = network.to(self._device, torch.float32)
        self._settings = self._network.generation_config
        self._task = self._task_for(model, language)

    @torch.inference_mode()
    def transcribe(self, sound: np.ndarray) -> str:
        """The words; empty if the sound is not speech."""
        features = self._processor(sound, sampling_rate=RATE, return_tensors="pt").input_features
        encoded = self._network.get_encoder()(features.to(self._device))
        # Whisper makes up words for a noise, but its first step tells how likely it is that nobody spoke.
        start = torch.tensor([[self._settings.decoder_start_token_id]], device=self._device)
        first = self._network(encoder_outputs=encoded, decoder_input_ids=start).logits[0, 0].softmax(0)
        if first[self._settings.no_timestamps_token_id - 1] > _MAX_NO_SPEECH:
            return ""
        tokens = self._network.generate(encoder_outputs=encoded, max_new_tokens=_MAX_TOKENS, **self._task)
        return str(self._processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip()

    def _task_for(self, model: str, language: str) -> dict[str, str]:
        multilingual = getattr(self._settings, "is_multilingual", False)
        known = sorted(token.strip("<|>") for token in self._settings.lang_to_id) if multilingual else ["en"]
        if language not in (*known, "auto"):
            raise OptionError(
                f"language:={language}: {model} does not know it. Give auto or one of: {', '.join(known)}."
            )
        if not multilingual:
            return {}
        return {"task": "transcribe"} if language == "auto" else {"task": "transcribe", "language": language}


def _load(model: str) -> tuple[Any, Any]:
    # The cache comes first, so that a robot with no network does not wait for time-outs.
    for offline in (True, False):
        try:
            kind = transformers.AutoConfig.from_pretrained(model, local_files_only=offline, trust_remote_code=False)
            if kind.model_type != "whisper":
                raise ValueError(f"it is a {kind.model_type} model")
            return (
                transformers.WhisperProcessor.from_pretrained(model, local_files_only=offline),
                transformers.WhisperForConditionalGeneration.from_pretrained(model, local_files_only=offline),
            )
        except Exception as error:  # A missing or damaged file fails in many ways.
            cause = str(error).strip().partition("\n")[0].rstrip(".")
    raise OptionError(
        f"model:={model}: it cannot be loaded ({cause}). Give a Whisper model's folder, or its name on huggingface.co, "
        "such as openai/whisper-base; the first use of a name needs the network."
    )
