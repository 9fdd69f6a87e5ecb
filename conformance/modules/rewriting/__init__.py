"""Turns each place of a module's syntax tree where ports differ into a call of its step."""
