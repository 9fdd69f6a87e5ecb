"""Finds the cases of a plain module: random inputs, tried apart, and kept for what they show."""
