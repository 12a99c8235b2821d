"""The frame that puts the parts together, its layouts, and what it remembers."""
