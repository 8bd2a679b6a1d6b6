"""J over a plane through the space of one classifier's parameters."""
