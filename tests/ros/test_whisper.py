"""From synthetic speech to intents, through the Whisper node and the matcher."""

import ctypes.util
import json
from pathlib import Path

import numpy as np
import pytest
from sse_matcher_pkg.options import OptionError, installed
from sse_matcher_pkg.speech.whisper.cutter import Cutter
from sse_matcher_pkg.speech.whisper.sources import RATE, SoundFile

soundfile = pytest.importorskip("soundfile", reason="the extra `speech` is not installed")
soxr = pytest.importorskip("soxr", reason="the extra `speech` is not installed")

NODE = installed("../../lib/sse_matcher_pkg/whisper_node")
MODEL = "openai/whisper-tiny"
VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"


@pytest.fixture(scope="module")
def speak():
    piper = pytest.importorskip("piper", reason="piper-tts, of the extra `test`, is not installed")
    import onnxruntime
    from huggingface_hub import hf_hub_download, snapshot_download

    try:
        model, config = (hf_hub_download("rhasspy/piper-voices", VOICE + end) for end in ("", ".json"))
        snapshot_download(MODEL, allow_patterns=["*.json", "*.txt", "*.safetensors"])
    except Exception as error:
        pytest.skip(f"the speech models cannot be downloaded: {type(error).__name__}")
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    voice = piper.PiperVoice(
        session=onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"]),
        config=piper.PiperConfig.from_dict(json.loads(Path(config).read_text("utf-8"))),
    )

    def speak(text, rate):
        chunks = voice.synthesize(text, piper.SynthesisConfig(noise_scale=0, noise_w_scale=0))
        sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
        return 0.8 * soxr.resample(sound, voice.config.sample_rate, rate)

    return speak


def tone(seconds, rate=RATE):
    return 0.3 * np.sin(2 * np.pi * 440 * np.arange(round(seconds * rate)) / rate)


def silence(seconds, rate=RATE):
    return np.zeros(round(seconds * rate))


def cut(sound, warn=print):
    cutter = Cutter(RATE, 0.003, warn)
    return [piece for block in np.array_split(sound, 37) for piece in cutter.feed(block)] + list(cutter.finish())


def whisper(rig, env=(), **parameters):
    flags = [word for name, value in parameters.items() for word in ("-p", f"{name}:={value}")]
    return rig.run(NODE, "--ros-args", "-r", f"__ns:=/{rig.namespace}", "-p", "device:=cpu", *flags, env=dict(env))


def test_recordings_become_intents_even_if_the_matcher_starts_later(rig, speak, tmp_path):
    first, quiet, last = (tmp_path / f"{name}.wav" for name in ("first", "quiet", "last"))
    sound = np.concatenate([speak("Go to the kitchen.", 44100), silence(1.5, 44100), tone(0.5, 44100)])
    soundfile.write(first, np.stack([sound, sound / 2], axis=1), 44100, "PCM_24")
    soundfile.write(quiet, silence(2), RATE)
    soundfile.write(last, speak("Stop!", RATE), RATE)
    node = whisper(rig, model=MODEL, files=f"[{first}, {quiet}, {last}]")
    node.wait_for_log("Waiting for a subscriber")
    robot = rig.robot(rig.node(autostart="false"))
    assert robot.transition("configure")
    assert robot.transition("activate")
    assert node.exit_status() == 0, node.log
    go, stop = (robot.next("match_result") for _ in range(2))
    assert [(intent.name, intent.slot_values[0].value) for intent in go.intents] == [("go_to", "kitchen")]
    assert [intent.name for intent in stop.intents] == ["stop"]
    assert f"Found no utterance in {quiet}" in node.log


@pytest.mark.skipif(
    not all(map(ctypes.util.find_library, ("portaudio", "asound"))), reason="PortAudio or ALSA is not installed"
)
def test_speech_into_a_virtual_microphone_becomes_an_intent(rig, robot, speak, tmp_path):
    recording, config = tmp_path / "recording.raw", tmp_path / "alsa.conf"
    sound = np.concatenate([silence(1, 44100), speak("Go to the bedroom.", 44100), silence(2, 44100)])
    sound.astype(np.float32).tofile(recording)
    # With this as its whole configuration, ALSA has a device that records from a file, and no real ones.
    config.write_text(
        f'pcm.virtual {{ type file; file "/dev/null"; infile "{recording}"; slave.pcm {{ type null }} }}\n'
        "pcm.unusable { type plug }\n"  # PortAudio 19.6 aborts if every device in its list works.
    )
    node = whisper(rig, {"ALSA_CONFIG_PATH": str(config)}, model=MODEL, microphone="virtual")
    node.wait_for_log("Heard")
    (intent,) = robot.next("match_result").intents
    assert (intent.name, intent.slot_values[0].value) == ("go_to", "bedroom")
    node.press_ctrl_c()
    assert node.exit_status() == 0, node.log


def test_a_file_that_is_not_sound_is_named_before_the_model_is_loaded(rig, tmp_path):
    path = tmp_path / "notes.wav"
    path.write_text("go to the kitchen")
    node = whisper(rig, files=path)
    assert node.exit_status() == 2
    assert f"{path}: this cannot be read as sound" in node.log
    assert "Loading" not in node.log


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(OptionError, match=r"gone\.wav: there is no such file"):
        SoundFile(tmp_path / "gone.wav", 0.003, print)


@pytest.mark.parametrize(
    ("rate", "subtype", "channels"),
    [(8000, "PCM_U8", 1), (8000, "ULAW", 1), (22050, "PCM_16", 2), (48000, "FLOAT", 2), (96000, "PCM_32", 6)],
)
def test_every_usual_wav_file_keeps_its_pitch_and_loudness(tmp_path, rate, subtype, channels):
    path = tmp_path / "tone.wav"
    soundfile.write(path, np.tile(np.append(tone(1, rate), silence(0.5, rate))[:, None], channels), rate, subtype)
    (sound,) = SoundFile(path, 0.003, print).utterances()
    assert np.abs(np.fft.rfft(sound[:RATE])).argmax() == 440
    assert sound[:RATE].std() == pytest.approx(tone(1).std(), rel=0.05)


@pytest.mark.parametrize("noise", [0, 0.02])
def test_only_a_long_pause_ends_an_utterance(noise):
    sound = np.concatenate([silence(5), tone(0.5), silence(0.5), tone(0.5), silence(1.5), tone(0.5), silence(2)])
    pieces = cut(sound + np.random.default_rng(0).normal(0, noise, len(sound)))
    assert [len(piece) / RATE for piece in pieces] == pytest.approx([2.6, 1.6], abs=0.1)


def test_silence_a_fan_and_a_click_are_not_utterances():
    assert cut(silence(5) + 0.1) == []
    assert cut(np.random.default_rng(0).normal(0, 0.1, 10 * RATE)) == []
    assert cut(np.concatenate([silence(1), tone(0.02), silence(1)])) == []


def test_speech_that_is_too_long_for_whisper_is_skipped_whole():
    warnings = []
    endless = np.tile(np.append(tone(0.5), silence(0.3)), 50)
    pieces = cut(np.concatenate([endless, silence(2), tone(0.5), silence(1)]), warnings.append)
    assert (len(pieces), len(warnings)) == (1, 1)
    assert len(pieces[0]) < 2 * RATE
