"""An experiment's settings, the problem that they pose, and the learning rates that suit it."""
