"""Calls a user's function on a generated input, and keeps that from doing harm."""
