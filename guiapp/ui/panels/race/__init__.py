"""The Race panel: optimisers and pinned runs, compared."""

from guiapp.ui.panels.race.panel import RacePanel

__all__ = ["RacePanel"]
