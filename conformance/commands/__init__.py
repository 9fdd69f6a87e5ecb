"""The commands. A module here that has a `command` is found by its name."""
