import os

# Before NumPy loads. Its idle threads would spin on the core of another test.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")  # So would torch's.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Many tests start another Python.
