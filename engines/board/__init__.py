"""Board games that a user writes as four functions, and that Plyscope compiles."""
