# For LCQMC: the aligned form, with a frozen encoder's token vectors in the cube. No weights are shipped.
model: 3dssm
terms: if trained on LCQMC, non-commercial research only.
vectors: {size: 128, epochs: 2}
network:
  align: true
  encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  hidden: 64
  depth: 1
  dropout: 0.1
  first: {filters: 16, kernel: [1, 1, 8], stride: [1, 1, 8]}
  second: {filters: 32, kernel: [3, 1, 4], stride: [1, 1, 4]}
  pool: {kernel: [1, 1, 2], stride: [1, 1, 2]}
training:
  pairs: 30000
  epochs: 2
  batch: 64
  sorted_batches: 32
  optimiser: adamw
  learning_rate: 0.003
  decay: true
  tune_threshold: true
