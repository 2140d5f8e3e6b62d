from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
import torch

from sse_matcher import Matcher, MatcherError
from sse_matcher.arrays import units
from sse_matcher.models.encoder.encoder import Encoder
from sse_matcher.models.encoder.tuning import choose_encoders
from sse_matcher.models.runtime import device
from sse_matcher.models.runtime.device import choose_device

has_gpu = torch.cuda.is_available()
needs_gpu = pytest.mark.skipif(not has_gpu, reason="needs a CUDA GPU")
SAID = {
    "en": ["head over to the lounge", "could you bring me the remote", "who won the match"],
    "zh": ["麻烦你到厨房去一趟", "帮我把遥控器拿来", "昨晚的球赛谁赢了"],
}
OPENINGS = {"en": ["", "quick, ", "and next ", "this time "], "zh": ["", "快点，", "接下来", "这一次"]}


@pytest.fixture(scope="module")
def home(examples):
    @cache
    def load(encoder, device):
        return Matcher.from_bank(examples / "home.yaml", encoder, device=device)

    return load


def assert_alike(result, other, tolerance):
    """Which entry is the least far from an off-topic sentence may be a tie."""
    meanings = [[(intent.name, intent.slots) for intent in each.intents] for each in (result, other)]
    assert (result.status, meanings[0]) == (other.status, meanings[1])
    assert result.candidates[0].confidence == pytest.approx(other.candidates[0].confidence, abs=tolerance)


@pytest.mark.parametrize("name", ["gpu", "cuda:x", ""])
def test_an_unknown_device_is_refused(name):
    with pytest.raises(MatcherError, match="Use auto, cpu, cuda"):
        choose_device(name)


def test_a_gpu_that_is_asked_for_and_absent_fails_loudly():
    with pytest.raises(MatcherError, match="does not work"):
        choose_device("cuda:99")


@pytest.mark.skipif(has_gpu, reason="needs a machine whose GPU cannot be used")
def test_auto_warns_and_uses_the_cpu_if_the_gpu_fails_its_warm_up(monkeypatch, caplog):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    device._mention.cache_clear()
    assert [choose_device("auto"), choose_device("auto")] == ["cpu", "cpu"]
    assert caplog.text.count("using the CPU") == 1


@needs_gpu
@pytest.mark.parametrize("language", SAID)
@pytest.mark.parametrize("encoder", ["none", "auto"])
def test_the_gpu_gives_the_cpus_results(home, encoder, language):
    for text in SAID[language]:
        assert_alike(home(encoder, "cuda").match(text), home(encoder, "cpu").match(text), 0.05)


@needs_gpu
@pytest.mark.parametrize("language", SAID)
@pytest.mark.parametrize("count", [3, 12])
def test_a_batch_on_the_gpu_gives_what_each_sentence_does_alone(home, language, count):
    matcher, texts = home("auto", "cuda"), [OPENINGS[language][n // 3] + SAID[language][n % 3] for n in range(count)]
    for together, text in zip(matcher.match_many(texts), texts, strict=True):
        assert_alike(together, matcher.match(text), 0.02)


@needs_gpu
@pytest.mark.parametrize(("language", "word"), [("en", "go there "), ("zh", "去那边，")])
def test_the_gpus_encoder_reads_like_the_cpus_within_and_beyond_its_graphs(language, word):
    choice = choose_encoders("auto", [language])[language]
    on_gpu, on_cpu = (Encoder(choice.base, name, choice.changes) for name in ("cuda", "cpu"))
    # Fewer rows come after more, and must not see what those left in the graph.
    for count, repeats in [(8, 1), (3, 1), (1, 1), (2, 14), (9, 1), (1, 40)]:
        texts = [f"{word * repeats}{number}" for number in range(count)]
        on_gpu.forget()
        for gpu, cpu, vector in zip(on_gpu.read(texts), on_cpu.read(texts), on_gpu.encode(texts), strict=True):
            assert gpu.spans == cpu.spans
            assert gpu.meaning @ vector > 0.999
            assert gpu.meaning @ cpu.meaning > 0.97
            assert (units(gpu.states) * units(cpu.states)).sum(1).mean() > 0.97


@needs_gpu
def test_threads_share_the_gpu_while_another_matcher_loads(home, examples):
    matcher = home("auto", "cuda")
    texts = [*SAID["en"], *SAID["zh"], "please " * 30 + "go and charge", "麻烦你" * 12 + "去充电"] * 10

    def confidence(text):
        return matcher.match(text).candidates[0].confidence

    alone = list(map(confidence, texts))
    with ThreadPoolExecutor(4) as pool:
        loading = pool.submit(Matcher.from_bank, examples / "demo.yaml", device="cuda")
        while not loading.done():
            assert list(pool.map(confidence, texts)) == pytest.approx(alone, abs=1e-4)
    assert loading.result().device == "cuda"
