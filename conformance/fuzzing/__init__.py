"""Finding failures that no fixture holds, and shrinking a failure to a few numbers."""
