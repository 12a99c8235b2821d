"""Sharing work among threads or machines, and stopping it. Every layer above may use it."""
