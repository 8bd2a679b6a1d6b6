"""The guided lessons in the window: the course, its column beside the canvas, and authoring."""
