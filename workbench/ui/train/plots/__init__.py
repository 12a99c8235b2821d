"""Training curves. Importing the board loads pyqtgraph, so the window does it late."""
