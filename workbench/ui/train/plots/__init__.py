"""Training curves. Importing these loads pyqtgraph, so the window does it late."""
