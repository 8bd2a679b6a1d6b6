"""The dialogs for importing a table and for the keyboard shortcuts."""
