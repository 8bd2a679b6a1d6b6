"""What the rule of class means means."""

SYMBOLS = {
    "n": lambda scope: sum(scope["labels"] == scope["k"]),
    "changed k": lambda scope: [scope["step"] - 1],
}
