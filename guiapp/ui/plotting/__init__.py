"""What every plot is made of: axes, a painter, markers and the names of runs."""
