"""Ports with planted habits and faults, for measuring how well their causes are named."""
