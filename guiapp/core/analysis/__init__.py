"""What can be said of a run: predictions, scores, a step's arithmetic, a diagnosis, the landscape."""
