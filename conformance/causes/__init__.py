"""The search for the deviations under which a suite gives a port's answers."""
