"""A case's intermediate values, and a port's log lined up with them."""
