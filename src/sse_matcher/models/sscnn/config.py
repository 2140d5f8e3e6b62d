"""The size and form of an SSCNN network."""

from __future__ import annotations

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveInt, model_validator

Matrix = Literal["tfidf", "plain", "none"]
"""With TF-IDF weights, without them, or left out."""


class SscnnConfig(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    across: bool = False
    """The matrices hold one sentence's words against the other's, and not against its own."""
    semantic: Matrix = "tfidf"
    syntactic: Matrix = "plain"
    parser: str = "shipped"
    """shipped, stanza or a folder."""
    tokens: PositiveInt = 60
    """Without `across`, each word up to this place has filters of its own. Later words share the last."""
    filters: PositiveInt = 8
    """With `across`, how many of each kind."""
    encoder: str = ""
    """With `across`: a pretrained encoder, whose token vectors give one more plane of the semantic matrix."""
    hidden: PositiveInt = 32
    dropout: float = Field(default=0.1, ge=0, lt=1)

    @model_validator(mode="after")
    def _has_a_matrix(self) -> SscnnConfig:
        if self.semantic == self.syntactic == "none":
            raise ValueError("semantic and syntactic are both none; keep at least one matrix")
        return self

    @model_validator(mode="after")
    def _suits_an_encoder(self) -> SscnnConfig:
        if self.encoder and not self.across:
            raise ValueError("encoder belongs to the form across; set across, or remove it")
        return self
