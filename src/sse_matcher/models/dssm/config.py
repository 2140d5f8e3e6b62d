"""The size and form of a 3DSSM network."""

from __future__ import annotations

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveInt, model_validator

Triple = tuple[PositiveInt, PositiveInt, PositiveInt]
"""Time, granularity (character, word) and feature."""

# Fixed parts of the aligned form.
SAME_TOKEN, USUAL_COSINE = 0.999, 0.75
TINY, FAR = 1e-6, 1e4


class Window(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    kernel: Triple
    stride: Triple = (1, 1, 1)


class Convolution(Window):
    filters: PositiveInt


class DssmConfig(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    hidden: PositiveInt
    depth: PositiveInt
    dropout: float = Field(ge=0, lt=1)
    first: Convolution
    second: Convolution
    pool: Window
    attention: PositiveInt = 64
    align: bool = False
    """Join each token with the other sentence's most alike, and not with the one at the same position."""
    exact: bool = False
    """With `align`: read amounts as their values, and mark the tokens that the other sentence has too."""
    topic: float = Field(default=0, ge=0)
    """With `align`: how much the cosine of the sentences' mean vectors adds to the trained network's logit."""
    encoder: str = ""
    """With `align`: a pretrained encoder, whose token vectors are a third granularity of the cube."""
    tokens: PositiveInt = 30
    """Without `align`, shorter sentences are padded to this length. Longer ones are never cut."""
    without: Literal["cube", "first", "second"] | None = None
    """The paper's ablations: it calls them -Cube, -En3D and -Ma3D."""

    def pooled_shape(self, vector_size: int) -> tuple[int, ...]:
        """Time, granularity and feature after the convolutions and the pooling."""
        features = vector_size if self.without == "cube" else self.hidden
        shape: tuple[int, ...] = (self.tokens, 3 if self.encoder else 2, features)
        for name, window in (("first", self.first), ("second", self.second), ("pool", self.pool)):
            if name != self.without:
                shape = tuple((n - k) // s + 1 for n, k, s in zip(shape, window.kernel, window.stride, strict=True))
        if min(shape) < 1:
            raise ValueError("the kernels are larger than the cube; raise tokens or hidden, or shrink them")
        return shape

    @model_validator(mode="after")
    def _suits_alignment(self) -> DssmConfig:
        if not self.align:
            if self.exact or self.topic or self.encoder:
                raise ValueError("exact, topic and encoder belong to the aligned form; set align, or remove them")
            return self
        features = self.hidden
        for window in (self.first, self.second, self.pool):
            time, granularity, size = window.kernel
            if time % 2 == 0 or granularity > 1 or window.stride != (1, 1, size) or features % size:
                raise ValueError(
                    "with align, each kernel must be (odd, 1, n), stride (1, 1, n), n dividing the features"
                )
            features //= size
        if self.without or self.pool.kernel[0] > 1:
            raise ValueError("align takes neither an ablation (without) nor pooling over time")
        return self
