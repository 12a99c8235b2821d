"""The document that the window edits. No Qt."""
