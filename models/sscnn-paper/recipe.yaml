# The paper's form, with the best setting of its Table 2. No weights are shipped.
# Give GloVe's file as --vectors. Without it, the table below stands in for GloVe.
model: sscnn
vectors:
  size: 128
  encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
network: {semantic: tfidf, syntactic: plain}
training:
  epochs: 90 # about the paper's 9,000 steps
  patience: 4
  batch: 100
  optimiser: adamw
  learning_rate: 0.03
  loss: squared_error
  measure: pearson
