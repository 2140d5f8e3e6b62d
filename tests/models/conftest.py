import pytest
import torch

from sse_matcher.models.folder import build_network
from sse_matcher.models.vectors import Vectors, Vocabulary
from sse_train.recipe import load_recipe


@pytest.fixture
def untrained():
    def build(recipe, *changes):
        torch.manual_seed(0)
        settings = load_recipe(recipe, changes)
        vocabulary = Vocabulary(["a", "b", "c", "##b", "开", "门"], ["a", "b", "c", "开门"])
        vectors = Vectors.quantised(vocabulary, torch.randn(12, settings.vectors.size).numpy(), torch.zeros(12).numpy())
        network = build_network(settings.network, vectors).eval()
        with torch.no_grad():
            # Untrained 3DSSM scores would otherwise all lie within rounding of each other.
            for parameter in network.parameters():
                parameter *= 2 if settings.model == "3dssm" else 1
        return network

    return build
