"""Compiled code: the decorators that make kernels, their cache, and machine operations."""

from engines.compiled.decorators import (
    Buffer,
    CompilationAbandoned,
    callback,
    helper,
    kernel,
    watch_compiler,
)

__all__ = ["Buffer", "CompilationAbandoned", "callback", "helper", "kernel", "watch_compiler"]
