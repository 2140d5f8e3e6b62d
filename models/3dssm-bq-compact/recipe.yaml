# The paper's form for BQ, small enough to train on two cores. No weights are shipped.
model: 3dssm
terms: if trained on BQ, non-commercial research only.
vectors: {size: 128, epochs: 25}
network:
  tokens: 20
  hidden: 64
  depth: 2
  dropout: 0.15
  first: {filters: 16, kernel: [1, 2, 8], stride: [1, 1, 8]}
  second: {filters: 32, kernel: [2, 1, 1]}
  pool: {kernel: [3, 1, 1], stride: [2, 1, 1]}
training: {epochs: 4, batch: 128, optimiser: adamw, learning_rate: 0.004, decay: true, tune_threshold: true}
