"""What stands between a user's `PlainGame` and the rest of Plyscope: checks and a notation."""
