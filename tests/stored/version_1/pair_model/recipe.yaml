model: 3dssm
seed: 1234
terms: ''
vectors:
  size: 16
  encoder: ''
  epochs: 20
  words: 30000
  pieces: 4000
network:
  hidden: 16
  depth: 1
  dropout: 0.0
  first:
    kernel:
    - 1
    - 1
    - 2
    stride:
    - 1
    - 1
    - 2
    filters: 8
  second:
    kernel:
    - 1
    - 1
    - 2
    stride:
    - 1
    - 1
    - 2
    filters: 8
  pool:
    kernel:
    - 1
    - 1
    - 2
    stride:
    - 1
    - 1
    - 2
  attention: 64
  align: true
  exact: false
  topic: 0.0
  tokens: 4
  without: null
training:
  epochs: 6
  batch: 32
  optimiser: adamw
  learning_rate: 0.02
  decay: false
  patience: 10
  measure: accuracy
  loss: cross_entropy
  tune_threshold: false
  mixed_precision: true
