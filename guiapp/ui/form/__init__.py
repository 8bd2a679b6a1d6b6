"""The settings form, down the left of the window."""
