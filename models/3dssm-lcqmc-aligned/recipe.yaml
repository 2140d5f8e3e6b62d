# For accuracy on LCQMC: the compact size with word-by-word alignment. No weights are shipped.
model: 3dssm
terms: if trained on LCQMC, non-commercial research only.
vectors: {size: 128, epochs: 10}
network:
  align: true
  hidden: 64
  depth: 2
  dropout: 0.05
  first: {filters: 16, kernel: [1, 1, 8], stride: [1, 1, 8]}
  second: {filters: 32, kernel: [3, 1, 4], stride: [1, 1, 4]}
  pool: {kernel: [1, 1, 2], stride: [1, 1, 2]}
training: {epochs: 2, batch: 128, optimiser: adamw, learning_rate: 0.003, decay: true, tune_threshold: true}
