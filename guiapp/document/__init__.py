"""What a window holds and a file saves: an experiment with its run, its pins and its view settings."""
