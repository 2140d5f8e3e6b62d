# The paper's form with Word2Vec, small enough to train on two cores. No weights are shipped.
model: 3dssm
vectors: {size: 128, epochs: 10}
network:
  tokens: 20
  hidden: 64
  depth: 2
  dropout: 0.1
  first: {filters: 16, kernel: [5, 2, 4], stride: [1, 1, 2]}
  second: {filters: 32, kernel: [3, 1, 4], stride: [2, 1, 2]}
  pool: {kernel: [4, 1, 5], stride: [1, 1, 3]}
training: {epochs: 4, patience: 2, batch: 128, optimiser: rmsprop, learning_rate: 0.0015, decay: true}
