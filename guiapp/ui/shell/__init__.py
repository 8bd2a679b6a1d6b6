"""The application and its main window, which assemble the other parts."""
