# The shipped SSCNN, with matrices across the two sentences. README.md beside this file has its data and commands.
model: sscnn
vectors:
  size: 128
  encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
network: {across: true, semantic: tfidf, syntactic: plain, filters: 8, hidden: 32, dropout: 0.1}
training:
  epochs: 4
  batch: 64
  optimiser: adamw
  learning_rate: 0.002
  decay: true
  loss: squared_error
  measure: pearson
