"""Where the networks run: ONNX Runtime, CUDA and threads."""
