"""Rules of thumb and features for games that are won by completing a line."""
