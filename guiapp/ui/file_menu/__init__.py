"""The File menu: opening, saving, recovering and exporting."""
