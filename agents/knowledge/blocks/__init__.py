"""What all the falling-blocks agents share: judging after-states, and playing in compiled code."""
