from concurrent.futures import ThreadPoolExecutor

import pytest
import torch

from sse_matcher import Matcher, MatcherError
from sse_matcher.models.runtime import device
from sse_matcher.models.runtime.device import choose_device

has_gpu = torch.cuda.is_available()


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


@pytest.mark.skipif(not has_gpu, reason="needs a CUDA GPU")
@pytest.mark.parametrize("encoder", ["none", "auto"])
def test_the_gpu_gives_the_cpus_results(examples, encoder):
    matchers = [Matcher.from_bank(examples / "home.yaml", encoder, device=device) for device in ("cpu", "cuda")]
    for text in ("head over to the lounge", "帮我把遥控器拿来", "who won the match"):
        cpu, gpu = (matcher.match(text) for matcher in matchers)
        assert (gpu.status, gpu.candidates[0].name) == (cpu.status, cpu.candidates[0].name)
        assert gpu.candidates[0].confidence == pytest.approx(cpu.candidates[0].confidence, abs=0.05)


@pytest.mark.skipif(not has_gpu, reason="needs a CUDA GPU")
def test_threads_share_the_gpu_while_another_matcher_loads(examples):
    matcher = Matcher.from_bank(examples / "warehouse.yaml", device="cuda")
    texts = ["take the crate to aisle nine", "how much battery is left", "please " * 30 + "go and charge"] * 40

    def confidence(text):
        return matcher.match(text).candidates[0].confidence

    alone = list(map(confidence, texts))
    with ThreadPoolExecutor(4) as pool:
        loading = pool.submit(Matcher.from_bank, examples / "demo.yaml", device="cuda")
        while not loading.done():
            assert list(pool.map(confidence, texts)) == pytest.approx(alone, abs=1e-4)
    assert loading.result().device == "cuda"
