# The paper's settings for LCQMC. They need a GPU. No weights are shipped.
model: 3dssm
terms: if trained on LCQMC, non-commercial research only.
vectors: {size: 400, epochs: 25}
network:
  tokens: 30
  hidden: 300
  depth: 4
  dropout: 0.05
  first: {filters: 16, kernel: [2, 2, 5], stride: [1, 1, 1]}
  second: {filters: 32, kernel: [5, 1, 2], stride: [1, 1, 1]}
  pool: {kernel: [3, 1, 5], stride: [2, 1, 3]}
training: {epochs: 200, patience: 10, batch: 512, optimiser: rmsprop, learning_rate: 0.0015}
