"""3DSSM (Lu et al., 2021): sentence matching with 3D convolutions over a cube of BiLSTM states."""
