"""SSCNN (Zhang, Liang and Lin, 2020): convolutions over semantic and syntactic matrices."""
