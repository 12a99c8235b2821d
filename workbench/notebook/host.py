"""In the process that draws for `show`: paints a position, and fits the SVG for a web page.

The caller's process imports this file too, and must stay free of Qt. So Qt is imported late.
"""

import hashlib
import re
import tempfile
from pathlib import Path

from engines.support.isolation.child import Link, unpickled
from workbench.terminal.drawing import start_offscreen

_USUAL_HEIGHT, _WIDEST = 440, 760  # pixels
_ID_OR_LINK = re.compile(r'(<[^<>]*? id="|"url\(#|href="#)')


class PaintingHost:
    def __init__(self, _: Link) -> None:
        """Qt is started by `draw`, whose errors reach the caller as messages."""

    def draw(self, request: bytes, width: int | None) -> str:
        theme = start_offscreen("light")
        from workbench.games.export import Camera
        from workbench.games.heat import Metric, heatmap
        from workbench.games.painter import Scene

        game, position, analysis = unpickled(request)
        heat = heatmap(analysis, Metric.VISITS) if analysis else None
        if width is None:
            aspect = Camera(game, theme, is_plain=heat is None).painter.aspect
            width = min(_WIDEST, round(_USUAL_HEIGHT / aspect))
        camera = Camera(game, theme, width, is_plain=heat is None)
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "board.svg")
            camera.write(file, Scene(position, heat=heat))
            svg = file.read_text("utf-8")
        return _with_own_ids(svg)


def _with_own_ids(svg: str) -> str:
    """Qt numbers each picture's gradients from 1, but on a web page all pictures share the ids."""
    prefix = f"p{hashlib.sha256(svg.encode()).hexdigest()[:10]}-"
    return _ID_OR_LINK.sub(rf"\g<1>{prefix}", svg)
