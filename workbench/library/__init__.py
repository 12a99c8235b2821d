"""The library, which keeps every game in one SQLite file in the user's folder. It needs no Qt."""
