"""What is wrong with a run, and a change of settings that cures it."""
