"""The operations of `chapters`, by topic. Their functions are in `reference/chapters/`."""
