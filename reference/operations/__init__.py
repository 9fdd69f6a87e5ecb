"""The operations: one folder for each profile, and one file for each operation."""
