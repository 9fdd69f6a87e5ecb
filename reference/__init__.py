"""The arithmetic that ports are held to, its known deviations, and the inputs of every case."""
