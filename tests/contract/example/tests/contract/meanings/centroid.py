"""What nearest centroid's formulas mean."""

LETTERS = {"mu": "centres"}
