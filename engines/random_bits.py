"""The public path of `random_below`, which docs/python.md promises."""

from engines.compiled.random_bits import random_below

__all__ = ["random_below"]
