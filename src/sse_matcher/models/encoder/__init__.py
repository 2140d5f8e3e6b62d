"""The pretrained sentence encoders."""
