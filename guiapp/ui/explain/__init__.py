"""How the window explains each model and method."""
