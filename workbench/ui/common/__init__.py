"""What several places share: a board as a widget, and the pages of help."""
