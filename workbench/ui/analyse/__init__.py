"""The board, the study and the analysis of a position."""
