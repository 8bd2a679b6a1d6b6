"""What the window hands to its parts: commands, notices, tasks with progress, and questions."""
