# The shipped model. Its data comes from `sse-train generate`; README.md beside this file has the commands.
model: 3dssm
vectors:
  size: 128
  encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
network:
  align: true
  exact: true
  topic: 4
  hidden: 64
  depth: 2
  dropout: 0.1
  first: {filters: 16, kernel: [1, 1, 8], stride: [1, 1, 8]}
  second: {filters: 32, kernel: [3, 1, 4], stride: [1, 1, 4]}
  pool: {kernel: [1, 1, 2], stride: [1, 1, 2]}
training:
  epochs: 2
  batch: 128
  optimiser: adamw
  learning_rate: 0.003
  decay: true
