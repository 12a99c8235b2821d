"""Turns ordinary Python into machine code that checks all that it does.

It knows the part of Python and NumPy that rules of games are written in. Numba is not used here,
for three reasons. It lacks everyday forms such as `any(x for ...)`. Its lists are slow. And it
cannot stop an endless loop, or say in plain words why it refuses a line.

Machine code never raises an error. Wherever Python would raise one, or might do something else
than the machine, the code *gives up*, and its caller asks Python instead.
"""
