# The paper's settings for the BQ corpus. They need a GPU. No weights are shipped.
model: 3dssm
terms: if trained on BQ, non-commercial research only.
vectors: {size: 400, epochs: 25}
network:
  tokens: 30
  hidden: 300
  depth: 3
  dropout: 0.6
  first: {filters: 16, kernel: [5, 2, 4], stride: [1, 1, 2]}
  second: {filters: 32, kernel: [3, 1, 4], stride: [2, 1, 2]}
  pool: {kernel: [4, 1, 5], stride: [1, 1, 3]}
training: {epochs: 200, patience: 10, batch: 512, optimiser: rmsprop, learning_rate: 0.0015}
