"""Fits the calibration on dev sentences."""
