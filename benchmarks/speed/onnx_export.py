"""Makes sentence-transformers' int8 ONNX form of an encoder, with its own functions. It runs in that peer's Python."""

from __future__ import annotations

import sys
from dataclasses import replace
from pathlib import Path

from onnxruntime.quantization import QuantType
from optimum.onnxruntime import AutoQuantizationConfig
from sentence_transformers import SentenceTransformer, export_dynamic_quantized_onnx_model


def export(encoder: str, folder: str) -> None:
    model = SentenceTransformer(encoder, device="cpu", backend="onnx", model_kwargs={"export": True})
    model.save_pretrained(folder)
    # With AVX2, signed weights are a tenth faster than the preset's unsigned ones. With 7 bits they cannot overflow.
    config = replace(AutoQuantizationConfig.avx2(is_static=False, reduce_range=True), weights_dtype=QuantType.QInt8)
    export_dynamic_quantized_onnx_model(model, config, folder, file_suffix="int8")
    Path(folder, "onnx", "model_int8.onnx").replace(Path(folder, "onnx", "model.onnx"))


if __name__ == "__main__":
    export(*sys.argv[1:])
