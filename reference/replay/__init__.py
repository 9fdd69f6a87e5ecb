"""Finding the deviations under which the reference gives a port's answers."""
