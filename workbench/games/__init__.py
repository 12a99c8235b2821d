"""One painter for each game, for the screen and for pictures alike."""
