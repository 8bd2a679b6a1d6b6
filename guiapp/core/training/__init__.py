"""Runs, their bounded history, and the timeline that joins them across edits."""
