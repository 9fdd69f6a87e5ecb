"""Check ports of a numeric program to the last digit."""
