"""The `core` profile in plain Python, written from docs/specification/core.md."""
