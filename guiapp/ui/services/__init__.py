"""What the window hands to its parts: commands, tasks with progress, and questions."""
