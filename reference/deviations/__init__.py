"""The catalogue of deviations, by topic. Each is found by its place here."""
