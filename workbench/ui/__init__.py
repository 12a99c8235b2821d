"""The window."""

import builtins

import PySide6.QtCore  # noqa: F401

# PySide reads the source of every module that is imported after it, to offer its `__feature__`,
# which we do not use. That slows each import, and torch's source would stay in memory.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
