"""The library in the window: its table, the user's progress, and the explorer."""
