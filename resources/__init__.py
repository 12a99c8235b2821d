"""Files that ship with Plyscope."""

from pathlib import Path

FOLDER = Path(__file__).parent
