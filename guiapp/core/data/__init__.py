"""Data sets, their features and terms, the test split, and the plane that the canvas shows."""
