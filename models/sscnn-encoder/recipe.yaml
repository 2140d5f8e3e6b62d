# For the STS Benchmark: the form across, with a frozen English encoder's token vectors. No weights are shipped.
model: sscnn
terms: if trained on the whole STS Benchmark, Microsoft Research's terms apply to its MSRpar and MSRvid pairs.
vectors:
  size: 128
  encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
network:
  across: true
  encoder: sentence-transformers/all-MiniLM-L6-v2
training:
  epochs: 4
  batch: 64
  optimiser: adamw
  learning_rate: 0.002
  decay: true
  loss: squared_error
  measure: pearson
