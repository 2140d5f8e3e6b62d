"""An encoder for sentence-transformers that needs no download. Its speed depends on its shape, not on its weights."""

from __future__ import annotations

from pathlib import Path

from sse_matcher.models.encoder.pretrained import Pretrained
from sse_matcher.models.encoder.tuning import choose_encoders

DESCRIPTION = (
    "The peer is sentence-transformers with a stand-in encoder: a randomly initialised BERT with the layers of "
    "all-MiniLM-L6-v2 (en) or paraphrase-multilingual-MiniLM-L12-v2 (zh), and our tokenizer and its number of pieces."
)
_LAYERS = {"en": 6, "zh": 12}
_WIDTHS = {"hidden_size": 384, "intermediate_size": 1536, "num_attention_heads": 12}


def write_stand_in(language: str, folder: Path) -> str:
    from transformers import BertConfig, BertModel, PreTrainedTokenizerFast
    from transformers.utils.logging import disable_progress_bar

    disable_progress_bar()
    tokenizer = Pretrained(choose_encoders("auto", [language])[language].base).tokenizer()
    config = BertConfig.from_dict(
        {"vocab_size": tokenizer.get_vocab_size(), "num_hidden_layers": _LAYERS[language], **_WIDTHS}
    )
    BertModel(config).save_pretrained(folder)
    # Padding is masked, so any piece will do for it.
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token=tokenizer.id_to_token(0)).save_pretrained(folder)
    return str(folder)
