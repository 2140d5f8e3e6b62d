import random

import pytest
import torch

from sse_matcher.models.encoder.encoder import Encoder
from sse_matcher.models.encoder.torch_encoder import TorchEncoder
from sse_matcher.models.encoder.tuning import choose_encoders
from sse_matcher.text.languages import language_data
from sse_train.distil import run

TEACHER = choose_encoders("auto", ["en"])["en"].base
TEXTS = language_data("en")["background"][:48]


@pytest.fixture
def likeness(tmp_path, monkeypatch):
    """Of a stored student's vectors to its teacher's. The public sentences are not at hand here."""
    monkeypatch.setattr(run, "sentences", lambda *given: random.Random(0).choices(TEXTS, k=given[-1]))

    def distilled(plan):
        (output := tmp_path / str(plan.learning_rate)).mkdir()
        run.distil(tmp_path, tmp_path, "en", TEACHER, plan, output)
        student = Encoder(str(output / "en"), "cpu")
        assert (student.family, student.topics.shape) == (Encoder(TEACHER, "cpu").family, (len(student.topics), 384))
        return float(
            (torch.from_numpy(student.encode(TEXTS)) * TorchEncoder(TEACHER, "cpu").encode(TEXTS)).sum(1).mean()
        )

    return distilled


def test_a_student_starts_near_its_teacher_and_learning_brings_it_nearer(likeness):
    fitted, trained = (likeness(run.Plan(2, 16, 300, rate)) for rate in (0.0, 2e-4))
    assert 0.3 < fitted < trained - 0.02
