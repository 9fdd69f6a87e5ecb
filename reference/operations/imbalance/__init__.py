"""Baselines, classifiers that give probabilities, and error bars."""
