"""Learners from users' files. Their loop runs in a process of its own, so Stop always works."""
