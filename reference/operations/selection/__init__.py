"""From fold scores to a chosen model."""
