"""Python's and NumPy's functions, written again in the part of Python that can be compiled.

Python never runs them. A test that is known while compiling, such as `is_a`, costs nothing, and
the other branch is not compiled at all.
"""
