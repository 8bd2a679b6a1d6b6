"""Boundary Lab: learn classification by pointing and clicking."""

__version__ = "1.1.0"
