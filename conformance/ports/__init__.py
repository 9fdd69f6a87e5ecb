"""A port, and how its answers are had: from a running program, or from a file."""
