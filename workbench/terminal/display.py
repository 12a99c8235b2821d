"""Why a window cannot open, and the command that mends it. Importing this needs no Qt."""

import importlib
import importlib.util
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from engines.support.errors import PlyscopeError

_WITHOUT_WINDOW = "Every command but `open` works without a window; see --help."
# Debian's package for a library, where it is not the name followed by its version.
_PACKAGES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libX11-xcb.so.1": "libx11-xcb1",
}
_QT_LIBRARIES = ("lib/libQt6Widgets.so.6", "plugins/platforms/libqxcb.so")


class DisplayError(PlyscopeError):
    """The system lacks a display or a library that the window needs."""


def require_qt() -> None:
    """Raise DisplayError for the failures that can be seen before Qt starts."""
    chosen = any(os.environ.get(name) for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"))
    if sys.platform == "linux" and not chosen:
        raise DisplayError(
            "there is no display (DISPLAY and WAYLAND_DISPLAY are not set). Start from a desktop, "
            "connect with `ssh -X`, or put `xvfb-run` before the command for a virtual one. "
            + _WITHOUT_WINDOW
        )
    try:
        importlib.import_module("PySide6.QtWidgets")
    except ImportError as error:
        raise DisplayError(diagnose(str(error))) from None


def diagnose(qt_message: str) -> str:
    """Explain a failed start. Qt itself blames xcb-cursor for any missing library."""
    missing = missing_libraries() or re.findall(r"(lib[\w.+-]+): cannot open shared", qt_message)
    if missing:
        return missing_library_advice(missing)
    if "could not connect to display" in qt_message:
        return (
            f"the display {os.environ.get('DISPLAY', '')!r} does not answer. Start from a desktop, "
            f"or put `xvfb-run` before the command for a virtual one. {_WITHOUT_WINDOW}"
        )
    return (
        f"Qt could not start ({' '.join(qt_message.split())[:300]}). Unset QT_QPA_PLATFORM, or "
        "run `pip install --force-reinstall PySide6-Essentials`."
    )


def missing_library_advice(libraries: list[str]) -> str:
    packages = sorted({_debian_package(library) for library in libraries})
    return (
        f"the window needs system libraries that are missing: {', '.join(libraries)}. "
        f"On Debian or Ubuntu, run: sudo apt-get install {' '.join(packages)}"
    )


def missing_libraries() -> list[str]:
    pyside = importlib.util.find_spec("PySide6")
    if pyside is None or pyside.origin is None or not shutil.which("ldd"):
        return []
    files = [Path(pyside.origin).parent / "Qt" / name for name in _QT_LIBRARIES]
    listing = subprocess.run(["ldd", *files], capture_output=True, text=True, errors="replace")
    return sorted(set(re.findall(r"(\S+) => not found", listing.stdout)))


def _debian_package(library: str) -> str:
    name, _, version = library.lower().partition(".so.")
    return _PACKAGES.get(library, name + ("-" if name[-1].isdigit() else "") + version)
