"""The places on the rail, and the desk that they share."""
