"""Users' code in a process of its own, which can be ended whatever that code is doing."""
