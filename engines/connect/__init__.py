"""The Connect family: Connect Four, Connect Three, tic-tac-toe and other sizes."""
