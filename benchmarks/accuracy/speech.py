"""Scores the Matcher on English cases as written, and as Whisper transcribes them when a Piper voice speaks them."""

from __future__ import annotations

import argparse
import json
import logging
import random
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from rapidfuzz.distance import Levenshtein
from transformers.models.whisper.english_normalizer import EnglishTextNormalizer

from sse_matcher import Matcher
from sse_train.cases import Case, outcome, suites
from sse_train.shared_encoders import shared_encoders

VOICE = "en_US-ljspeech-medium"
RECOGNISER = "openai/whisper-base"
_VOICE_FILE = f"en/en_US/ljspeech/medium/{VOICE}.onnx"
_RATE = 16_000


def sample(split: str, count: int) -> list[tuple[Path, Case]]:
    """English cases with their banks. Those that already imitate a recogniser's output are left out."""
    found = [
        (suite.bank, case)
        for suite in suites(Path(__file__).resolve().parents[2], split)
        for case in suite.cases
        if case.get("lang", "en" if case["text"].isascii() else "zh") == "en" and case["kind"] not in ("asr", "noise")
    ]
    random.Random(0).shuffle(found)
    return found[:count]


def _speaker() -> Callable[[str], np.ndarray]:
    try:
        import onnxruntime
        from piper import PiperConfig, PiperVoice, SynthesisConfig
    except ImportError as error:
        sys.exit(f"Some transcripts are not cached ({error}). To make them: pip install piper-tts onnxruntime")
    model, config = (Path(hf_hub_download("rhasspy/piper-voices", _VOICE_FILE + end)) for end in ("", ".json"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()  # PiperVoice.load would ignore OMP_NUM_THREADS.
    voice = PiperVoice(
        session=onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"]),
        config=PiperConfig.from_dict(json.loads(config.read_text("utf-8"))),
    )
    repeatable = SynthesisConfig(noise_scale=0, noise_w_scale=0)

    def speak(text: str) -> np.ndarray:
        audio = np.concatenate([chunk.audio_float_array for chunk in voice.synthesize(text, repeatable)])
        length = round(len(audio) * _RATE / voice.config.sample_rate)
        return np.fft.irfft(np.fft.rfft(audio), length) * length / len(audio)

    return speak


def _listener() -> Callable[[np.ndarray], str]:
    from transformers import WhisperForConditionalGeneration, WhisperProcessor
    from transformers.utils.logging import set_verbosity_error

    set_verbosity_error()
    processor = WhisperProcessor.from_pretrained(RECOGNISER)
    model = WhisperForConditionalGeneration.from_pretrained(RECOGNISER)

    def listen(audio: np.ndarray) -> str:
        features = processor(audio, sampling_rate=_RATE, return_tensors="pt").input_features
        tokens = model.generate(features, language="en", task="transcribe", max_new_tokens=96)
        return processor.batch_decode(tokens, skip_special_tokens=True)[0].strip()

    return listen


def transcripts(texts: list[str], cache: Path) -> dict[str, str]:
    """What is heard for each text. The speech models are loaded only if the cache lacks one."""
    path = cache / f"{VOICE}--{RECOGNISER.replace('/', '--')}.json"
    heard: dict[str, str] = json.loads(path.read_text("utf-8")) if path.is_file() else {}
    if missing := sorted(set(texts) - set(heard)):
        speak, listen, draft = _speaker(), _listener(), path.with_suffix(".part")
        cache.mkdir(parents=True, exist_ok=True)
        for text in missing:
            heard[text] = listen(speak(text))
            draft.write_text(json.dumps(heard, ensure_ascii=False, indent=1), "utf-8")
            draft.replace(path)
    return heard


def word_error_rate(written: list[str], heard: list[str]) -> float:
    """In percent, after Whisper's normaliser, so that case, punctuation and "5" for "five" are no errors."""
    normalise = EnglishTextNormalizer({})
    wanted, got = ([normalise(text).split() for text in texts] for texts in (written, heard))
    return 100 * sum(map(Levenshtein.distance, wanted, got)) / sum(map(len, wanted))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", default="test", choices=["dev", "test"], help="use dev while tuning")
    parser.add_argument("--count", type=int, default=100, help="the size of the seeded sample")
    parser.add_argument("--cache", type=Path, default=Path("runs/speech"), help="a folder for the transcripts")
    parser.add_argument("--encoder", default="auto")
    parser.add_argument("--pair-model", default="3dssm")
    options = parser.parse_args()
    if options.count < 1:
        parser.error("--count must be at least 1")
    logging.getLogger("sse_matcher").setLevel(logging.ERROR)
    cases = sample(options.split, options.count)
    written = [case["text"] for _, case in cases]
    heard = transcripts(written, options.cache)
    with shared_encoders():
        matchers = {bank: Matcher.from_bank(bank, options.encoder, options.pair_model) for bank in dict(cases)}
    print("| text | right % | wrong actions | word error rate % |\n" + "|---" * 4 + "|")
    for name, texts in {"written": written, "transcribed": [heard[text] for text in written]}.items():
        counts = Counter(
            outcome(case, matchers[bank].match(text)) for (bank, case), text in zip(cases, texts, strict=True)
        )
        right, errors = 100 * counts["right"] / len(cases), word_error_rate(written, texts)
        print(f"| {name} ({len(cases)}) | {right:.1f} | {counts['wrong action']} | {errors:.1f} |", flush=True)


if __name__ == "__main__":
    main()
