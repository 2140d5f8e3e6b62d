"""The size and form of a 3DSSM network."""

from __future__ import annotations

from pydantic import BaseModel, ConfigDict, Field, PositiveInt, model_validator

Triple = tuple[PositiveInt, PositiveInt, PositiveInt]
"""Time, granularity (character, word) and feature."""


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
    tokens: PositiveInt = 30
    """Without `align`, shorter sentences are padded to this length. Longer ones are never cut."""

    def pooled_shape(self) -> tuple[int, ...]:
        """Time, granularity and feature after both convolutions and the pooling."""
        shape: tuple[int, ...] = (self.tokens, 2, self.hidden)
        for window in (self.first, self.second, self.pool):
            shape = tuple((n - k) // s + 1 for n, k, s in zip(shape, window.kernel, window.stride, strict=True))
        return shape

    @model_validator(mode="after")
    def _windows_fit(self) -> DssmConfig:
        if min(self.pooled_shape()) < 1:
            raise ValueError("the kernels are larger than the cube; raise tokens or hidden, or shrink them")
        windows = (self.first, self.second, self.pool)
        if self.align and any(w.kernel[0] % 2 == 0 or (w.kernel[1], *w.stride[:2]) != (1, 1, 1) for w in windows):
            raise ValueError("align keeps every token, so each kernel must be (odd, 1, any) with stride (1, 1, any)")
        return self
